package org.nimarena.outside;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Game;
import org.nimarena.api.Variant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.process.ProcessPool;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;
import org.nimarena.referee.Trainee;
import org.nimarena.sandbox.Launch;
import org.nimarena.text.Registry;
import org.nimarena.text.Words;

/** A program that speaks the protocol. */
final class CommandBot implements LoadedBot {
    private final BotCommand command;
    private final ProcessPool pool;
    private final Launch launch;
    private final Consumer<String> warnings;
    private final Registry<Game> games;
    private final Greeting greeting;
    private final Origin.Command origin;
    private final Runnable releaseFiles;
    private final List<String> notes;
    private final byte @Nullable [] state;
    private String startFault = "";
    private final AtomicBoolean warnedOfSample = new AtomicBoolean();

    /** Starts it once, to hear which games it plays. That process then plays its first match. */
    CommandBot(
            BotCommand command,
            Origin.Command origin,
            ProcessPool pool,
            Launch launch,
            Runnable releaseFiles,
            Registry<Game> games,
            List<String> notes,
            Consumer<String> warnings) {
        this.notes = notes;
        this.releaseFiles = releaseFiles;
        this.games = games;
        this.command = command;
        this.origin = origin;
        this.pool = pool;
        this.launch = launch;
        this.warnings = warnings;
        this.state = null;
        this.greeting = greet(connect());
    }

    private CommandBot(CommandBot learner, byte[] state) {
        this.notes = learner.notes;
        this.releaseFiles = () -> {};
        this.games = learner.games;
        this.command = learner.command;
        this.origin = learner.origin;
        this.pool = learner.pool;
        this.launch = learner.launch.apart();
        this.warnings = learner.warnings;
        this.state = state;
        this.greeting = greet(connect());
    }

    @Override
    public String name() {
        return command.name();
    }

    @Override
    public String id() {
        return command.id();
    }

    @Override
    public String hash() {
        return command.hash();
    }

    @Override
    public Optional<Origin> origin() {
        return Optional.of(origin);
    }

    @Override
    public Supplier<Player> prepare(Variant variant) {
        declineUnlessItPlays(variant);
        return () -> player(connect(), variant);
    }

    @Override
    public LoadedBot knowing(byte[] saved) {
        return new CommandBot(this, saved);
    }

    /** One that failed to start has said nothing yet, and shows its fault when it is first asked. */
    @Override
    public Trainee train(Variant variant) {
        if (!greeting.learns() && startFault.isEmpty()) {
            throw new DeclinedException("it does not learn, or doesn't say 'learns' after 'ready'");
        }
        declineUnlessItPlays(variant);
        Connection connection = connect();
        return new CommandTrainee(
                connection,
                player(connection, variant),
                variant,
                origin.program().limits());
    }

    private Player player(Connection connection, Variant variant) {
        return new CommandPlayer(connection, variant, () -> warnOfSample(variant));
    }

    private void declineUnlessItPlays(Variant variant) {
        if (!greeting.plays(variant, games)) {
            throw new DeclinedException("it plays only " + Words.quote(String.join(", ", greeting.games())));
        }
    }

    @Override
    public void release() {
        pool.endIdle(launch);
        releaseFiles.run();
    }

    @Override
    public boolean remembers() {
        return !greeting.stateless();
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    public String startFault() {
        return startFault;
    }

    private Connection connect() {
        return new Connection(pool, launch, origin.program().limits(), state);
    }

    private Greeting greet(Connection connection) {
        try {
            Greeting said = Greeting.parse(connection.open());
            connection.keep();
            return said;
        } catch (Forfeit recursInItsGames) {
            startFault = recursInItsGames.reason();
            return Greeting.PLAIN;
        }
    }

    private void warnOfSample(Variant variant) {
        if (!warnedOfSample.getAndSet(true)) {
            warnings.accept(name() + " asked for the legal moves, but in " + variant.text()
                    + " they don't fit on a line; it gets a sample");
        }
    }
}
