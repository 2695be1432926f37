package org.nimarena.compare;

import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.nimarena.api.DeclinedException;
import org.nimarena.config.BotEntry;
import org.nimarena.config.Format;
import org.nimarena.config.Settings;
import org.nimarena.console.Feedback;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.Venue;
import org.nimarena.match.Board;
import org.nimarena.match.Competitor;
import org.nimarena.run.Workers;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.Schedule;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Plays the games that a tournament of two bots would, until the test decides or the games run out. */
public final class Duel {
    private Duel() {}

    /** The settings name two bots and one variant, and their games are the cap. */
    public static DuelResult play(Settings settings, Thresholds thresholds, Venue venue, Feedback feedback)
            throws InterruptedException {
        if (settings.variants().size() != 1) {
            throw new BadInputException("--variant: a comparison is on one variant; make one for each");
        }
        Board board = Board.allOf(settings, venue.catalog()).get(0);
        List<Entrant> entrants = Entrant.distinct(
                settings.bots().stream().map(entry -> theBotOf(entry, venue)).toList());
        Competitor a = prepare(board, entrants.get(0));
        Competitor b = prepare(board, entrants.get(1));
        OrderedTally tally = new OrderedTally(a.name(), b.name(), thresholds);
        Schedule schedule = new Schedule(Format.ROUND_ROBIN, List.of(List.of(0, 1)), settings.games());
        Iterator<Match> matches = IntStream.rangeClosed(0, schedule.numberOf(schedule.games()))
                .takeWhile(number -> !tally.isDecided())
                .mapToObj(schedule::match)
                .iterator();
        Workers workers = Workers.of(settings, venue, feedback);
        try (Feedback.Progress progress = feedback.progress("Comparing", "games at most", 0, schedule.games())) {
            workers.drain(matches, match -> {
                tally.add(board.playPairs(a, b, match.firstOpening(), match.openings(), match.firstId()));
                progress.advance(match.games());
            });
        }
        return tally.result(board.name(), settings.seed(), settings.confidence());
    }

    private static Entrant theBotOf(BotEntry entry, Venue venue) {
        List<Entrant> found = venue.enter(entry);
        if (found.size() != 1) {
            throw new BadInputException(Words.quote(entry.bot()) + " holds " + Words.count(found.size(), "bot")
                    + "; a comparison needs one on each side");
        }
        return found.get(0);
    }

    private static Competitor prepare(Board board, Entrant entrant) {
        try {
            return board.prepare(entrant);
        } catch (DeclinedException declined) {
            throw new BadInputException(entrant.name() + " doesn't play " + board.name(), declined);
        }
    }
}
