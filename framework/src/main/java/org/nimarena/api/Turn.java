package org.nimarena.api;

import java.time.Duration;
import java.util.Random;
import org.nimarena.random.SeededRandom;

/** What a bot is told when it is to move. */
public final class Turn {
    private final Variant variant;
    private final Position position;
    private final Random random;
    private final long deadline;

    private Turn(Variant variant, Position position, Random random, long deadline) {
        this.variant = variant;
        this.position = position;
        this.random = random;
        this.deadline = deadline;
    }

    /** A turn for a unit test, such as {@code Turn.of("nim", "3,5,7,9")}, with a fixed seed and a second to think. */
    public static Turn of(String variant, String position) {
        Variant rules = Variant.of(variant);
        return of(rules, rules.parsePosition(position), new SeededRandom(0), Duration.ofSeconds(1));
    }

    /** A turn with this much time left from now, as for a bot that asks another. */
    public static Turn of(Variant variant, Position position, Random random, Duration timeLeft) {
        return of(variant, position, random, System.nanoTime() + timeLeft.toNanos());
    }

    /** A turn whose time runs out when {@link System#nanoTime()} reaches the deadline. */
    public static Turn of(Variant variant, Position position, Random random, long deadline) {
        return new Turn(variant, position, random, deadline);
    }

    /** The rules of this game. */
    public Variant variant() {
        return variant;
    }

    /** The position to move in. */
    public Position position() {
        return position;
    }

    /** This game's seeded generator. A bot that draws from nothing else plays the same games for the same seed. */
    public Random random() {
        return random;
    }

    /** The time left for this move, never below zero. */
    public Duration timeLeft() {
        return Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
    }
}
