package org.nimarena.host;

/**
 * The words on the pipes. Those without an {@code @} are the public protocol. Those with one pass only between the
 * referee and the {@link Host} of the same release, and carry {@linkplain #pack fields}.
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
    /** Answers any request but {@code go}. The answer to {@code game} says whether the bot wants {@code end}. */
    public static final String ANSWER = "@answer";
    /** Stands for an answer: the ending, the reason, the move and the trace. */
    public static final String FAULT = "@fault";
    /** What the bot has printed. */
    public static final String LOG = "@log";
    /** Where the bot is, when its time is nearly up. */
    public static final String BUSY = "@busy";

    private Protocol() {}

    /** A line of a word and any texts, which may hold line breaks. */
    public static String pack(String word, String... fields) {
        StringBuilder line = new StringBuilder(word);
        for (String field : fields) {
            line.append('\t')
                    .append(field.replace("\\", "\\\\")
                            .replace("\t", "\\t")
                            .replace("\n", "\\n")
                            .replace("\r", "\\r"));
        }
        return line.toString();
    }

    /** One field of a packed line, counted from 0; empty if the line has no such field. */
    public static String field(String line, int index) {
        StringBuilder field = new StringBuilder();
        int current = -1;
        for (int i = 0; i < line.length() && current <= index; i++) {
            char c = line.charAt(i);
            if (c == '\t') {
                current++;
            } else if (current == index) {
                field.append(c == '\\' && i + 1 < line.length() ? unescape(line.charAt(++i)) : c);
            }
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
