package org.nimarena.check;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;

/**
 * One named thing that a bot must do.
 *
 * @param detail what was seen, in a line; for a compile error, in several
 */
public record Step(String name, Status status, String detail) {
    static final String COMPILES = "compiles";
    static final String LOADS = "loads";
    static final String LEGAL = "plays legally";
    static final String IN_TIME = "in time";
    static final String REPEATABLE = "repeatably";

    private static final List<String> NAMES = List.of(COMPILES, LOADS, LEGAL, IN_TIME, REPEATABLE);

    /** How it went. */
    public enum Status {
        @JsonProperty("ok")
        OK,
        @JsonProperty("failed")
        FAILED,
        @JsonProperty("skipped")
        SKIPPED
    }

    static Step ok(String name, String detail) {
        return new Step(name, Status.OK, detail);
    }

    static Step failed(String name, String detail) {
        return new Step(name, Status.FAILED, detail);
    }

    /** Every step in order: those given, and the others as skipped. */
    static List<Step> all(Step... taken) {
        return NAMES.stream()
                .map(name -> Stream.of(taken)
                        .filter(step -> step.name.equals(name))
                        .findFirst()
                        .orElse(new Step(name, Status.SKIPPED, "")))
                .toList();
    }
}
