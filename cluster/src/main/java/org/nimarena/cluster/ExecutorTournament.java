package org.nimarena.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.Semaphore;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.files.FileErrors;
import org.nimarena.loading.BotLoader;
import org.nimarena.process.TempFolder;
import org.nimarena.progress.ProgressListener;
import org.nimarena.referee.Isolation;
import org.nimarena.run.Tournament;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;

/** An executor's copy of a tournament, with the loader whose processes all its tasks share. */
final class ExecutorTournament implements AutoCloseable {
    private final String host;
    private final Set<String> warnings = new CopyOnWriteArraySet<>();
    private final TempFolder files;
    private final BotLoader loader;
    private final Tournament tournament;
    private final Semaphore tables;

    /**
     * Unpacks a shipment and enters its bots.
     *
     * @throws IOException or {@link IllegalArgumentException} if this machine can't play it as the driver would
     */
    ExecutorTournament(Shipment shipment, String host) throws IOException {
        this.host = host;
        files = new TempFolder();
        Path folder = files.path();
        BotLoader opened = null;
        try {
            Settings settings = shipment.unpackSettings(folder);
            opened = settings.openLoader(
                    settings.confinement().showingOnly(shipment.shown()), ProgressListener.notesOnly(warnings::add));
            checkSolverBudget(opened, shipment);
            tournament = Tournament.of(settings, opened, enter(shipment, opened, folder), ProgressListener.SILENT);
            checkNobodyDroppedOut(tournament, shipment);
        } catch (IOException | RuntimeException e) {
            Optional.ofNullable(opened).ifPresent(BotLoader::close);
            files.close();
            throw e;
        }
        loader = opened;
        tables = new Semaphore(loader.maxMatchesAtOnce(), true);
    }

    private static List<Entrant> enter(Shipment shipment, BotLoader loader, Path folder) throws IOException {
        List<Entrant> entrants = new ArrayList<>();
        for (Shipment.Member member : shipment.field()) {
            try {
                LoadedBot bot = member.bot().enter(loader, folder.resolve("bot" + entrants.size()));
                entrants.add(new Entrant(member.name(), member.id(), bot));
            } catch (IOException e) {
                throw new IOException(member.name() + ": " + FileErrors.describe(e), e);
            } catch (IllegalArgumentException e) {
                throw new BadInputException(member.name(), e);
            }
        }
        return entrants;
    }

    private static void checkSolverBudget(BotLoader loader, Shipment shipment) throws IOException {
        if (loader.catalog().solvers().budget().bytes() < shipment.solverBudget()) {
            throw new IOException("its heap is too small for the solver to know what it knows on the driver;"
                    + " set spark.executor.memory to " + (Contexts.heapFor(shipment.solverBudget()) >> 20) + "m");
        }
    }

    private static void checkNobodyDroppedOut(Tournament tournament, Shipment shipment) throws IOException {
        for (int index = 0; index < shipment.field().size(); index++) {
            Shipment.Member member = shipment.field().get(index);
            if (!Shipment.variantsOf(tournament, index).containsAll(member.variants())) {
                throw new IOException(member.name() + " declines a variant there that it accepts on the driver");
            }
        }
    }

    /** Waits while the executor's memory, or {@code max-processes}, allows no further match. */
    Reply.Played play(Batch batch) throws IOException, InterruptedException {
        tables.acquire();
        try {
            long start = System.nanoTime();
            PackedGames.Writer games = new PackedGames.Writer();
            int played = 0;
            Duration took;
            do {
                games.add(batch.orders().get(played++).play(tournament));
                took = Duration.ofNanos(System.nanoTime() - start);
                if (Thread.interrupted()) {
                    throw new InterruptedException(); // A bot in this JVM may have been cut short, through no fault of
                    // its own.
                }
            } while (played < batch.orders().size()
                    && took.compareTo(Batch.TIME) < 0
                    && games.size() < Batch.MAX_BYTES);
            boolean lackedSandbox = loader.isolation() == Isolation.PROCESS;
            return new Reply.Played(played, games.finish(), took, host, lackedSandbox, List.copyOf(warnings));
        } finally {
            tables.release();
        }
    }

    @Override
    public void close() {
        loader.close();
        files.close();
    }
}
