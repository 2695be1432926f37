package org.nimarena.schedule;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.ranking.Result;
import org.nimarena.ranking.ScoredGames;
import org.nimarena.records.GameLog;
import org.nimarena.records.GameRecord;
import org.nimarena.records.ScoreRules;
import org.nimarena.rounds.Lineup;
import org.nimarena.text.BadInputException;

/**
 * A ladder's matches: its rounds, each paired when the one before it is over, and then the round-robin of its top. A saved
 * game says who met whom, so a run goes on even if it would now be paired otherwise. Any thread may use it.
 */
public final class LadderSchedule implements Schedule {
    /** An entrant that brings games of this share of the rounds plays no more of its own accord. */
    private static final double SHARE_THAT_PLACES = 0.75;

    private final ScoreRules rules;
    private final Lineup lineup;
    private final long seed;
    private final LadderNumbers numbers;
    private final ScoredGames scored;
    private final List<Round> rounds;
    private final int[] roundsBrought;
    private final BitSet heard = new BitSet();

    /** The matches of the current stage that have no result yet, and those of them that haven't been handed out. */
    private final BitSet awaited = new BitSet();

    private final Deque<Match> waiting = new ArrayDeque<>();

    /** How many stages have begun. The top's comes after the rounds. */
    private int stages;

    private static final class Round {
        /** From an earlier tournament. */
        private final Set<Challenge> brought = new LinkedHashSet<>();

        /** By challenger: all that were brought, played or paired. */
        private final SortedMap<Integer, Challenge> challenges = new TreeMap<>();

        private final Map<Match, Result> results = new HashMap<>();

        /** Whether the challenger has no other opponent in it. */
        boolean takes(Challenge challenge) {
            return challenges
                    .computeIfAbsent(challenge.challenger(), challenger -> challenge)
                    .equals(challenge);
        }
    }

    public LadderSchedule(ScoreRules rules, Lineup lineup, long seed) {
        this.rules = rules;
        this.lineup = lineup;
        this.seed = seed;
        numbers = new LadderNumbers(rules, lineup.bots().size());
        scored = new ScoredGames(rules, lineup);
        rounds = Stream.generate(Round::new).limit(rules.rounds()).toList();
        roundsBrought = new int[lineup.bots().size()];
    }

    @Override
    public long games() {
        return numbers.lastId();
    }

    @Override
    public synchronized long gamesDue() {
        if (scored.hasTop()) {
            beginWhatIsDue();
        }
        return scored.ladderGames();
    }

    @Override
    public int numberOf(long gameId) {
        return numbers.numberOf(gameId);
    }

    @Override
    public synchronized Match matchOf(GameRecord first) {
        Match match = numbers.match(numberOf(first.id()), lineup.bots().indexOf(first.second()));
        int round = rules.roundOf(match.firstOpening());
        if (!canBePlayed(match) || (round >= 0 && !rounds.get(round).takes(challengeOf(match)))) {
            throw new BadInputException("game " + first.id() + " is out of place: its players don't fit its id. If "
                    + GameLog.NAME + " was edited, undo that; if not, delete this line and all after it, then resume");
        }
        return match;
    }

    /**
     * Takes over a pairing of an earlier ladder's round, before the first match is asked for. Returns its match here,
     * unless there is no such round.
     */
    public synchronized Optional<Match> bring(int variant, int challenger, int opponent, int opening) {
        int round = rules.roundOf(opening);
        Challenge challenge = new Challenge(challenger, opponent);
        if (round < 0 || round >= rounds.size()) {
            return Optional.empty();
        }
        Match match = numbers.inRound(round, challenge, variant);
        if (!canBePlayed(match) || !rounds.get(round).takes(challenge)) {
            return Optional.empty();
        }
        if (rounds.get(round).brought.add(challenge)) {
            roundsBrought[challenger]++;
            roundsBrought[opponent]++;
        }
        return Optional.of(match);
    }

    @Override
    public synchronized void played(Match match, List<GameRecord> games) {
        Result result = Result.of(lineup.bots().get(match.one()), games);
        int round = rules.roundOf(match.firstOpening());
        if (round < 0) {
            count(match, result);
        } else {
            rounds.get(round).results.put(match, result);
        }
        heard.set(numberOf(match.firstId()));
        awaited.clear(numberOf(match.firstId()));
    }

    /** It has heard of the matches that are done. */
    @Override
    public Iterator<Match> remaining(BitSet done, int tileSize) {
        return new Remaining(true);
    }

    /** The same, but it stops short of the top. */
    public Iterator<Match> remainingInRounds() {
        return new Remaining(false);
    }

    private final class Remaining implements Iterator<Match> {
        private final boolean withTop;

        Remaining(boolean withTop) {
            this.withTop = withTop;
        }

        @Override
        public boolean hasNext() {
            synchronized (LadderSchedule.this) {
                beginWhatIsDue();
                return !waiting.isEmpty() && (withTop || stages <= rounds.size());
            }
        }

        @Override
        public Match next() {
            synchronized (LadderSchedule.this) {
                beginWhatIsDue();
                return waiting.removeFirst();
            }
        }
    }

    private void beginWhatIsDue() {
        for (; stages <= rounds.size() && awaited.isEmpty(); stages++) {
            if (stages > 0) {
                rounds.get(stages - 1).results.forEach(this::count);
            }
            (stages < rounds.size() ? matchesOfRound(stages) : matchesOfTop())
                    .filter(match -> canBePlayed(match) && !heard.get(numberOf(match.firstId())))
                    .forEach(match -> {
                        awaited.set(numberOf(match.firstId()));
                        waiting.add(match);
                    });
        }
    }

    private Stream<Match> matchesOfRound(int number) {
        Round round = rounds.get(number);
        if (!scored.hasTop()) {
            List<Challenge> all = pairedAround(round.brought, number);
            if (!Set.copyOf(all).containsAll(round.challenges.values())) {
                all = pairedAround(round.challenges.values(), number);
            }
            all.forEach(challenge -> round.challenges.put(challenge.challenger(), challenge));
        }
        return round.challenges.values().stream()
                .flatMap(challenge -> variants().mapToObj(variant -> numbers.inRound(number, challenge, variant)));
    }

    /** These challenges, and one for each entrant that they leave without. */
    private List<Challenge> pairedAround(Collection<Challenge> fixed, int round) {
        Set<Integer> free = IntStream.range(0, roundsBrought.length)
                .filter(entrant -> roundsBrought[entrant] < SHARE_THAT_PLACES * rounds.size())
                .boxed()
                .collect(Collectors.toCollection(HashSet::new));
        fixed.forEach(challenge -> free.removeAll(List.of(challenge.challenger(), challenge.opponent())));
        Set<Challenge> recent = rounds.subList(Math.max(0, round - LadderPairing.RECENT_ROUNDS), round).stream()
                .flatMap(earlier -> earlier.challenges.values().stream())
                .collect(Collectors.toSet());
        LadderPairing pairing = new LadderPairing(lineup, scored.strengths(), round, seed);
        return Stream.concat(fixed.stream(), pairing.round(free, recent).stream())
                .toList();
    }

    private Stream<Match> matchesOfTop() {
        List<Integer> top = scored.top();
        return top.stream()
                .flatMap(later -> top.stream()
                        .filter(earlier -> earlier < later)
                        .flatMap(earlier ->
                                variants().boxed().flatMap(variant -> numbers.inTop(variant, earlier, later).stream())))
                .sorted(Comparator.comparingInt(Match::firstOpening));
    }

    private void count(Match match, Result result) {
        scored.add(match.variant(), match.one(), match.other(), match.firstOpening(), result);
    }

    private boolean canBePlayed(Match match) {
        return match.one() != match.other()
                && lineup.plays(match.one(), match.variant())
                && lineup.plays(match.other(), match.variant());
    }

    private static Challenge challengeOf(Match match) {
        return new Challenge(match.one(), match.other());
    }

    private IntStream variants() {
        return IntStream.range(0, lineup.variants().size());
    }
}
