package org.nimarena.league.workbench;

import org.nimarena.api.Position;
import org.nimarena.league.PublicVariant;
import org.nimarena.league.Refusal;
import org.nimarena.league.store.Version;
import org.nimarena.marking.VariantRules;

/**
 * What a student wants their unsent text to be run on.
 *
 * @param seed the student's own choice, which has nothing to do with the league's
 */
public record RunRequest(SourceText text, PublicVariant variant, long seed, Task task) {
    private static final int LONGEST_POSITION = 300;

    /** What the bot is to do. */
    public sealed interface Task {}

    /** Make one move. */
    public record OneMove(Position position) implements Task {}

    /** Answer practice questions. */
    public record Questions() implements Task {}

    /** Play a built-in bot, from seat 0 or 1. */
    public record AgainstBuiltIn(Position start, int seat, String bot) implements Task {}

    /** Play a version of the student's own, which goes by this name. */
    public record AgainstVersion(Position start, int seat, Version version, String name) implements Task {}

    /** A typed position that has a move. A mistyped one is refused with the notation. */
    public static Position position(String typed, PublicVariant variant) {
        if (typed.length() > LONGEST_POSITION) {
            throw new Refusal(413, "A position may have at most " + LONGEST_POSITION + " characters.");
        }
        Position position;
        try {
            position = variant.variant().parsePosition(typed.strip());
        } catch (IllegalArgumentException mistyped) {
            VariantRules.Example example = variant.rules().example();
            throw new Refusal(
                    400,
                    "That can't be read: " + mistyped.getMessage() + "."
                            + (example == null
                                    ? ""
                                    : (" " + example.notation()).stripTrailing() + " One position is "
                                            + example.position()));
        }
        if (position.isOver()) {
            throw new Refusal(400, "The game is over in " + position.text() + ", so there is no move to ask for.");
        }
        return position;
    }
}
