package org.nimarena.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.config.Settings;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.UniqueNames;
import org.nimarena.judge.Judge;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.PlayedGame;
import org.nimarena.referee.Referee;

/**
 * One variant, ready for play from any number of threads. A game's random numbers derive from the seed, the variant,
 * the two entrants' ids, the opening and the seat, and from nothing else.
 */
public final class Board {
    private final String name;
    private final Variant variant;
    private final Referee referee;
    private final Judge judge;
    private final long openingSeed;
    private final long playSeed;

    /** The name is the one that its games' records carry. */
    public Board(String name, Variant variant, Solution solution, long seed, int moveLimit) {
        this.name = name;
        this.variant = variant;
        this.referee = new Referee(moveLimit, solution);
        this.judge = new Judge(solution);
        long variantSeed = Seeds.derive(seed, variant.text());
        this.openingSeed = Seeds.derive(variantSeed, "openings");
        this.playSeed = Seeds.derive(variantSeed, "play");
    }

    /** A board for each variant of the settings, named as typed. */
    public static List<Board> allOf(Settings settings, Catalog catalog) {
        UniqueNames names = new UniqueNames();
        return settings.variants().stream()
                .map(typed -> {
                    Variant variant = typed.read(catalog::variant);
                    return new Board(
                            names.claim(typed.text()),
                            variant,
                            catalog.solution(variant),
                            settings.seed(),
                            settings.moveLimit());
                })
                .toList();
    }

    public String name() {
        return name;
    }

    public Variant variant() {
        return variant;
    }

    /** The start that every pairing plays under this number. */
    public Position opening(int number) {
        return variant.deal(new SeededRandom(Seeds.derive(openingSeed, number)));
    }

    /**
     * Gets an entrant ready, off the clock.
     *
     * @throws org.nimarena.api.DeclinedException if it sits this variant out
     */
    public Competitor prepare(Entrant entrant) {
        return new Competitor(entrant, variant);
    }

    /** One match: each opening with {@code one} first and then with {@code other} first, numbered from {@code firstId}. */
    public List<GameRecord> playPairs(Competitor one, Competitor other, int firstOpening, int openings, long firstId) {
        List<GameRecord> games = new ArrayList<>(2 * openings);
        try (Competitor.Seat oneSeat = one.sit();
                Competitor.Seat otherSeat = other.sit()) {
            for (int opening = firstOpening; opening < firstOpening + openings; opening++) {
                Position start = opening(opening);
                games.add(play(firstId + games.size(), opening, start, oneSeat, otherSeat));
                games.add(play(firstId + games.size(), opening, start, otherSeat, oneSeat));
            }
        }
        return games;
    }

    /** One match from given starts, without changing seats. A game's id is its opening's number plus one. */
    public List<GameRecord> playFrom(Competitor first, Competitor second, int firstOpening, List<Position> starts) {
        List<GameRecord> games = new ArrayList<>(starts.size());
        try (Competitor.Seat firstSeat = first.sit();
                Competitor.Seat secondSeat = second.sit()) {
            for (Position start : starts) {
                int opening = firstOpening + games.size();
                games.add(play(opening + 1L, opening, start, firstSeat, secondSeat));
            }
        }
        return games;
    }

    private GameRecord play(
            long id, int opening, Position start, Competitor.Seat firstSeat, Competitor.Seat secondSeat) {
        Competitor first = firstSeat.competitor();
        Competitor second = secondSeat.competitor();
        long seed = Seeds.derive(Seeds.derive(Seeds.derive(playSeed, first.key()), second.key()), opening);
        PlayedGame game = referee.play(
                start, firstSeat.player(), Seeds.derive(seed, 0), secondSeat.player(), Seeds.derive(seed, 1));
        GameRecord record = record(id, opening, first.name(), second.name(), game);
        first.note(record);
        second.note(record);
        return record;
    }

    private GameRecord record(long id, int opening, String first, String second, PlayedGame game) {
        List<String> moves = new ArrayList<>(game.moves().size());
        game.moves().forEach(move -> moves.add(move.text()));
        long[] micros = new long[game.nanos().length];
        Arrays.setAll(micros, turn -> (game.nanos()[turn] + 500) / 1_000);
        String winner = game.winner() == PlayedGame.NOBODY ? null : game.winner() == 0 ? first : second;
        Judge.Judgement judged = judge.judge(game);
        Forfeit fault = game.fault();
        return new GameRecord(
                id,
                name,
                opening,
                first,
                second,
                game.start().text(),
                moves,
                winner,
                game.ending(),
                micros,
                judged.verdicts(),
                judged.shares(),
                judged.better(),
                fault == null
                        ? null
                        : new GameRecord.Fault(
                                game.last().text(), fault.reason(), fault.move(), fault.trace(), game.log()));
    }
}
