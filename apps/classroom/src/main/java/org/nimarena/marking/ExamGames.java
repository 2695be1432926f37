package org.nimarena.marking;

import java.util.ArrayList;
import java.util.List;
import org.nimarena.api.Position;
import org.nimarena.entrants.Entrant;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.match.Supervision;
import org.nimarena.records.GameRecord;

/** Plays one bot through one variant of an exam: the questions, then the games that it starts, then those that it doesn't. */
final class ExamGames {
    /** With the limit on timeouts in a row, this bounds the time that a hanging bot can cost. */
    static final int MOST_TIMEOUTS = 20;

    private ExamGames() {}

    static int count(ExamPositions positions, List<Entrant> opponents) {
        return positions.quiz().questions().size()
                + 2 * (positions.starts().size() / opponents.size()) * opponents.size();
    }

    static List<GameRecord> play(
            PreparedEntrant student, ExamPositions positions, List<Entrant> opponents, Supervision supervision) {
        student.retirement().limitTimeoutsTo(MOST_TIMEOUTS);
        List<GameRecord> games = new ArrayList<>();
        positions.quiz().ask(student, supervision).forEach(answer -> games.add(answer.game()));
        SeededVariant seeded = positions.seeded();
        int each = positions.starts().size() / opponents.size();
        for (boolean first : new boolean[] {true, false}) {
            // A bot that hangs only on large boards, or only when lost, still gets its chance at the rest.
            student.retirement().forgiveRow();
            for (int index = 0; index < opponents.size(); index++) {
                PreparedEntrant opponent = seeded.prepare(opponents.get(index));
                List<Position> starts = positions.starts().subList(index * each, (index + 1) * each);
                games.addAll(seeded.playFrom(
                        first ? student : opponent, first ? opponent : student, 0, starts, supervision));
            }
        }
        return games;
    }
}
