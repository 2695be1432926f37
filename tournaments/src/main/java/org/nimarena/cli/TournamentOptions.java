package org.nimarena.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.config.Draft;
import org.nimarena.console.Feedback;
import org.nimarena.run.Cluster;
import org.nimarena.run.MatchExecutor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of the commands that play a tournament into a run folder. */
final class TournamentOptions {
    @Option(
            names = "--bot",
            paramLabel = "BOT",
            description =
                    "A built-in bot such as mcts:simulations=500; a .java, .py or .js file, a folder, zip or jar; or exec:COMMAND. Repeatable.")
    List<String> bots = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games for each pairing and variant (default: 100 to run, 20 to grade).")
    @Nullable
    String games;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "round-robin (default), or gauntlet: the first bot against the rest.")
    @Nullable
    String format;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder for the results (default: a new one under runs/).")
    @Nullable
    String out;

    @Option(names = "--resume", description = "Go on with the run in --out.")
    boolean resume;

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "The heading of the pages; to grade, also the gradebook's column.")
    @Nullable
    String title;

    @Option(names = "--confidence", paramLabel = "LEVEL", description = "The level of the intervals (default: 95%%).")
    @Nullable
    String confidence;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Play the matches on Apache Spark: spark://HOST:PORT, or local[N].")
    @Nullable
    String spark;

    @Mixin
    PlayOptions play = new PlayOptions();

    /** Puts the flags that were given into the draft, over what it has. */
    Draft applyTo(Draft draft) {
        return play.applyTo(draft)
                .flags("bots", "--bot", bots)
                .flag("games", games)
                .flag("format", format)
                .flag("out", out)
                .flag("title", title)
                .flag("confidence", confidence);
    }

    MatchExecutor executor(Feedback feedback) {
        return Cluster.executor(spark, feedback);
    }
}
