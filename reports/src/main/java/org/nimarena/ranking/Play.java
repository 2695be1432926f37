package org.nimarena.ranking;

import org.nimarena.records.GameRecord;

/** What the solver and the referee made of a bot's moves in some games. Later constants outweigh earlier ones. */
public enum Play {
    /** It never had a win to keep. */
    UNTESTED,
    FLAWLESS,
    /** It threw away a win or forfeited, or a turn of its own went unjudged. */
    FLAWED;

    /** Of the first mover if {@code seat} is 0, and of the second if it is 1. */
    static Play of(GameRecord game, int seat) {
        Play play = game.ending().isForfeit() && !game.mover(seat).equals(game.winner()) ? FLAWED : UNTESTED;
        for (int turn = seat; turn < game.verdicts().length(); turn += 2) {
            play = play.and(
                    switch (game.verdict(turn)) {
                        case FOUND -> FLAWLESS;
                        case MISSED, UNKNOWN -> FLAWED;
                        case LOST -> UNTESTED;
                    });
        }
        return play;
    }

    Play and(Play other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
