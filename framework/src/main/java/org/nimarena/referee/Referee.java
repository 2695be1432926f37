package org.nimarena.referee;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;

/** Plays games to their end. A fault is recorded, never thrown. */
public final class Referee {
    private final int moveLimit;
    private final Solution adjudicator;
    private final LongSupplier clock;
    private final boolean untilMistake;

    /** At the move limit, the adjudicator names the winner if it can. */
    public Referee(int moveLimit, Solution adjudicator) {
        this(moveLimit, adjudicator, System::nanoTime);
    }

    Referee(int moveLimit, Solution adjudicator, LongSupplier clock) {
        this(moveLimit, adjudicator, clock, false);
    }

    private Referee(int moveLimit, Solution adjudicator, LongSupplier clock, boolean untilMistake) {
        this.untilMistake = untilMistake;
        this.moveLimit = moveLimit;
        this.adjudicator = adjudicator;
        this.clock = clock;
    }

    /** For a perfect second player: a game is adjudicated as soon as that one can force a win. */
    public Referee untilFirstMistake() {
        return new Referee(moveLimit, adjudicator, clock, true);
    }

    public PlayedGame play(Position start, Player first, long firstSeed, Player second, long secondSeed) {
        Scoresheet sheet = new Scoresheet(start);
        Player[] players = {first, second};
        int seat = 0;
        int begun = 0;
        PlayedGame game;
        try {
            for (; begun < 2; begun++) {
                seat = begun;
                players[seat].begin(seat == 0 ? firstSeed : secondSeed);
            }
            sheet.startClock();
            for (seat = 0; !sheet.position.isOver() && sheet.moves.size() < moveLimit; seat = 1 - seat) {
                if (untilMistake && seat == 1 && adjudicator.outcome(sheet.position) == Outcome.WIN) {
                    break;
                }
                sheet.turn(players[seat]);
            }
            game = decide(sheet, seat);
        } catch (Forfeit fault) {
            game = sheet.close(1 - seat, fault.ending(), fault, players[seat].log());
        }
        for (seat = 0; seat < begun; seat++) {
            players[seat].end(game.winner() == seat, game.ending());
        }
        return game;
    }

    private PlayedGame decide(Scoresheet sheet, int mover) {
        boolean over = sheet.position.isOver();
        Outcome outcome = over ? Outcome.winIf(sheet.position.moverHasWon()) : adjudicator.outcome(sheet.position);
        if (outcome == Outcome.UNKNOWN) {
            return sheet.close(PlayedGame.NOBODY, Ending.UNFINISHED, null, "");
        }
        return sheet.close(
                outcome == Outcome.WIN ? mover : 1 - mover, over ? Ending.NORMAL : Ending.ADJUDICATED, null, "");
    }

    /** A game in progress. One reading of the clock ends a turn and starts the next. */
    private final class Scoresheet {
        private static final int USUAL_LENGTH = 16;

        private final Position start;
        private final List<Move> moves = new ArrayList<>(USUAL_LENGTH);
        private long[] nanos = new long[USUAL_LENGTH];
        private int turns;
        private long since;
        private Position position;

        Scoresheet(Position start) {
            position = start;
            this.start = start;
        }

        void startClock() {
            since = clock.getAsLong();
        }

        void turn(Player player) throws Forfeit {
            Move move;
            try {
                move = player.choose(position, since);
            } finally {
                punchClock(player.unchargedNanos());
            }
            if (player.isLate(nanos[turns - 1])) {
                throw new Forfeit(
                        Ending.TIMEOUT,
                        Forfeit.LATE_BY_THE_WALL + nanos[turns - 1] / 1_000_000 + " ms, which is over the limit");
            }
            check(move);
            position = position.play(move);
            moves.add(move);
        }

        private void check(Move move) throws Forfeit {
            try {
                Optional<String> objection = position.whyIllegal(move);
                if (objection.isPresent()) {
                    throw new Forfeit(Ending.ILLEGAL_MOVE, objection.get(), String.valueOf(move.text()), "");
                }
            } catch (RuntimeException thrown) {
                throw Forfeit.thrown(
                        thrown); // A bot can answer with a kind of move of its own, and that is its code too.
            }
        }

        private void punchClock(long uncharged) {
            if (turns == nanos.length) {
                nanos = Arrays.copyOf(nanos, 2 * turns);
            }
            long now = clock.getAsLong();
            nanos[turns++] = Math.max(0, now - since - uncharged);
            since = now;
        }

        PlayedGame close(int winner, Ending ending, @Nullable Forfeit fault, String log) {
            int asked = ending == Ending.RETIRED ? moves.size() : turns;
            return new PlayedGame(start, position, moves, Arrays.copyOf(nanos, asked), winner, ending, fault, log);
        }
    }
}
