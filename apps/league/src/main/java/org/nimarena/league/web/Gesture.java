package org.nimarena.league.web;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.nimarena.api.Move;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Sum;
import org.nimarena.random.SeededRandom;
import org.nimarena.text.EnumWords;

/** What a click on an object of a pile means to {@code picker.js}. A game that has several kinds of move gets the last. */
public enum Gesture {
    /** Takes it and all after it. */
    END,
    /** The same, in as many piles as are clicked. */
    ENDS,
    /** Splits the pile before it. */
    GAP,
    /** Takes it, with any neighbours that are clicked. */
    NEIGHBOURS;

    private static final int MOVES_TRIED = 100;

    /** One for each part of a start, going by the kinds of move that it has; none unless it is of piles. */
    static List<Gesture> of(Position start) {
        List<Piles> parts =
                start instanceof Sum sum ? sum.parts() : start instanceof Piles piles ? List.of(piles) : List.of();
        Random random = new SeededRandom(0);
        return parts.stream()
                .map(part -> Stream.generate(() -> of(part.randomMove(random)))
                        .limit(part.isOver() ? 0 : MOVES_TRIED)
                        .max(Comparator.naturalOrder())
                        .orElse(END))
                .toList();
    }

    private static Gesture of(Move move) {
        if (move instanceof Move.Split split) {
            return split.count() == 0 ? GAP : NEIGHBOURS;
        }
        return move instanceof Move.TakeMany ? ENDS : END;
    }

    @JsonValue
    public String text() {
        return EnumWords.text(this);
    }
}
