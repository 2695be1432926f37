package org.nimarena.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.api.Ending;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;
import org.nimarena.records.GameRecord;
import org.nimarena.records.TieRules;
import org.nimarena.rounds.Lineup;
import org.nimarena.rounds.Rounds;

/** Plays a schedule in rounds on made-up results. Bots are called by their indexes. */
final class MadeUpRun {
    private final RoundSchedule schedule;
    private final Rounds rounds;

    private final Results results;
    private final BitSet done = new BitSet();
    final List<Match> played = new ArrayList<>();

    /** The winning seat of a game, 0 or 1, or -1 if it is unfinished. */
    interface Results {
        Results ALL_PERFECT = (variant, opening, first, second) -> opening % 2;
        Results BETTER_SEED_WINS = (variant, opening, first, second) -> first < second ? 0 : 1;

        int winningSeat(int variant, int opening, int first, int second);

        /** One game in nine is unfinished. */
        static Results byLot(long seed) {
            return (variant, opening, first, second) -> Math.floorDiv(
                    (int) (Seeds.derive(Seeds.derive(seed, 1000L * first + second), 100L * opening + variant) % 9) - 1,
                    4);
        }
    }

    MadeUpRun(TieRules rules, Lineup lineup, Results results) {
        this.schedule = new RoundSchedule(rules, lineup);
        this.rounds = new Rounds(rules, lineup);

        this.results = results;
    }

    static Lineup lineup(int entrants, int variants) {
        return new Lineup(
                IntStream.range(0, entrants).mapToObj(String::valueOf).toList(),
                IntStream.range(0, variants)
                        .mapToObj(variant -> "variant " + variant)
                        .toList(),
                Collections.nCopies(
                        variants, IntStream.range(0, entrants).boxed().collect(Collectors.toSet())));
    }

    /** With up to so many matches under way, which end in an order drawn by lot. */
    Rounds finish(int threads, long seed) {
        Random random = new SeededRandom(seed);
        Iterator<Match> matches = schedule.remaining((BitSet) done.clone(), 1);
        List<Match> underWay = new ArrayList<>();
        while (matches.hasNext() || !underWay.isEmpty()) {
            while (underWay.size() < threads && matches.hasNext()) {
                underWay.add(matches.next());
            }
            play(underWay.remove(random.nextInt(underWay.size())));
        }
        assertThat(rounds.isOver()).isTrue();
        assertThat(schedule.gamesDue())
                .isEqualTo(played.stream().mapToLong(Match::games).sum());
        return rounds;
    }

    Rounds finish() {
        return finish(1, 0);
    }

    void play(Match match) {
        int number = schedule.numberOf(match.firstId());
        if (done.get(number)
                || !schedule.matchOf(game(match, 0, results)).equals(match)
                || schedule.numberOf(match.firstId() + match.games() - 1) != number) {
            throw new AssertionError(match + " is not match " + number + ", or comes twice");
        }
        done.set(number);
        List<GameRecord> games = IntStream.range(0, match.games())
                .mapToObj(index -> game(match, index, results))
                .toList();
        games.forEach(rounds::add);
        schedule.played(match, games);
        played.add(match);
    }

    static GameRecord game(Match match, int index, Results results) {
        int[] seats = index % 2 == 0 ? new int[] {match.one(), match.other()} : new int[] {match.other(), match.one()};
        int opening = match.firstOpening() + index / 2;
        int seat = results.winningSeat(match.variant(), opening, seats[0], seats[1]);
        return new GameRecord(
                match.firstId() + index,
                "variant " + match.variant(),
                opening,
                String.valueOf(seats[0]),
                String.valueOf(seats[1]),
                "1",
                List.of(),
                seat < 0 ? null : String.valueOf(seats[seat]),
                seat < 0 ? Ending.UNFINISHED : Ending.ADJUDICATED,
                new long[0],
                "",
                new double[0],
                List.of(),
                null);
    }
}
