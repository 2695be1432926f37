package org.nimarena.course;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.nimarena.text.Words;

/** Compares people's and groups' names, whatever their letter case, accents and punctuation. */
public final class Names {
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Names() {}

    public static List<String> words(String name) {
        return NOT_A_WORD
                .splitAsStream(Words.fold(name))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** What "Doe, Jane" and "jane_doe" have in common. */
    public static String inAnyOrder(String name) {
        return words(name).stream().sorted().collect(Collectors.joining(" "));
    }

    /** What "Lab 1, Team 2" has in common with "lab-1-team-2", and not with "Lab 2 Team 1". */
    static String inOrder(String name) {
        return String.join(" ", words(name));
    }

    public static boolean shareAWord(String one, String other) {
        return !Collections.disjoint(words(one), words(other));
    }

    /** Whether one has all the words of the other, as "Doe, Jane Ann" has those of "Jane". */
    public static boolean oneHoldsTheOther(String one, String other) {
        return shareAWord(one, other)
                && (words(one).containsAll(words(other)) || words(other).containsAll(words(one)));
    }

    public static boolean isAscii(String text) {
        return text.chars().allMatch(letter -> letter < 0x80);
    }
}
