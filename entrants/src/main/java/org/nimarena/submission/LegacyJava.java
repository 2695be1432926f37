package org.nimarena.submission;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps the charset of a Java source from bearing on its syntax. Read in the wrong one, a character may turn into two, into
 * a symbol, or into one and a backslash, which is a second byte in Shift_JIS, GBK and Big5. Each becomes one letter again.
 */
final class LegacyJava {
    private static final String FOREIGN = "\\P{ASCII}";
    private static final String ESCAPE = "\\\\(?:[btnfrs\"'\\\\]|[0-7]{1,3}|u+\\p{XDigit}{4})";
    private static final String STRING = "\"(?:[^\"\\\\]|" + ESCAPE + ")*+\"";
    private static final String CHAR = "'(?:[^'\\\\]|" + ESCAPE + ")'";
    private static final String COMMENT = "//.*|/\\*.*?(?:\\*/|$)";
    private static final String CODE = "[\\p{ASCII}\\p{L}&&[^\"'\\\\]]";

    private static final Pattern SOUND_LINE =
            Pattern.compile("(?s)(?:" + String.join("|", STRING, CHAR, COMMENT, CODE) + ")*+");

    /** Java takes these for the start of an escape even in a comment. */
    private static final Pattern FALSE_UNICODE_ESCAPE = Pattern.compile(FOREIGN + "\\\\(?=u(?!u*\\p{XDigit}{4}))");

    private static final Pattern SPLIT_CHAR = Pattern.compile("(?<=')" + FOREIGN + "[" + FOREIGN + "@-~](?=')");
    private static final Pattern PAIR = Pattern.compile(FOREIGN + "[" + FOREIGN + "\\\\]");
    private static final Pattern SYMBOL = Pattern.compile("[" + FOREIGN + "&&\\P{L}]");

    /** The ideographs from U+4E00 on, all of which are letters. */
    private static final int FIRST_LETTER = 0x4E00;

    private static final int LETTERS = 0x5000;

    private LegacyJava() {}

    /** A line that is sound Java as it was read stays as it is. */
    static String of(String text) {
        return Stream.of(FALSE_UNICODE_ESCAPE
                        .matcher(text)
                        .replaceAll(LegacyJava::letter)
                        .split("\n", -1))
                .map(line -> SOUND_LINE.matcher(line).matches() ? line : inLetters(line))
                .collect(Collectors.joining("\n"));
    }

    private static String inLetters(String line) {
        String whole = SPLIT_CHAR.matcher(line).replaceAll(LegacyJava::letter);
        // By pairs, since a backslash after a whole character is one.
        String unescaped = PAIR.matcher(whole).replaceAll(pair -> pair.group().endsWith("\\") ? letter(pair) : "$0");
        return SYMBOL.matcher(unescaped).replaceAll(LegacyJava::letter);
    }

    /** Always the same one for the same text, so that a name stays one name. */
    private static String letter(MatchResult misread) {
        return Character.toString(FIRST_LETTER + Math.floorMod(misread.group().hashCode(), LETTERS));
    }
}
