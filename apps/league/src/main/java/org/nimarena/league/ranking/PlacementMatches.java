package org.nimarena.league.ranking;

import static org.nimarena.settings.TournamentKeys.CONFIDENCE;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.SEED;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimarena.league.store.Matches;
import org.nimarena.league.store.Version;
import org.nimarena.random.Seeds;
import org.nimarena.ranking.Crosstable;
import org.nimarena.ranking.Place;
import org.nimarena.ranking.Ranking;
import org.nimarena.records.GameRecord;
import org.nimarena.rounds.Lineup;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.NewcomerPairing;
import org.nimarena.schedule.Schedule;
import org.nimarena.settings.Settings;

/**
 * One turn's matches of the field's first version against the others. Whenever those that were chosen have all been played,
 * it saves them and chooses more by the results. Any thread may use it.
 */
final class PlacementMatches implements Iterator<Match> {
    private static final int MATCHES_A_SAVE = 64;

    private final List<Version> versions;
    private final List<Long> numbers;
    private final Lineup lineup;
    private final Placement placement;
    private final Context context;
    private final BooleanSupplier givesWay;

    /** Those that a crash loses are played again. */
    private final Map<Matches.Key, List<GameRecord>> unsaved = new HashMap<>();

    private @Nullable Match next;
    private int underWay;
    private boolean begun;
    private boolean placed;
    private boolean ended;

    /** {@code openings} gives a ladder's, each once. */
    record Context(Settings settings, PairingCounts counts, IntSupplier openings) {}

    PlacementMatches(
            List<Version> versions, Lineup lineup, Placement placement, Context context, BooleanSupplier givesWay) {
        this.versions = versions;
        this.numbers = versions.stream().map(Version::number).toList();
        this.lineup = lineup;
        this.placement = placement;
        this.context = context;
        this.givesWay = givesWay;
        placement.planned.removeIf(match -> !numbers.contains(match.opponent()));
    }

    /** The first is always given, so that every turn gets somewhere. */
    @Override
    public synchronized boolean hasNext() {
        if (ended) {
            return false;
        }
        if (next == null && placement.planned.isEmpty() && underWay == 0 && !placed) {
            save();
            plan();
        }
        if (next == null && !placement.planned.isEmpty() && !(begun && givesWay.getAsBoolean())) {
            Placement.Planned match = placement.planned.removeFirst();
            next = new Match(
                    match.variant(),
                    0,
                    numbers.indexOf(match.opponent()),
                    match.firstOpening(),
                    match.openings(),
                    1 + 2L * match.firstOpening());
            begun = true;
            underWay++;
        }
        return next != null;
    }

    @Override
    public synchronized Match next() {
        Match match = hasNext() ? next : null;
        if (match == null) {
            throw new NoSuchElementException();
        }
        next = null;
        return match;
    }

    synchronized void played(Match match, List<GameRecord> games) {
        unsaved.put(key(numbers.get(match.other()), match.variant(), match.firstOpening()), games);
        underWay--;
        placement.advance(games.size());
        if (unsaved.size() >= MATCHES_A_SAVE && !ended) {
            save();
        }
    }

    /** A worker that was stopped may still hand in a match, which must not be counted behind the next turn's back. */
    synchronized void end(boolean saving) {
        ended = true;
        if (saving) {
            save();
        }
    }

    private void save() {
        if (!unsaved.isEmpty()) {
            context.counts.store(unsaved);
            unsaved.clear();
        }
    }

    /** Whether it has no more to play. */
    synchronized boolean isPlaced() {
        return placed;
    }

    private void plan() {
        Crosstable table = context.counts.table(lineup);
        List<Integer> met = table.rules().ladder() ? opponentsInRounds() : opponentsInPairings();
        // By the bot's files, so that its opponents don't depend on how many uploads came before.
        List<Integer> opponents = NewcomerPairing.next(
                table,
                0,
                met,
                Seeds.derive(context.settings.get(SEED), versions.get(0).bot()));
        placed = opponents.isEmpty();
        if (placed) {
            return;
        }
        opponents.forEach(opponent ->
                placement.planned.addAll(table.rules().ladder() ? round(opponent) : missingOfPairing(opponent)));
        int openingsEach = table.rules().ladder() ? 1 : table.rules().games() / 2;
        long variants = lineup.sharedVariants(0, 0).size();
        boolean enough = met.size() * (long) openingsEach >= NewcomerPairing.ROUNDS_BEFORE_A_RANK;
        placement.expect(
                2L * openingsEach * variants * met.size(),
                2L * openingsEach * variants * (NewcomerPairing.meetings(table, 0) - met.size()),
                enough ? placeIn(table) : null);
    }

    private @Nullable Place placeIn(Crosstable table) {
        return Ranking.byRating(table, context.settings.get(CONFIDENCE))
                .among(StandingsTally.students(versions))
                .of(lineup.bots().get(0))
                .orElse(null);
    }

    private List<Integer> opponentsInRounds() {
        return Objects.requireNonNull(context.counts.rounds(numbers).get(numbers.get(0))).values().stream()
                .map(numbers::indexOf)
                .toList();
    }

    private List<Integer> opponentsInPairings() {
        return IntStream.range(1, numbers.size())
                .filter(other -> !lineup.sharedVariants(0, other).isEmpty()
                        && missingOfPairing(other).isEmpty())
                .boxed()
                .toList();
    }

    private List<Placement.Planned> round(int opponent) {
        int opening = context.openings.getAsInt();
        return lineup.sharedVariants(0, opponent).stream()
                .map(variant -> new Placement.Planned(numbers.get(opponent), variant, opening, 1))
                .toList();
    }

    private List<Placement.Planned> missingOfPairing(int opponent) {
        int openings = context.settings.get(GAMES) / 2;
        List<Placement.Planned> missing = new ArrayList<>();
        for (int variant : lineup.sharedVariants(0, opponent)) {
            for (int first = 0; first < openings; first += Schedule.OPENINGS_PER_MATCH) {
                if (!context.counts.hasPlayed(key(numbers.get(opponent), variant, first))) {
                    missing.add(new Placement.Planned(
                            numbers.get(opponent),
                            variant,
                            first,
                            Math.min(Schedule.OPENINGS_PER_MATCH, openings - first)));
                }
            }
        }
        return missing;
    }

    private Matches.Key key(long opponent, int variant, int firstOpening) {
        return Matches.Key.of(numbers.get(0), opponent, variant, firstOpening);
    }
}
