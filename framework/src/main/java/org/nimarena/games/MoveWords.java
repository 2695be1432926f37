package org.nimarena.games;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Function;
import org.nimarena.api.Move;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Numbers;
import org.nimarena.text.PileLetters;
import org.nimarena.text.Words;

/** A cursor over the words of a move. Whatever doesn't fit is refused with the forms that would. */
final class MoveWords {
    private final String text;
    private final String forms;
    private final List<String> words = new ArrayList<>();
    private int next;

    MoveWords(String text, String forms) {
        this.text = text;
        this.forms = forms;
        for (StringTokenizer tokens = new StringTokenizer(text, " \t\r\n,"); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
    }

    boolean skip(String word) {
        boolean there = next < words.size() && words.get(next).equalsIgnoreCase(word);
        next += there ? 1 : 0;
        return there;
    }

    void expect(String word) {
        if (!skip(word)) {
            throw unreadable();
        }
    }

    long number() {
        return read(word -> Numbers.whole(word, Long.MIN_VALUE, Long.MAX_VALUE));
    }

    int die() {
        return read(word -> (int) Numbers.whole(word, Integer.MIN_VALUE, Integer.MAX_VALUE));
    }

    int pile() {
        return read(PileLetters::parse);
    }

    /** The move, if no word is left over. */
    Move end(Move move) {
        if (next < words.size()) {
            throw unreadable();
        }
        return move;
    }

    private <T> T read(Function<String, T> reader) {
        if (next == words.size()) {
            throw unreadable();
        }
        try {
            return reader.apply(words.get(next++));
        } catch (BadInputException e) {
            throw unreadable();
        }
    }

    private BadInputException unreadable() {
        return new BadInputException("cannot read the move " + Words.quote(text) + "; write it like " + forms);
    }
}
