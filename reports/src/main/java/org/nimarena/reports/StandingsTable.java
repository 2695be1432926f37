package org.nimarena.reports;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.nimarena.ranking.WinRateRanks;
import org.nimarena.records.Manifest;
import org.nimarena.stats.BradleyTerry;
import org.nimarena.stats.Circles;
import org.nimarena.stats.Elo;
import org.nimarena.stats.Pairs;
import org.nimarena.stats.Ratings;
import org.nimarena.stats.Sample;

/** The standings of the bots on some variants together: one variant, or all. */
final class StandingsTable {
    private final Manifest manifest;
    private final List<VariantTally> variants;
    /** Who is in the field, by index in the manifest. */
    private final int[] bots;

    private final List<Standing> standings;
    private final List<List<String>> circles;

    StandingsTable(Manifest manifest, List<VariantTally> variants, int[] bots) {
        this.manifest = manifest;
        this.variants = variants;
        this.bots = bots;
        standings = rank();
        circles = Circles.find(wonTwice(), manifest.confidence()).stream()
                .map(circle -> circle.stream().map(this::name).toList())
                .toList();
    }

    /** Best first; bots that tie are in order of win rate, then of entry. */
    List<Standing> standings() {
        return standings;
    }

    List<List<String>> circles() {
        return circles;
    }

    private record Totals(Sample sample, long winsAsFirst, MoveTally moves) {}

    private List<Standing> rank() {
        double confidence = manifest.confidence();
        List<Totals> totals = Arrays.stream(bots).mapToObj(this::totals).toList();
        List<WinRateRanks.Entry> entries = IntStream.range(0, bots.length)
                .mapToObj(place -> entry(bots[place], totals.get(place)))
                .toList();
        WinRateRanks ranking = new WinRateRanks(entries);
        List<Elo> ratings =
                bots.length == 0 ? List.of() : Ratings.of(bots.length, wins(), blocks(), confidence, manifest.seed());
        List<Standing> table = new ArrayList<>();
        for (int place = 0; place < bots.length; place++) {
            Totals own = totals.get(place);
            Pairs pairs = own.sample.pairs();
            table.add(new Standing(
                    name(place),
                    ranking.rank(place),
                    ranking.range(place),
                    null,
                    null,
                    pairs.games(),
                    pairs.wins(),
                    pairs,
                    pairs.winRate(),
                    entries.get(place).interval(),
                    SeatResults.of(own.winsAsFirst, own.sample, confidence),
                    SeatResults.of(pairs.wins() - own.winsAsFirst, own.sample, confidence),
                    own.moves.forfeits(),
                    own.moves.faults(),
                    own.moves.accuracy(confidence),
                    own.moves.conversion(),
                    own.moves.moveMicros(),
                    ratings.get(place).points(),
                    ratings.get(place).interval(),
                    ""));
        }
        table.sort(Comparator.comparingInt(Standing::rank).thenComparingDouble(standing -> -standing.winRate()));
        return table;
    }

    private Totals totals(int bot) {
        Sample sample = Sample.NONE;
        long winsAsFirst = 0;
        MoveTally moves = new MoveTally();
        for (VariantTally variant : variants) {
            sample = sample.plus(variant.sample(bot));
            moves.include(variant.moves(bot));
            for (int opponent : bots) {
                winsAsFirst += variant.pairs().winsAsFirst(bot, opponent);
            }
        }
        return new Totals(sample, winsAsFirst, moves);
    }

    private WinRateRanks.Entry entry(int bot, Totals totals) {
        return new WinRateRanks.Entry(
                totals.sample.pairs(),
                totals.sample.interval(manifest.confidence()),
                totals.moves.isFlawless(),
                variants.stream().map(variant -> variant.isPlayedBy(bot)).toList());
    }

    private long[][] wonTwice() {
        long[][] matrix = new long[bots.length][bots.length];
        for (VariantTally variant : variants) {
            for (int a = 0; a < bots.length; a++) {
                for (int b = 0; b < bots.length; b++) {
                    matrix[a][b] += variant.pairs().wonTwice(bots[a], bots[b]);
                }
            }
        }
        return matrix;
    }

    private List<BradleyTerry.Wins> wins() {
        List<BradleyTerry.Wins> wins = new ArrayList<>();
        for (int a = 0; a < bots.length; a++) {
            for (int b = 0; b < a; b++) {
                double won = 0;
                double lost = 0;
                for (VariantTally variant : variants) {
                    Pairs pairs = variant.pairs().pairs(bots[a], bots[b]);
                    won += weight(variant) * pairs.wins();
                    lost += weight(variant) * (pairs.games() - pairs.wins());
                }
                if (won + lost > 0) {
                    wins.add(new BradleyTerry.Wins(a, b, won, lost));
                }
            }
        }
        return wins;
    }

    private double weight(VariantTally variant) {
        return variants.size() == 1 ? 1 : variant.weight();
    }

    private List<Ratings.Block> blocks() {
        List<Ratings.Block> blocks = new ArrayList<>();
        for (int block = 0; block < VariantTally.BLOCKS; block++) {
            double[] wins = new double[bots.length];
            double[] games = new double[bots.length];
            for (VariantTally variant : variants) {
                Ratings.Block part = variant.block(block);
                Arrays.setAll(wins, place -> wins[place] + weight(variant) * part.wins()[bots[place]]);
                Arrays.setAll(games, place -> games[place] + weight(variant) * part.games()[bots[place]]);
            }
            if (Arrays.stream(games).sum() > 0) {
                blocks.add(new Ratings.Block(wins, games));
            }
        }
        return blocks;
    }

    private String name(int place) {
        return manifest.entrants().get(bots[place]).name();
    }
}
