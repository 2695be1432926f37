package org.nimarena.compare;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.CONFIDENCE;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.StreamSupport;
import org.nimarena.entrants.Entrant;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.Workers;
import org.nimarena.schedule.Format;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.Schedule;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;

/** Plays the games that a tournament of two bots would, until the test decides or the games run out. */
public final class Duel {
    private Duel() {}

    /** The settings name two bots and one variant, and their games are the cap. */
    public static DuelResult play(
            Settings settings, Thresholds thresholds, BotLoader loader, ProgressListener listener) {
        if (settings.get(VARIANTS).size() != 1) {
            throw new BadInputException("--variant: a comparison is on one variant; make one for each");
        }
        SeededVariant seeded = SeededVariant.allOf(settings, loader.catalog()).get(0);
        List<Entrant> entrants = Entrant.distinct(
                settings.get(BOTS).stream().map(loader::enterOne).toList());
        PreparedEntrant a = seeded.prepareOrRefuse(entrants.get(0));
        PreparedEntrant b = seeded.prepareOrRefuse(entrants.get(1));
        OrderedTally tally = new OrderedTally(a.name(), b.name(), thresholds);
        Schedule schedule = Format.ROUND_ROBIN.schedule(List.of(List.of(0, 1)), settings.get(GAMES));
        Iterator<Match> matches = StreamSupport.stream(
                        Spliterators.spliteratorUnknownSize(schedule.remaining(new BitSet(), 1), Spliterator.ORDERED),
                        false)
                .takeWhile(match -> !tally.isDecided())
                .iterator();
        Workers workers = Workers.of(settings, loader, listener, new Cancellation());
        try (ProgressListener.Task progress = listener.progress("Comparing", "games at most", 0, schedule.games())) {
            workers.drain(matches, match -> {
                tally.add(seeded.playPairs(a, b, match.firstOpening(), match.openings(), match.firstId()));
                progress.advance(match.games());
            });
        }
        return tally.result(seeded.name(), settings.get(SEED), settings.get(CONFIDENCE));
    }
}
