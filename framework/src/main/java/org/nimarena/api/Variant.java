package org.nimarena.api;

import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.nimarena.games.GameCatalog;

/** The immutable rules of one game with its options set, such as {@code nim:1,3,5,7:misere}. */
public interface Variant {
    /**
     * Reads a variant of any game on the class path.
     *
     * @throws IllegalArgumentException with the reason, if the text names none
     */
    static Variant of(String text) {
        return GameCatalog.load(Variant.class.getClassLoader()).variant(text);
    }

    /** The name of the game, such as {@code nim}. */
    String game();

    /** The values of the game's options, defaults included. */
    Options options();

    /** Deals a start that has a move, drawing from nothing but the generator. */
    Position deal(RandomGenerator random);

    /**
     * Reads what {@link Position#text()} wrote.
     *
     * @throws IllegalArgumentException with the reason, if the position is malformed or impossible
     */
    Position parsePosition(String text);

    /** Lazily lists every start that {@link #deal} can give, once each; empty if the game doesn't list them. */
    default Stream<Start> starts() {
        return Stream.empty();
    }

    /** The one spelling of this variant, with its defaults written out. */
    default String text() {
        return game() + options();
    }

    /**
     * A start and how likely it is.
     *
     * @param position the start
     * @param weight its probability, times the sum of all starts' weights
     */
    record Start(Position position, long weight) {}
}
