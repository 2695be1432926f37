package org.nimarena.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.nimarena.host.Janitor;
import org.nimarena.sandbox.Programs;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times methods with JMH, and whole processes by the wall clock. */
final class Stopwatch {
    private final Path project;
    private final Path scratch;
    private final Map<String, Double> rates = new HashMap<>();

    Stopwatch(Path project, Path scratch) {
        this.project = project;
        this.scratch = scratch;
    }

    Path xorBot() {
        return example("bots/XorBot.java");
    }

    Path example(String path) {
        return project.resolve("examples").resolve(path);
    }

    private Path product() {
        return project.resolve("tournaments/target/nimarena.jar");
    }

    Path scratch() {
        return scratch;
    }

    /** Operations a second of the benchmark method with this name. */
    double rate(String method) {
        return rates.computeIfAbsent(method, name -> {
            try {
                return new Runner(new OptionsBuilder()
                                .include("\\." + name + "$")
                                .forks(2)
                                .jvmArgs("-D" + PipeBenchmarks.BOT + "=" + xorBot())
                                .warmupIterations(4)
                                .warmupTime(TimeValue.seconds(1))
                                .measurementIterations(4)
                                .measurementTime(TimeValue.seconds(1))
                                .shouldFailOnError(true)
                                .verbosity(VerboseMode.SILENT)
                                .build())
                        .runSingle()
                        .getPrimaryResult()
                        .getScore();
            } catch (RunnerException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    /** Seconds that the jar takes for these space-separated words and then the paths. Whatever it wrote to "out" is deleted. */
    double nimarena(List<String> jvmFlags, String words, Path... paths) {
        List<String> arguments = new ArrayList<>(jvmFlags);
        Collections.addAll(arguments, "-jar", product().toString());
        Collections.addAll(arguments, words.split(" "));
        Stream.of(paths).map(Path::toString).forEach(arguments::add);
        try {
            return java(arguments);
        } finally {
            Janitor.delete(scratch.resolve("out"));
        }
    }

    /** The processor time that the jar and all its children take for these words, as last seen before each ended. */
    double processorSeconds(String words) throws IOException {
        Process jar = start(words);
        Map<ProcessHandle, Duration> seen = new HashMap<>();
        while (jar.isAlive()) {
            Stream.concat(Stream.of(jar.toHandle()), jar.descendants())
                    .forEach(process -> process.info().totalCpuDuration().ifPresent(time -> seen.put(process, time)));
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
        if (jar.exitValue() != 0) {
            throw new IllegalStateException(words + " exited with " + jar.exitValue());
        }
        return seen.values().stream().mapToLong(Duration::toNanos).sum() / 1e9;
    }

    /** Starts the jar with these space-separated words. The caller ends it. */
    Process start(String words) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Programs.java().toString(), "-jar", product().toString()));
        Collections.addAll(command, words.split(" "));
        return new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectError(Redirect.INHERIT)
                .start();
    }

    /** Seconds that a JVM with these arguments takes. */
    double java(List<String> arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(arguments);
        return seconds(command);
    }

    /** Seconds that a command takes. */
    double seconds(List<String> command) {
        Path log = scratch.resolve("log.txt");
        try {
            long started = System.nanoTime();
            int status = new ProcessBuilder(command)
                    .directory(scratch.toFile())
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(log.toFile())
                    .start()
                    .waitFor();
            double seconds = (System.nanoTime() - started) / 1e9;
            if (status != 0) {
                throw new IllegalStateException(command + " exited with " + status + ": " + Files.readString(log));
            }
            return seconds;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    static double median(int times, DoubleSupplier measurement) {
        return DoubleStream.generate(measurement).limit(times).sorted().toArray()[times / 2];
    }
}
