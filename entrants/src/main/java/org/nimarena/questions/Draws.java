package org.nimarena.questions;

import java.util.random.RandomGenerator;
import org.nimarena.random.SeededRandom;

/** Draws as {@link SeededRandom} does. That is the one place where a playout can be counted, and cut short. */
final class Draws implements RandomGenerator {
    private final SeededRandom random;
    private final Answer answer;
    private long count;

    Draws(long seed, Answer answer) {
        this.random = new SeededRandom(seed);
        this.answer = answer;
    }

    long count() {
        return count;
    }

    private SeededRandom next() {
        answer.stopIfAbandoned();
        count++;
        return random;
    }

    @Override
    public long nextLong() {
        return next().nextLong();
    }

    @Override
    public long nextLong(long bound) {
        return next().nextLong(bound);
    }

    @Override
    public int nextInt(int bound) {
        return next().nextInt(bound);
    }

    @Override
    public double nextDouble() {
        return next().nextDouble();
    }
}
