package org.nimarena.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaSparkContext;
import org.nimarena.console.Feedback;
import org.nimarena.records.GameRecord;
import org.nimarena.run.MatchExecutor;
import org.nimarena.run.Tournament;
import org.nimarena.schedule.Match;

/** Plays a tournament's matches as one Spark application. */
final class SparkExecutor implements MatchExecutor {
    private final Master master;
    private final Feedback feedback;

    SparkExecutor(Master master, Feedback feedback) {
        this.master = master;
        this.feedback = feedback;
    }

    @Override
    public void play(Tournament tournament, Iterator<Match> matches, Consumer<List<GameRecord>> results)
            throws InterruptedException {
        if (!matches.hasNext()) {
            return;
        }
        try {
            Shipment shipment = Shipment.of(tournament);
            try (JavaSparkContext spark =
                    Contexts.start(master, tournament.settings().title(), shipment.solverBudget())) {
                new Dispatcher(spark, spark.broadcast(shipment), tournament, results, feedback)
                        .drain(new Backlog(matches));
            } finally {
                Outposts.close(shipment.run()); // Under a local master, this JVM was the executor.
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
