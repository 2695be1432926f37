package org.nimarena.schedule;

import static org.nimarena.schedule.Schedule.OPENINGS_PER_MATCH;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.nimarena.records.GameRecord;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Pairings that are all known at the start. Saved runs depend on how it numbers the games: by variant, pairing, opening and seat. */
final class FixedSchedule implements Schedule {

    private final List<Pairing> pairings = new ArrayList<>();
    private final Format format;
    private final int games;
    private final int matchesPerPairing;

    private record Pairing(int variant, int one, int other) {}

    /** For each variant, {@code fields} has the entrants that play it, in order. */
    FixedSchedule(Format format, List<List<Integer>> fields, int games) {
        this.format = format;
        this.games = games;
        this.matchesPerPairing = (games / 2 + OPENINGS_PER_MATCH - 1) / OPENINGS_PER_MATCH;
        for (int variant = 0; variant < fields.size(); variant++) {
            for (int one : fields.get(variant)) {
                for (int other : fields.get(variant)) {
                    if (one < other && (format == Format.ROUND_ROBIN || one == 0)) {
                        pairings.add(new Pairing(variant, one, other));
                    }
                }
            }
        }
        if ((long) pairings.size() * matchesPerPairing > Integer.MAX_VALUE) {
            throw new BadInputException(Words.count(games(), "game") + " are too many for one run; lower 'games'");
        }
    }

    @Override
    public long games() {
        return (long) pairings.size() * games;
    }

    @Override
    public boolean isGauntlet() {
        return format == Format.GAUNTLET;
    }

    @Override
    public int numberOf(long gameId) {
        long index = Objects.checkIndex(gameId - 1, games());
        return (int) (index / games * matchesPerPairing + index % games / 2 / OPENINGS_PER_MATCH);
    }

    @Override
    public Match matchOf(GameRecord first) {
        return match(numberOf(first.id()));
    }

    private Match match(int number) {
        int index = number / matchesPerPairing;
        Pairing pairing = pairings.get(index);
        int firstOpening = number % matchesPerPairing * OPENINGS_PER_MATCH;
        int openings = Math.min(OPENINGS_PER_MATCH, games / 2 - firstOpening);
        return new Match(
                pairing.variant,
                pairing.one,
                pairing.other,
                firstOpening,
                openings,
                1 + (long) index * games + 2L * firstOpening);
    }

    /**
     * Entrants are grouped in tiles, so that a bounded pool seldom restarts a process. A tile's members play each other,
     * and then each later entrant visits them in turn. Within such a round, every pairing plays a match before any plays
     * its next, which keeps a partial report balanced.
     */
    @Override
    public Iterator<Match> remaining(BitSet done, int tileSize) {
        Map<Long, List<Integer>> rounds = new TreeMap<>();
        IntStream.range(0, pairings.size())
                .boxed()
                .sorted(Comparator.comparingInt(index -> pairings.get(index).other - pairings.get(index).one))
                .forEach(index -> {
                    Pairing pairing = pairings.get(index);
                    long tile = pairing.one / tileSize;
                    int visitor = pairing.other / tileSize == tile ? 0 : pairing.other;
                    rounds.computeIfAbsent(tile << Integer.SIZE | visitor, key -> new ArrayList<>())
                            .add(index);
                });
        return new Remaining(rounds.values().iterator(), done);
    }

    private final class Remaining implements Iterator<Match> {
        private final Iterator<List<Integer>> rounds;
        private final BitSet done;
        private List<Integer> round = List.of();
        private int step;

        Remaining(Iterator<List<Integer>> rounds, BitSet done) {
            this.rounds = rounds;
            this.done = done;
        }

        @Override
        public boolean hasNext() {
            while (true) {
                if (step == round.size() * matchesPerPairing) {
                    if (!rounds.hasNext()) {
                        return false;
                    }
                    round = rounds.next();
                    step = 0;
                }
                if (!done.get(number())) {
                    return true;
                }
                step++;
            }
        }

        @Override
        public Match next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Match match = match(number());
            step++;
            return match;
        }

        private int number() {
            return round.get(step % round.size()) * matchesPerPairing + step / round.size();
        }
    }
}
