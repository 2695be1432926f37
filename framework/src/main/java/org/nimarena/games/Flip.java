package org.nimarena.games;

import java.util.List;
import org.nimarena.api.Game;
import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.Variant;

/** One round of Flip, James Ernest's dice game (Cheapass Games). {@link FlipPosition} has the rules of a turn. */
public final class Flip implements Game {
    static final int MAX_DICE = 7;

    @Override
    public String name() {
        return "flip";
    }

    @Override
    public String description() {
        return "Flip one of your dice or play one of the opponent's; a player left without dice loses.";
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.number("dice", 3, 1, MAX_DICE, "dice for each player; the published game has 5"),
                Option.choice(
                        "starter",
                        "lower",
                        List.of("lower", "first"),
                        "lower: the lower total starts, and ties are rolled again; first: no such rule"));
    }

    @Override
    public Variant configure(Options options) {
        return new FlipVariant(options);
    }
}
