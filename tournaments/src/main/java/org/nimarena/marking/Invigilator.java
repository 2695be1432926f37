package org.nimarena.marking;

import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.nimarena.api.Ending;
import org.nimarena.records.GameRecord;

/** Lets marking games run side by side, but replays one that ends in a timeout while no other is under way. */
final class Invigilator {
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);
    private final BooleanSupplier stopRequested;

    Invigilator(BooleanSupplier stopRequested) {
        this.stopRequested = stopRequested;
    }

    /**
     * The game that counts.
     *
     * @throws CancellationException once a stop is asked for, since the stop itself may have spoilt the game
     */
    GameRecord play(Supplier<GameRecord> game) {
        GameRecord first = holding(machine.readLock(), game);
        return first.ending() == Ending.TIMEOUT ? holding(machine.writeLock(), game) : first;
    }

    private GameRecord holding(Lock lock, Supplier<GameRecord> game) {
        lock.lock();
        try {
            refuseIfStopping();
            GameRecord played = game.get();
            refuseIfStopping();
            return played;
        } finally {
            lock.unlock();
        }
    }

    private void refuseIfStopping() {
        if (stopRequested.getAsBoolean()) {
            throw new CancellationException("the marking was stopped");
        }
    }
}
