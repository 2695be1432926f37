package org.nimarena.bench;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nimarena.records.Declined;
import org.nimarena.text.Words;

/**
 * The content of {@code bench.json}.
 *
 * @param sample how the positions were drawn, as {@link Sampling} has it
 * @param moveTime that of every bot for which no sweep or entry sets another, as a setting has it
 * @param command the words after the program's name that repeat the benchmark
 * @param machines each that measured some of it; a folder of format 1 recorded none
 * @param newerBots whether it went on under a release whose built-in bots play differently
 */
public record BenchReport(
        int formatVersion,
        long seed,
        double confidence,
        String sample,
        String moveTime,
        List<String> command,
        List<Machine> machines,
        List<BenchVariant> variants,
        List<Measurement> measurements,
        List<Declined> declined,
        boolean newerBots) {
    public static final int FORMAT_VERSION = 1;

    public List<Measurement> measurementsOn(BenchVariant variant) {
        return measurements.stream()
                .filter(measurement -> measurement.variant().equals(variant.variant()))
                .toList();
    }

    /** Who is ahead on the variant: a sentence for each curve at its largest budget, or for each point of a lone curve. */
    public List<String> verdictsOn(BenchVariant variant) {
        boolean lone = measurementsOn(variant).stream()
                        .map(Measurement::series)
                        .distinct()
                        .count()
                == 1;
        Map<String, String> verdicts = new LinkedHashMap<>();
        measurementsOn(variant).stream()
                .sorted(Comparator.comparing(Measurement::budget, Comparator.nullsLast(Comparator.naturalOrder())))
                .forEachOrdered(row -> {
                    Difference difference = row.difference();
                    if (difference != null) {
                        verdicts.put(lone ? row.bot() : row.series(), difference.sentence(row.bot(), confidence));
                    }
                });
        return List.copyOf(verdicts.values());
    }

    /** A sentence for each thing that the figures can't show. */
    public List<String> warnings() {
        String mixed =
                "This benchmark went on under a newer release, whose built-in bots may play differently. Some figures are of the older bots.";
        return Stream.concat(newerBots ? Stream.of(mixed) : Stream.empty(), faults().stream())
                .toList();
    }

    /** A sentence for each measurement that faults held down. */
    public List<String> faults() {
        return measurements.stream()
                .filter(measurement -> measurement.forfeits() > 0)
                .map(measurement -> measurement.bot() + " had " + Words.count(measurement.forfeits(), "forfeit")
                        + " on " + measurement.variant() + ", in "
                        + Words.count(measurement.positionForfeits(), "position")
                        + " and " + Words.count(measurement.gameForfeits(), "game") + "; the first was "
                        + measurement.firstFault())
                .toList();
    }
}
