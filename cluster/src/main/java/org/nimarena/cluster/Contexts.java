package org.nimarena.cluster;

import java.io.IOException;
import java.lang.ref.Reference;
import java.net.URISyntaxException;
import java.util.stream.Stream;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.nimarena.run.Cluster;

/** Starts Spark, with defaults that suit a tournament wherever the user's own {@code spark.*} settings are silent. */
final class Contexts {
    private static final long LEAST_HEAP = 1L << 30;

    /** A solver may use a third of the heap, and the JVM keeps some for itself. */
    private static final int HEAPS_PER_BUDGET = 4;

    private Contexts() {}

    static JavaSparkContext start(Master master, String title, long solverBudget) throws IOException {
        quietLogging();
        SparkConf conf = new SparkConf()
                .setMaster(master.url())
                // Kryo can't make records.
                .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer")
                .setIfMissing("spark.app.name", title)
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.ui.retainedJobs", "100")
                .setIfMissing("spark.ui.retainedStages", "100")
                .setIfMissing("spark.executor.memory", (heapFor(solverBudget) >> 20) + "m");
        if (master.isOnThisMachine()) {
            conf.setIfMissing("spark.driver.host", "127.0.0.1");
        }
        try {
            JavaSparkContext context = new JavaSparkContext(conf);
            // What setInterruptOnCancel does, which Spark 3.3 lacks.
            context.setLocalProperty("spark.job.interruptOnCancel", "true");
            if (!master.isLocal() && !Cluster.isSubmitted()) {
                context.addJar(ownJar());
            }
            return context;
        } catch (Exception e) { // Scala throws checked exceptions undeclared.
            throw new IOException(
                    "Spark could not start on " + master.url() + " (" + SparkFailures.headline(e)
                            + "); check that this is the master's own port, not its web page's, and that it runs Spark "
                            + org.apache.spark.package$.MODULE$.SPARK_VERSION(),
                    e);
        }
    }

    static long heapFor(long solverBudget) {
        return Math.max(LEAST_HEAP, HEAPS_PER_BUDGET * solverBudget);
    }

    private static void quietLogging() {
        if (Stream.of("spark.log.level", "log4j2.configurationFile", "log4j.configurationFile")
                .allMatch(key -> System.getProperty(key) == null)) {
            // Log4j holds its context weakly until a logger exists, and a new one would have lost the level.
            LoggerContext logging = LoggerContext.getContext(false);
            try {
                Configurator.setAllLevels(LogManager.ROOT_LOGGER_NAME, Level.OFF);
                // Spark may load a profile of its own when it first logs, so have that over with.
                new SparkConf(false).log();
                Configurator.setAllLevels(LogManager.ROOT_LOGGER_NAME, Level.OFF);
            } finally {
                Reference.reachabilityFence(logging);
            }
        }
    }

    private static String ownJar() throws URISyntaxException {
        return Contexts.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()
                .toString();
    }
}
