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

    private static final int MOST_PAIRING_SLOTS = 30_000;
    private static final int FEW_PAIRINGS = 300;
    private static final int WINS_IN_A_SMALL_FIELD = 3;
    private static final int MEMORY = 64 << 20;
    private static final int LARGEST_GAME = 200_000;
    private static final long AFTER_THE_TELLING = 1L << 62;

    // A bot's slots on a variant: a loss by each ending, an unfinished game among them, and a thrown-away win.
    private static final int THROWN_AWAY = Ending.values().length;
    private static final int KINDS = THROWN_AWAY + 1;

    private final int bots;
    private final int pairings;
    /** How many variants have slots of their own; the rest share them. */
    private final int variantSlots;
    /** 2 if each side of a pairing has slots for its own wins, else 1. */
    private final int sides;

    private final int depth;
    private final Slots ofBots;
    private final Slots ofPairings;

    GameSample(int bots, int variants) {
        this.bots = bots;
        pairings = Math.max(1, bots * (bots - 1) / 2);
        variantSlots = bots > MOST_ENTRANTS ? 0 : Math.min(variants, MOST_PAIRING_SLOTS / pairings);
        sides = 2L * pairings * variants <= MOST_PAIRING_SLOTS ? 2 : 1;
        depth = (long) pairings * variants <= FEW_PAIRINGS ? WINS_IN_A_SMALL_FIELD : 1;
        ofBots = new Slots(bots * variants * KINDS);
        ofPairings = new Slots(variantSlots * pairings * sides * depth);
    }

    @SuppressWarnings("EnumOrdinal") // An index that never leaves memory.
    void offer(GameRecord game, int variant, int first, int second) {
        boolean firstWon = VariantTally.firstWon(game);
        boolean hasMiss = !game.better().isEmpty();
        ofBots.offer(slotsOf(variant, firstWon ? second : first) + game.ending().ordinal(), game.id(), game);
        for (int seat = 0; seat < 2 && hasMiss; seat++) {
            int slot = slotsOf(variant, seat == 0 ? first : second) + THROWN_AWAY;
            if (ofBots.wants(slot, game.id()) && threwAwayAWin(game, seat)) {
                ofBots.offer(slot, game.id(), game);
            }
        }
        if (variantSlots > 0) {
            int side = sides == 2 && firstWon == (first < second) ? 1 : 0;
            int layer = (Math.floorMod(game.opening(), depth) * sides + side) * variantSlots + variant % variantSlots;
            long key = hasMiss ? game.id() : AFTER_THE_TELLING + game.id();
            ofPairings.offer(layer * pairings + PairTally.pairing(first, second), key, game);
        }
    }

    /** The games, each once, the most telling first: forfeits, each bot's firsts, then one of each pairing in turn. */
    List<SampledGame> games() {
        Comparator<SampledGame> forfeitsFirst =
                Comparator.comparing(game -> !game.ending().isForfeit());
        Map<Long, SampledGame> games = new LinkedHashMap<>();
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

    /** Slots that each keep the game with the lowest key. They share memory evenly, and pass over a larger game. */
    private static final class Slots {
        private final long[] keys;
        private final @Nullable SampledGame[] games;
        private final int share;

        Slots(int count) {
            keys = new long[count];
            Arrays.fill(keys, Long.MAX_VALUE);
            games = new SampledGame[count];
            share = Math.min(LARGEST_GAME, MEMORY / Math.max(1, count));
        }

        boolean wants(int slot, long key) {
            return key < keys[slot];
        }

        void offer(int slot, long key, GameRecord game) {
            if (wants(slot, key) && SampledGame.size(game) <= share) {
                keys[slot] = key;
                games[slot] = SampledGame.of(game);
            }
        }

        Stream<SampledGame> games() {
            return Arrays.stream(games).filter(Objects::nonNull);
        }
    }
}
