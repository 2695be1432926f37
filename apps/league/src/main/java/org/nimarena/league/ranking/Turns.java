package org.nimarena.league.ranking;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.nimarena.progress.Cancellation;

/**
 * Shares the league's threads among its checks: those that have had the fewest turns go first, and of those the oldest.
 * A check asks before each move whether it may go on. It doesn't wait for the one that it displaces, which may be in a
 * long move or in its compiler.
 */
final class Turns {
    private static final long TURN_NANOS = Duration.ofSeconds(2).toNanos();

    /** After so many turns a check leaves half of the threads to games that are waiting. */
    private static final int TURNS_OF_A_SLOW_CHECK = 5;

    /** After so many turns a check may have to begin again later, once, if memory has no room for a new one. */
    private static final int TURNS_BEFORE_DISPLACEMENT = 3;

    private static final long RECHECK_MILLIS = 100;

    private final int threads;
    private final IntSupplier room;
    private final LongSupplier nanoTime;
    private final Runnable onChange;
    private final List<Place> places = new ArrayList<>();
    private boolean gamesWait;
    private int lent;

    /**
     * @param room how many checks may have begun at once, since each keeps its bot in memory
     * @param onChange hears that a thread may have come free
     */
    Turns(int threads, IntSupplier room, LongSupplier nanoTime, Runnable onChange) {
        this.threads = threads;
        this.room = room;
        this.nanoTime = nanoTime;
        this.onChange = onChange;
    }

    /** Tells a check to let go of its bot and begin again. It keeps its place. */
    static final class Displaced extends RuntimeException {}

    /** One check's place in the queue. */
    final class Place implements AutoCloseable {
        private final long version;
        private volatile boolean begun;
        private boolean displaced;
        private boolean working;
        private long workingSince;
        private long nanos;

        private Place(long version) {
            this.version = version;
        }

        boolean hasBegun() {
            return begun;
        }

        /** Returns when it is this check's turn. */
        void await() {
            synchronized (Turns.this) {
                try {
                    while (!goesOn()) {
                        Turns.this.wait(RECHECK_MILLIS);
                    }
                } catch (InterruptedException e) {
                    throw Cancellation.interrupted();
                }
            }
        }

        /** Whether it is this check's turn. Its time runs from a yes to the next no. It may be {@link Displaced}. */
        boolean goesOn() {
            synchronized (Turns.this) {
                long now = nanoTime.getAsLong();
                boolean makesRoom = toDisplace(now).equals(Optional.of(this));
                boolean due = !makesRoom && due(now).contains(this);
                if (working && !due) {
                    onChange.run();
                }
                nanos = nanos(now);
                workingSince = now;
                working = due;
                begun |= due;
                if (makesRoom) {
                    begun = false;
                    displaced = true;
                    throw new Displaced();
                }
                return due;
            }
        }

        @Override
        public void close() {
            synchronized (Turns.this) {
                places.remove(this);
                Turns.this.notifyAll();
            }
            onChange.run();
        }

        private long nanos(long now) {
            return nanos + (working ? now - workingSince : 0);
        }

        private long turns(long now) {
            return nanos(now) / TURN_NANOS;
        }
    }

    synchronized Place join(long version) {
        Place place = new Place(version);
        places.add(place);
        return place;
    }

    /** How many threads the checks leave for games. Ask whenever it may have changed whether there are any to play. */
    synchronized int leftForGames(boolean waiting) {
        gamesWait = waiting;
        return available() - due(nanoTime.getAsLong()).size();
    }

    /** Takes threads away for other work, or with a negative count gives them back. The last one is only ever shared. */
    void lend(int count) {
        synchronized (this) {
            lent += count;
            notifyAll();
        }
        onChange.run();
    }

    private int available() {
        return Math.max(1, threads - lent);
    }

    private long freeRoom() {
        return room.getAsInt() - places.stream().filter(Place::hasBegun).count();
    }

    /** The one that loses the least. */
    private Optional<Place> toDisplace(long now) {
        return freeRoom() > 0 || places.stream().allMatch(place -> place.begun || place.displaced)
                ? Optional.empty()
                : places.stream()
                        .filter(place ->
                                place.begun && !place.displaced && place.turns(now) >= TURNS_BEFORE_DISPLACEMENT)
                        .min(Comparator.comparingLong(place -> place.nanos(now)));
    }

    private List<Place> due(long now) {
        places.sort(
                Comparator.comparingLong((Place place) -> place.turns(now)).thenComparingLong(place -> place.version));
        long free = freeRoom();
        // Those that can't be displaced again leave room for one that can.
        long freeForDisplaced = Math.max(1, room.getAsInt() - 1)
                - places.stream()
                        .filter(place -> place.begun && place.displaced)
                        .count();
        List<Place> due = new ArrayList<>();
        for (Place place : places) {
            boolean yields = gamesWait && place.turns(now) >= TURNS_OF_A_SLOW_CHECK;
            if (due.size() < (yields ? Math.max(1, available() / 2) : available())
                    && (place.begun || ((!place.displaced || freeForDisplaced-- > 0) && free-- > 0))) {
                due.add(place);
            }
        }
        return due;
    }
}
