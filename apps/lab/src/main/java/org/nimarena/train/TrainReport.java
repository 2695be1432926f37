package org.nimarena.train;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.nimarena.bench.Sampling;
import org.nimarena.bench.Yardstick.Score;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.files.ContentHash;
import org.nimarena.records.BotHashMigration;
import org.nimarena.records.BotNameMigration;
import org.nimarena.records.StoredFormat;
import org.nimarena.stats.Interval;

/**
 * The content of {@code train.json}: what a training began with, and its checkpoints so far.
 *
 * @param opponent empty for self-play
 * @param positions how many winnable ones are asked at a checkpoint
 * @param chanceRate the share of those in which a random mover would keep the win
 * @param testGames how many a frozen copy plays against {@code optimal} at a checkpoint
 * @param fingerprints of the learner, the opponent and the plug-ins, which must be the same when it resumes
 */
public record TrainReport(
        int formatVersion,
        String bot,
        String variant,
        String opponent,
        long seed,
        int positions,
        double chanceRate,
        int testGames,
        Map<String, Object> settings,
        Fingerprints fingerprints,
        List<Checkpoint> checkpoints) {
    static final int FORMAT_VERSION = 2;

    /** {@code now} has today's bots by the names of their fingerprints. Those of Java bots migrate as in {@link BotHashMigration}. */
    static StoredFormat<TrainReport> format(Map<String, Entrant> now, Consumer<String> notes) {
        return StoredFormat.of(TrainReport.class, FORMAT_VERSION, tree -> {
            new BotNameMigration(tree.at("/fingerprints/plugins"), tree.arrayNode())
                    .apply(tree.path("settings"), "against");
            Sampling.migrate(tree.path("settings"));
            now.forEach((role, bot) -> {
                String today = Fingerprints.of(bot.bot());
                if (bot.id().matches("(trained:)?java:.*")
                        && tree.required("fingerprints") instanceof ObjectNode stored
                        && !today.equals(stored.path(role).asText())) {
                    stored.put(role, today);
                    notes.accept(BotHashMigration.warning("the " + role));
                }
            });
        });
    }

    /** Each changes when the files or the options do. */
    public record Fingerprints(String learner, String opponent, String plugins) {
        static String of(LoadedBot bot) {
            return ContentHash.ofAll(Stream.of(bot.id(), bot.hash()));
        }
    }

    /** The means over the repeats after so many games each, and each repeat's own score. */
    public record Checkpoint(int games, double accuracy, double winRate, List<Score> repeats) {
        static Checkpoint of(int games, List<Score> repeats) {
            return new Checkpoint(
                    games,
                    repeats.stream().mapToDouble(Score::accuracy).average().orElseThrow(),
                    repeats.stream().mapToDouble(Score::winRate).average().orElseThrow(),
                    repeats);
        }

        /** From the lowest repeat to the highest. */
        public Interval range(ToDoubleFunction<Score> measure) {
            DoubleSummaryStatistics all = repeats.stream().mapToDouble(measure).summaryStatistics();
            return new Interval(all.getMin(), all.getMax());
        }
    }

    TrainReport with(List<Checkpoint> others) {
        return new TrainReport(
                formatVersion,
                bot,
                variant,
                opponent,
                seed,
                positions,
                chanceRate,
                testGames,
                settings,
                fingerprints,
                List.copyOf(others));
    }

    /** The games played up to the last checkpoint; empty before the first. */
    OptionalInt played() {
        return checkpoints.stream().mapToInt(Checkpoint::games).max();
    }

    public int repeats() {
        return checkpoints.get(0).repeats().size();
    }
}
