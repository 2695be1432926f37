package org.nimarena.league.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.nimarena.packing.ProductZip;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** A league's SQLite file. One connection does all of a process's writing. */
public final class Database implements AutoCloseable {
    /** The script {@code N.sql} takes a file from the version before to version N. */
    static final int FORMAT_VERSION = 2;

    private final Jdbi jdbi;
    private final Handle handle;

    /** What takes back the open transaction's changes outside the file, the last first. */
    private final Deque<Runnable> undoing = new ArrayDeque<>();

    Database(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enforceForeignKeys(true);
        config.setBusyTimeout(10_000);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE); // A grading in a terminal writes too.
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + file.toUri());
        jdbi = Jdbi.create(source);
        handle = jdbi.open();
    }

    /** 0 for a new file. */
    int format() {
        return with(
                held -> held.createQuery("PRAGMA user_version").mapTo(int.class).one());
    }

    /** Brings the file up to date, wholly or not at all. {@code rest} runs after the scripts. */
    void migrate(Runnable rest) {
        atomically(() -> {
            IntStream.rangeClosed(format() + 1, FORMAT_VERSION)
                    .forEach(version -> handle.createScript(script(version)).executeAsSeparateStatements());
            rest.run();
            handle.execute("PRAGMA user_version = " + FORMAT_VERSION);
        });
    }

    /** Nothing that is written from now on outlasts {@link #close}. */
    synchronized void beginTrial() {
        handle.begin();
    }

    private static String script(int version) {
        try {
            return ProductZip.resource(Database.class, version + ".sql");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For short work, while everybody else waits. */
    synchronized <T> T with(Function<Handle, T> work) {
        return work.apply(handle);
    }

    void execute(String sql, @Nullable Object... arguments) {
        with(held -> held.execute(sql, arguments));
    }

    /** For a long read, which holds up nobody. */
    void aside(Consumer<Handle> work) {
        jdbi.useHandle(work::accept);
    }

    /** All of the work is on the disk when this returns, or none of it. */
    public void atomically(Runnable work) {
        inTransaction(() -> {
            work.run();
            return true;
        });
    }

    /** The same, for work that gives a result. Inside another transaction it is a part of that. */
    public synchronized <T> T inTransaction(Supplier<T> work) {
        if (handle.isInTransaction()) {
            return work.get();
        }
        try {
            T result = handle.inTransaction(same -> work.get());
            undoing.clear();
            return result;
        } finally {
            while (!undoing.isEmpty()) {
                undoing.pop().run();
            }
        }
    }

    /** Call it in a transaction, for what that changes in memory or in another file. The undoing must not throw. */
    public synchronized void onRollback(Runnable undo) {
        undoing.push(undo);
    }

    /** One of the whole course. */
    public Optional<String> property(String name) {
        return with(held -> held.select("SELECT value FROM properties WHERE name = ?", name)
                .mapTo(String.class)
                .findOne());
    }

    /** Writes nothing if nothing changes, so that a league on a full disk still starts. */
    public synchronized void setProperty(String name, String value) {
        if (!property(name).equals(Optional.of(value))) {
            execute("REPLACE INTO properties VALUES (?, ?)", name, value);
        }
    }

    @Override
    public synchronized void close() {
        if (handle.isInTransaction()) {
            handle.rollback();
        }
        handle.close();
    }
}
