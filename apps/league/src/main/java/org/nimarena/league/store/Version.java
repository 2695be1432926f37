package org.nimarena.league.store;

import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One upload, and what its check found.
 *
 * @param number grows with each upload to the league
 * @param id what its owner knows it by, and the name of its folder
 * @param file empty for a bot of the instructor's
 * @param reason why it was rejected, or what to know about its mark
 * @param bot the id of the bot in it that earned the mark
 * @param late whether it came after its team's deadline
 * @param seed what it is graded on, if it came after marks were published
 */
public record Version(
        long number,
        String id,
        long team,
        String file,
        Instant uploaded,
        State state,
        boolean withdrawn,
        String reason,
        @Nullable Double score,
        String bot,
        boolean late,
        @Nullable Long seed) {
    /** By practice mark; one that has none comes first. */
    public static final Comparator<Version> BY_MARK =
            Comparator.comparingDouble(version -> Objects.requireNonNullElse(version.score(), -1.0));

    /** How its check went. */
    public enum State {
        UNCHECKED,
        ACCEPTED,
        REJECTED
    }

    /** What the version with this number is called in its stored games. */
    public static String entrant(long number) {
        return "v" + number;
    }

    /** Whether it may take a rank. */
    public boolean competes() {
        return state == State.ACCEPTED && !withdrawn && !late;
    }

    public boolean isHouse() {
        return file.isEmpty();
    }
}
