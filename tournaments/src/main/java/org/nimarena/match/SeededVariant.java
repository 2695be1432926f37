package org.nimarena.match;

import static org.nimarena.settings.TournamentKeys.MOVE_LIMIT;
import static org.nimarena.settings.TournamentKeys.RANDOMNESS;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.Entrant;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;
import org.nimarena.records.Declined;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.PlayedGame;
import org.nimarena.referee.Referee;
import org.nimarena.settings.Randomness;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;
import org.nimarena.text.UniqueNames;

/**
 * One variant, ready for play from any number of threads. A game's random numbers derive from the seed, the variant,
 * the opening and the seat; by {@link Randomness}, from the two entrants' ids too; and from nothing else.
 */
public final class SeededVariant {
    private final String name;
    private final Variant variant;
    private final Referee referee;
    private final Solution solution;
    private final GameRecorder recorder;
    private final boolean shared;
    private final long openingSeed;
    private final long playSeed;

    /** The name is the one that its games' records carry. */
    public SeededVariant(
            String name, Variant variant, Solution solution, long seed, int moveLimit, Randomness randomness) {
        this.shared = randomness == Randomness.SHARED;
        this.name = name;
        this.variant = variant;
        this.referee = new Referee(moveLimit, solution);
        this.solution = solution;
        this.recorder = new GameRecorder(name, solution);
        long variantSeed = Seeds.derive(seed, variant.text());
        this.openingSeed = Seeds.derive(variantSeed, "openings");
        // A class shares its random numbers, and its seed is a secret that is kept from week to week.
        this.playSeed = shared ? Seeds.deriveOneWay(variantSeed, "play") : Seeds.derive(variantSeed, "play");
    }

    private SeededVariant(SeededVariant other, Referee referee) {
        this.shared = other.shared;
        this.name = other.name;
        this.variant = other.variant;
        this.referee = referee;
        this.solution = other.solution;
        this.recorder = other.recorder;
        this.openingSeed = other.openingSeed;
        this.playSeed = other.playSeed;
    }

    /** The same, with games that end as {@link Referee#untilFirstMistake} has it. */
    public SeededVariant untilFirstMistake() {
        return new SeededVariant(this, referee.untilFirstMistake());
    }

    /** One for each variant of the settings, named as typed. */
    public static List<SeededVariant> allOf(Settings settings, Catalog catalog) {
        UniqueNames names = new UniqueNames();
        return settings.get(VARIANTS).stream()
                .map(typed -> {
                    Variant variant = typed.read(catalog::variant);
                    return new SeededVariant(
                            names.claim(typed.text()),
                            variant,
                            catalog.solution(variant),
                            settings.get(SEED),
                            settings.get(MOVE_LIMIT),
                            settings.get(RANDOMNESS));
                })
                .toList();
    }

    public String name() {
        return name;
    }

    public Variant rules() {
        return variant;
    }

    public Solution solution() {
        return solution;
    }

    public GameRecorder recorder() {
        return recorder;
    }

    /** The start that every pairing plays under this number. */
    public Position opening(int number) {
        return variant.deal(new SeededRandom(Seeds.derive(openingSeed, number)));
    }

    /**
     * Gets an entrant ready, off the clock.
     *
     * @throws DeclinedException if it sits this variant out
     */
    public PreparedEntrant prepare(Entrant entrant) {
        return new PreparedEntrant(entrant, variant);
    }

    /** As {@link #prepare(Entrant)}, but tells of an entrant that sits this variant out. */
    public Optional<PreparedEntrant> prepare(Entrant entrant, Consumer<Declined> declined) {
        try {
            return Optional.of(prepare(entrant));
        } catch (DeclinedException reason) {
            declined.accept(new Declined(entrant.name(), name, String.valueOf(reason.getMessage())));
            return Optional.empty();
        }
    }

    /** As {@link #prepare(Entrant)}, for work that can't go on without this entrant. */
    public PreparedEntrant prepareOrRefuse(Entrant entrant) {
        try {
            return prepare(entrant);
        } catch (DeclinedException declined) {
            throw new BadInputException(entrant.name() + " doesn't play " + name, declined);
        }
    }

    /** One match: each opening with {@code one} first and then with {@code other} first, numbered from {@code firstId}. */
    public List<GameRecord> playPairs(
            PreparedEntrant one, PreparedEntrant other, int firstOpening, int openings, long firstId) {
        return playPairs(one, other, firstOpening, openings, firstId, Supervision.NONE);
    }

    public List<GameRecord> playPairs(
            PreparedEntrant one,
            PreparedEntrant other,
            int firstOpening,
            int openings,
            long firstId,
            Supervision supervision) {
        if (shared && (one.remembers() || other.remembers())) {
            return playHalves(one, other, firstOpening, openings, firstId, supervision);
        }
        List<GameRecord> games = new ArrayList<>(2 * openings);
        try (MatchPlayer onePlayer = one.joinMatch();
                MatchPlayer otherPlayer = other.joinMatch()) {
            for (int opening = firstOpening; opening < firstOpening + openings; opening++) {
                Position start = opening(opening);
                games.add(record(
                        firstId + games.size(),
                        opening,
                        one,
                        other,
                        play(start, seed(one, other, opening), onePlayer, otherPlayer, supervision),
                        supervision));
                games.add(record(
                        firstId + games.size(),
                        opening,
                        other,
                        one,
                        play(start, seed(other, one, opening), otherPlayer, onePlayer, supervision),
                        supervision));
            }
        }
        return games;
    }

    /** Each order of seats starts afresh. Else what a bot remembers, and so its results, would depend on which was listed first. */
    private List<GameRecord> playHalves(
            PreparedEntrant one,
            PreparedEntrant other,
            int firstOpening,
            int openings,
            long firstId,
            Supervision supervision) {
        List<Position> starts = IntStream.range(firstOpening, firstOpening + openings)
                .mapToObj(this::opening)
                .toList();
        List<GameRecord> oneFirst =
                playFrom(one, other, firstOpening, starts, index -> firstId + 2L * index, supervision);
        List<GameRecord> otherFirst =
                playFrom(other, one, firstOpening, starts, index -> firstId + 2L * index + 1, supervision);
        return IntStream.range(0, openings)
                .boxed()
                .flatMap(index -> Stream.of(oneFirst.get(index), otherFirst.get(index)))
                .toList();
    }

    /** One match from given starts, without changing seats. A game's id is its opening's number plus one. */
    public List<GameRecord> playFrom(
            PreparedEntrant first,
            PreparedEntrant second,
            int firstOpening,
            List<Position> starts,
            Supervision supervision) {
        return playFrom(first, second, firstOpening, starts, index -> firstOpening + index + 1L, supervision);
    }

    private List<GameRecord> playFrom(
            PreparedEntrant first,
            PreparedEntrant second,
            int firstOpening,
            List<Position> starts,
            IntToLongFunction ids,
            Supervision supervision) {
        List<GameRecord> games = new ArrayList<>(starts.size());
        try (MatchPlayer firstPlayer = first.joinMatch();
                MatchPlayer secondPlayer = second.joinMatch()) {
            for (Position start : starts) {
                int opening = firstOpening + games.size();
                PlayedGame game = play(start, seed(first, second, opening), firstPlayer, secondPlayer, supervision);
                games.add(record(ids.applyAsLong(games.size()), opening, first, second, game, supervision));
            }
        }
        return games;
    }

    /** The seed of the first mover in a game between the entrants with these ids. */
    public long firstMoversSeed(String first, String second, int opening) {
        return Seeds.derive(seed(PreparedEntrant.keyOf(first), PreparedEntrant.keyOf(second), opening), 0);
    }

    private long seed(PreparedEntrant first, PreparedEntrant second, int opening) {
        return seed(first.key(), second.key(), opening);
    }

    private long seed(long firstKey, long secondKey, int opening) {
        return Seeds.derive(shared ? playSeed : Seeds.derive(Seeds.derive(playSeed, firstKey), secondKey), opening);
    }

    private PlayedGame play(Position start, long seed, MatchPlayer first, MatchPlayer second, Supervision supervision) {
        return supervision.play(() -> referee.play(
                start, first.forNextGame(), Seeds.derive(seed, 0), second.forNextGame(), Seeds.derive(seed, 1)));
    }

    private GameRecord record(
            long id,
            int opening,
            PreparedEntrant first,
            PreparedEntrant second,
            PlayedGame game,
            Supervision supervision) {
        GameRecord record = recorder.record(id, opening, first.name(), second.name(), game);
        first.retirement().note(record);
        second.retirement().note(record);
        supervision.recorded(record);
        return record;
    }
}
