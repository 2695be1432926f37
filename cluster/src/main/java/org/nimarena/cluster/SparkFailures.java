package org.nimarena.cluster;

import java.util.Objects;

/** Spark's exceptions, whose messages hold whole stack traces, as one line. */
final class SparkFailures {
    private static final int MAX_LENGTH = 400;

    private SparkFailures() {}

    static String headline(Throwable failure) {
        String line = Objects.requireNonNullElse(failure.getMessage(), "")
                .strip()
                .lines()
                .findFirst()
                .orElse(failure.toString());
        return line.length() > MAX_LENGTH ? line.substring(0, MAX_LENGTH) + "..." : line;
    }
}
