package org.nimarena.questions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Variant;
import org.nimarena.games.GameCatalog;
import org.nimarena.games.SumVariant;
import org.nimarena.host.Protocol;
import org.nimarena.text.BadInputException;

/** Answers one program's {@code ask} lines. It keeps nothing of a question but its variant, and knows no solver. */
public final class RuleQuestions {
    private static final String PREFIX = Protocol.ASK + "\t";
    private static final int LONGEST_ID = 20;
    private static final int LONGEST_REASON = 1_000;

    /** Of a variant that a bot names by itself. Reading a longer one might outlast the bot's time. */
    private static final int LONGEST_VARIANT = 500;

    private final Function<String, Variant> variants;
    private String lastText = "";
    private @Nullable Variant last;

    /** About whatever variants this function reads. */
    public RuleQuestions(Function<String, Variant> variants) {
        this.variants = variants;
    }

    /** For a bot that is in no game: about the built-in games alone, since even a plug-in's name may be a secret. */
    public static RuleQuestions beforeAnyGame() {
        return new RuleQuestions(RuleQuestions::builtIn);
    }

    /** For a bot in a game of this variant: about that and its parts too. */
    public static RuleQuestions during(Variant played) {
        return new RuleQuestions(text -> text.equals(played.text())
                ? played
                : SumVariant.partsOf(played).stream()
                        .filter(part -> part.text().equals(text))
                        .findFirst()
                        .orElseGet(() -> builtIn(text)));
    }

    private static Variant builtIn(String text) {
        if (text.length() > LONGEST_VARIANT) {
            throw new BadInputException("a variant has at most " + LONGEST_VARIANT + " characters here");
        }
        try {
            return GameCatalog.builtIn().variantWithAnyStart(text);
        } catch (BadInputException e) {
            throw new BadInputException(e.getMessage() + " (a plug-in's rules are told only during its game)");
        }
    }

    public static boolean isQuestion(String line) {
        return line.startsWith(PREFIX);
    }

    /**
     * The line that answers or refuses a question, whatever that holds.
     *
     * @param abandoned says when nobody waits for the answer any more; the work then stops
     */
    public String answer(String line, BooleanSupplier abandoned) {
        List<String> fields = Protocol.fields(line);
        String id = fields.isEmpty() || fields.get(0).length() > LONGEST_ID ? "" : fields.get(0);
        try {
            if (line.length() >= Protocol.MAX_LINE_BYTES / 3
                    && line.getBytes(UTF_8).length >= Protocol.MAX_LINE_BYTES) {
                throw new BadInputException("a question must be shorter than 64 KB");
            }
            if (id.isEmpty() || fields.size() < 3) {
                throw new BadInputException("a question has an id of up to " + LONGEST_ID
                        + " characters, a kind and a variant, each after a tab");
            }
            Answer answer = new Answer(id, abandoned);
            Question.named(fields.get(1)).answer(variant(fields.get(2)), fields.subList(3, fields.size()), answer);
            return answer.line();
        } catch (RuntimeException | StackOverflowError e) {
            // A plug-in may throw anything at a position that no game reaches.
            String reason = e instanceof IllegalArgumentException || e instanceof IllegalStateException
                    ? String.valueOf(e.getMessage())
                    : "the game's rules failed with " + e;
            return Protocol.pack(Protocol.REFUSAL, id, reason.substring(0, Math.min(reason.length(), LONGEST_REASON)));
        }
    }

    private Variant variant(String text) {
        if (last == null || !text.equals(lastText)) {
            last = variants.apply(text);
            lastText = text;
        }
        return last;
    }
}
