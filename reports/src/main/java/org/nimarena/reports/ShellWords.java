package org.nimarena.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a command so that pasting it into a shell passes each word as it is, and runs nothing else. */
public final class ShellWords {
    private static final Pattern BARE_IN_POSIX = Pattern.compile("[\\w@%+:,./-][\\w@%+=:,./-]*");
    private static final Pattern BARE_IN_WINDOWS = Pattern.compile("--[\\w-]+|[\\w./\\\\][\\w+:./\\\\-]*");
    private static final Pattern LIVE_IN_DOUBLE_QUOTES = Pattern.compile("[\"$`%!\u201c-\u201e]|\\\\$|^$");
    private static final Pattern SINGLE_QUOTE = Pattern.compile("['\u2018-\u201b]");

    private ShellWords() {}

    /** For the shell that is usual on this system. */
    public static String join(List<String> words) {
        return System.getProperty("os.name", "").startsWith("Windows") ? windows(words) : posix(words);
    }

    /** For sh, bash and zsh. */
    public static String posix(List<String> words) {
        return words.stream().map(ShellWords::posixWord).collect(Collectors.joining(" "));
    }

    /** For PowerShell, and for cmd too unless a word holds a double quote or one of {@code $ ` % !}. */
    public static String windows(List<String> words) {
        return words.stream().map(ShellWords::windowsWord).collect(Collectors.joining(" "));
    }

    private static String posixWord(String word) {
        if (BARE_IN_POSIX.matcher(word).matches()) {
            return word;
        }
        if (word.chars().noneMatch(Character::isISOControl)) {
            return "'" + word.replace("'", "'\\''") + "'";
        }
        // A terminal would act on a control character, so it is spelled out.
        StringBuilder quoted = new StringBuilder("$'");
        word.codePoints().forEach(c -> {
            if (Character.isISOControl(c) || c == '\'' || c == '\\') {
                for (byte b : Character.toString(c).getBytes(UTF_8)) {
                    quoted.append(String.format(Locale.ROOT, "\\%03o", b));
                }
            } else {
                quoted.appendCodePoint(c);
            }
        });
        return quoted.append('\'').toString();
    }

    private static String windowsWord(String word) {
        if (BARE_IN_WINDOWS.matcher(word).matches()) {
            return word;
        }
        if (word.chars().anyMatch(Character::isISOControl)) {
            return word.chars()
                    .mapToObj(c -> Character.isLetterOrDigit(c) ? Character.toString(c) : "$([char]" + c + ")")
                    .collect(Collectors.joining("", "\"", "\""));
        }
        return LIVE_IN_DOUBLE_QUOTES.matcher(word).find()
                ? "'" + SINGLE_QUOTE.matcher(word).replaceAll("$0$0") + "'"
                : '"' + word + '"';
    }
}
