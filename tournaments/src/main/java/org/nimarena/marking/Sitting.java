package org.nimarena.marking;

import java.util.List;
import java.util.function.Supplier;
import org.nimarena.api.Ending;
import org.nimarena.api.Position;
import org.nimarena.entrants.Entrant;
import org.nimarena.match.Board;
import org.nimarena.match.Competitor;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.Player;

/** One bot's way through one variant's paper: the questions, then the games that it starts, then those that it doesn't. */
final class Sitting {
    /** With the limit on timeouts in a row, this bounds the time that a hanging bot can cost. */
    static final int MOST_TIMEOUTS = 20;

    private final Paper paper;
    private final Supplier<Player> players;
    private final Invigilator invigilator;
    private final List<GameRecord> games;
    private int timeouts;
    private int timeoutsInARow;
    private boolean everInTime;

    /** Adds its games to the list, numbered on from those in it. */
    Sitting(Paper paper, Supplier<Player> players, Invigilator invigilator, List<GameRecord> games) {
        this.paper = paper;
        this.players = players;
        this.invigilator = invigilator;
        this.games = games;
    }

    void sit(Entrant quiz, List<Entrant> opponents) {
        match(paper.quiz(), quiz, true, paper.questions());
        int each = paper.starts().size() / opponents.size();
        for (boolean first : new boolean[] {true, false}) {
            // A bot that hangs only on large boards, or only when lost, still gets its chance at the rest.
            timeoutsInARow = everInTime ? 0 : timeoutsInARow;
            for (int opponent = 0; opponent < opponents.size(); opponent++) {
                match(
                        paper.board(),
                        opponents.get(opponent),
                        first,
                        paper.starts().subList(opponent * each, (opponent + 1) * each));
            }
        }
    }

    private void match(Board board, Entrant opponent, boolean studentFirst, List<Position> starts) {
        LentPlayer student = new LentPlayer(players);
        Competitor other = board.prepare(opponent);
        try {
            for (int index = 0; index < starts.size(); index++) {
                int opening = index;
                List<Position> start = List.of(starts.get(opening));
                retireIfDue(student);
                note(invigilator.play(() -> {
                    // A new competitor each time, since it would count the timeouts that are replayed.
                    Competitor own = board.prepare(Entrant.of(student));
                    return (studentFirst
                                    ? board.playFrom(own, other, opening, start)
                                    : board.playFrom(other, own, opening, start))
                            .get(0);
                }));
            }
        } finally {
            student.giveBack();
        }
    }

    private void retireIfDue(LentPlayer student) {
        if (timeouts >= MOST_TIMEOUTS) {
            student.retire("not played, after " + MOST_TIMEOUTS + " timeouts in this variant");
        } else if (timeoutsInARow >= Competitor.TIMEOUTS_TO_RETIRE) {
            student.retire("not played, after " + Competitor.TIMEOUTS_TO_RETIRE + " timeouts in a row");
        }
    }

    private void note(GameRecord game) {
        games.add(GameCopies.of(game, games.size() + 1L, game.variant(), name -> name));
        if (game.ending() == Ending.TIMEOUT && Script.isFault(game)) {
            timeouts++;
            timeoutsInARow++;
        } else if (game.ending() != Ending.RETIRED) {
            timeoutsInARow = 0;
            everInTime = true;
        }
    }
}
