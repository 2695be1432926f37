package org.nimarena.host;

import java.util.ArrayList;
import java.util.List;

/**
 * The words on the pipes. Those without an {@code @} are the public protocol. Those with one pass only between the
 * referee and the {@link Host} of the same release. They, and those from {@link #ASK} on, carry {@linkplain #pack fields}.
 */
public final class Protocol {
    public static final int MAX_LINE_BYTES = 64 * 1024;

    public static final String HELLO = "nimarena 1";
    public static final String READY = "ready";
    public static final String GAME = "game";
    public static final String MOVES = "moves";
    public static final String GO = "go";
    public static final String MOVE = "move";
    public static final String END = "end";
    public static final String STATE = "state";
    public static final String LOAD = "load";
    public static final String LOADED = "loaded";
    public static final String TRAIN = "train";
    public static final String STEP = "step";
    public static final String LEARN = "learn";
    public static final String LEARNED = "learned";
    public static final String SAVE = "save";
    public static final String SAVED = "saved";

    /** A bot's question about the rules. */
    public static final String ASK = "ask";

    public static final String ANSWER_TO_ASK = "answer";
    public static final String REFUSAL = "refusal";
    /** Stands for a bot's answer: the ending, the reason, the move and the trace. */
    public static final String FAULT = "fault";
    /** Where the bot is, when its time is nearly up. */
    public static final String BUSY = "busy";

    /** Asks for the bot's name. */
    public static final String NAME = "@name";
    /** Asks for the bot's {@link CheckedOptions}. */
    public static final String OPTIONS = "@options";

    /** Asks why the bot declines a variant; an empty answer says that it plays. */
    public static final String DECLINES = "@declines";
    /** Drops the bot's classes, and asks whether the JVM is as good as new. */
    public static final String RESET = "@reset";
    /** As {@link #RESET}, for a bot whose classes can hold nothing: they stay loaded, and compiled. */
    public static final String TIDY = "@tidy";
    /** Asks for the {@link #LOG} so far, which otherwise comes only with a fault. */
    public static final String PRINTED = "@printed";
    /** Answers any request but {@code go}. The answer to {@code game} says whether the bot wants {@code end}. */
    public static final String ANSWER = "@answer";
    /** What the bot has printed. */
    public static final String LOG = "@log";

    private Protocol() {}

    /** A line of a word and any texts, which may hold line breaks. */
    public static String pack(String word, String... fields) {
        StringBuilder line = new StringBuilder(word);
        for (String field : fields) {
            append(line, field);
        }
        return line.toString();
    }

    /** Adds one field to a packed line. */
    public static void append(StringBuilder line, String field) {
        line.append('\t')
                .append(field.replace("\\", "\\\\")
                        .replace("\t", "\\t")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r"));
    }

    /** The fields of a packed line, without its word. */
    public static List<String> fields(String line) {
        List<String> fields = new ArrayList<>();
        for (int tab = line.indexOf('\t'); tab >= 0; ) {
            int next = line.indexOf('\t', tab + 1);
            fields.add(unescape(line.substring(tab + 1, next < 0 ? line.length() : next)));
            tab = next;
        }
        return fields;
    }

    /** One of them, counted from 0; empty if the line has no such field. */
    public static String field(String line, int index) {
        List<String> fields = fields(line);
        return index < fields.size() ? fields.get(index) : "";
    }

    private static String unescape(String packed) {
        if (packed.indexOf('\\') < 0) {
            return packed;
        }
        StringBuilder field = new StringBuilder();
        for (int i = 0; i < packed.length(); i++) {
            char c = packed.charAt(i);
            field.append(c == '\\' && i + 1 < packed.length() ? unescape(packed.charAt(++i)) : c);
        }
        return field.toString();
    }

    private static char unescape(char escaped) {
        return switch (escaped) {
            case 't' -> '\t';
            case 'n' -> '\n';
            case 'r' -> '\r';
            default -> escaped;
        };
    }
}
