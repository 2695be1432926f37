package org.nimarena.similarity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.nimarena.starter.Starter;

/** The code that everybody is given: the starters, the handout's pages and the example bots. */
final class GivenCode {
    private static final List<String> PAGES = List.of("student.md", "python.md", "protocol.md");
    private static final List<String> EXAMPLES = List.of(
            "XorBot.java",
            "FlipBot.java",
            "KaylesBot.java",
            "Pns.java",
            "Uct.java",
            "xor_bot.py",
            "random_bot.py",
            "search_bot.py",
            "xor_bot.js",
            "Matchboxes.java",
            "table_learner.py",
            "cs50_adapter.py");
    private static final Pattern CODE_BLOCK = Pattern.compile("(?s)```(\\w*)(.*?)```");

    static final Set<Long> PASSAGES = read();

    private GivenCode() {}

    private static Set<Long> read() {
        Passages passages = new Passages();
        try {
            for (Starter starter : Starter.values()) {
                starter.files("MyBot").forEach((path, bytes) -> {
                    if (Work.ENDINGS.contains(Work.ending(path))) {
                        passages.add(path, new String(bytes, UTF_8));
                    }
                });
            }
            for (String page : PAGES) {
                CODE_BLOCK
                        .matcher(resource("/org/nimarena/handout/" + page))
                        .results()
                        .forEach(block -> passages.add(block.group(1).equals("python") ? ".py" : "", block.group(2)));
            }
            for (String example : EXAMPLES) {
                passages.add(example, resource("/example-bots/" + example));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Set.copyOf(passages.hashes());
    }

    /** Empty for an example that a handout's jar lacks. */
    private static String resource(String name) throws IOException {
        try (InputStream in = GivenCode.class.getResourceAsStream(name)) {
            return in == null ? "" : new String(in.readAllBytes(), UTF_8);
        }
    }
}
