package org.nimarena.games;

import java.util.List;
import org.nimarena.api.Game;
import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;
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
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Each player rolls some dice. On your turn, either flip one of your flippable dice, so that v"
                        + " becomes 7 - v and the die is no longer flippable, or play one of the opponent's dice into "
                        + "the middle, which makes all your own flippable again. If the opponent has just played one of"
                        + " your dice, you may first take as change any dice from the middle that total less than it; "
                        + "they arrive flippable. After that chance, a player left without dice loses.",
                "A position lists the mover's flippable and unflippable dice, the opponent's flippable and unflippable"
                        + " dice, the middle, and the die just played, or 0. Moves are written like 'flip 3', 'play 5' and"
                        + " 'take 1 2 then flip 3'.",
                "[[1],[6],[5,2],[],[4,2],4]",
                "take 2 then play 5");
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
