package org.nimarena.reports;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Verdict;

/**
 * A bounded, telling sample of a run's games. Each slot keeps the earliest game of its kind in the schedule, so the
 * order of arrival doesn't matter. Bots and variants are their indices.
 */
final class GameSample {
    /** With more entrants than this, no games are kept by pairing. */
    static final int MOST_ENTRANTS = 150;

    private static final int FEW_SLOTS = 600;
    private static final int MANY_SLOTS = 16_000;
    private static final int WINS_IN_A_SMALL_FIELD = 3;
    private static final int MEMORY = 48 << 20;
    private static final int LARGEST_GAME = 200_000;
    private static final int BYTES_A_TURN = 60;
    private static final int LONGEST_FAULT_TEXT = 2000;

    // A bot's slots on a variant: a loss by each ending, an unfinished game among them, and a thrown-away win.
    private static final int THROWN_AWAY = Ending.values().length;
    private static final int KINDS = THROWN_AWAY + 1;

    private final int bots;
    private final int winsAPairing;
    private final boolean byVariant;
    private final Slots ofBots;
    private final Slots ofPairings;

    GameSample(int bots, int variants) {
        this.bots = bots;
        long wanted = (long) bots * bots * variants;
        byVariant = wanted <= MANY_SLOTS;
        winsAPairing = bots > MOST_ENTRANTS ? 0 : wanted <= FEW_SLOTS ? WINS_IN_A_SMALL_FIELD : 1;
        ofBots = new Slots(bots * variants * KINDS);
        ofPairings = new Slots(bots * bots * (byVariant ? variants : 1) * winsAPairing);
    }

    @SuppressWarnings("EnumOrdinal") // An index that never leaves memory.
    void offer(GameRecord game, int variant, int first, int second) {
        boolean firstWon = VariantTally.firstWon(game);
        int loser = firstWon ? second : first;
        ofBots.offer(slotsOf(variant, loser) + game.ending().ordinal(), game);
        for (int seat = 0; seat < 2 && !game.better().isEmpty(); seat++) {
            int slot = slotsOf(variant, seat == 0 ? first : second) + THROWN_AWAY;
            if (ofBots.wants(slot, game) && threwAwayAWin(game, seat)) {
                ofBots.offer(slot, game);
            }
        }
        if (winsAPairing > 0) {
            int pairing = ((byVariant ? variant * bots : 0) + (firstWon ? first : second)) * bots + loser;
            ofPairings.offer(pairing * winsAPairing + Math.floorMod(game.opening(), winsAPairing), game);
        }
    }

    /** The games, each once, the most telling first: forfeits, then each bot's firsts, then each pairing's. */
    List<GameRecord> games() {
        Comparator<GameRecord> forfeitsFirst = Comparator.comparing(game -> game.fault() == null);
        Map<Long, GameRecord> games = new LinkedHashMap<>();
        Stream.concat(ofBots.games().sorted(forfeitsFirst), ofPairings.games())
                .forEachOrdered(game -> games.putIfAbsent(game.id(), game));
        return List.copyOf(games.values());
    }

    private int slotsOf(int variant, int bot) {
        return (variant * bots + bot) * KINDS;
    }

    private static boolean threwAwayAWin(GameRecord game, int seat) {
        for (int turn = seat; turn < game.moves().size(); turn += 2) {
            if (game.verdict(turn) == Verdict.MISSED) {
                return true;
            }
        }
        return false;
    }

    /** Slots that share a budget of memory evenly; a game too large for its share is passed over. */
    private static final class Slots {
        private final long[] ids;
        private final @Nullable GameRecord[] games;
        private final int share;

        Slots(int count) {
            ids = new long[count];
            Arrays.fill(ids, Long.MAX_VALUE);
            games = new GameRecord[count];
            share = Math.min(LARGEST_GAME, MEMORY / Math.max(1, count));
        }

        boolean wants(int slot, GameRecord game) {
            return game.id() < ids[slot];
        }

        void offer(int slot, GameRecord game) {
            if (wants(slot, game) && size(game) <= share) {
                ids[slot] = game.id();
                games[slot] = withShortFault(game);
            }
        }

        Stream<GameRecord> games() {
            return Arrays.stream(games).filter(Objects::nonNull);
        }

        private static long size(GameRecord game) {
            long size = game.start().length();
            for (int turn = 0; turn < game.moves().size(); turn++) {
                size += BYTES_A_TURN + game.moves().get(turn).length();
            }
            return size;
        }

        private static GameRecord withShortFault(GameRecord game) {
            GameRecord.Fault fault = game.fault();
            if (fault == null) {
                return game;
            }
            return new GameRecord(
                    game.id(),
                    game.variant(),
                    game.opening(),
                    game.first(),
                    game.second(),
                    game.start(),
                    game.moves(),
                    game.winner(),
                    game.ending(),
                    game.micros(),
                    game.verdicts(),
                    game.shares(),
                    game.better(),
                    new GameRecord.Fault(
                            "", cut(fault.reason()), cut(fault.move()), cut(fault.trace()), cut(fault.log())));
        }

        private static String cut(String text) {
            return text.length() <= LONGEST_FAULT_TEXT ? text : text.substring(0, LONGEST_FAULT_TEXT) + "...";
        }
    }
}
