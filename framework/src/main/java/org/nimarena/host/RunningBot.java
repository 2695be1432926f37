package org.nimarena.host;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Ending;
import org.nimarena.api.Learner;
import org.nimarena.api.Move;
import org.nimarena.api.Options;
import org.nimarena.api.PileBot;
import org.nimarena.api.Position;
import org.nimarena.api.Setup;
import org.nimarena.api.Turn;
import org.nimarena.api.Variant;
import org.nimarena.random.SeededRandom;
import org.nimarena.referee.Forfeit;
import org.nimarena.text.Spec;

/**
 * An outside bot in a class loader of its own, so that its static state ends when this is closed. A child JVM and a
 * trusting referee both run bots through this class, which is why they play the same games.
 */
public final class RunningBot implements AutoCloseable {
    private final String className;
    private final String options;
    private final URLClassLoader loader;
    private final Runnable makeRoom;
    private final Random random = new SeededRandom(0);
    private @Nullable Supplier<Bot> bots;
    private boolean introduced;
    private byte @Nullable [] state;
    private @Nullable Learner trainee;
    private @Nullable CurrentGame game;

    private record CurrentGame(Variant variant, Bot bot) {}

    private interface BotCode<T> {
        T run() throws ReflectiveOperationException, IOException, Forfeit;
    }

    /** Runs none of the bot's code yet. {@code makeRoom} runs when the bot throws, and may free memory for describing it. */
    public RunningBot(BotClass botClass, ClassLoader parent, Runnable makeRoom) {
        this.className = botClass.name();
        this.options = botClass.options();
        this.loader = BotClass.loader(botClass.jars(), parent);
        this.makeRoom = makeRoom;
    }

    /** Has the bot, which must be a learner, load this state before it is first asked to play. Null is for none. */
    public RunningBot knowing(byte @Nullable [] saved) {
        state = saved;
        return this;
    }

    /** The name that the bot gives itself; empty if it gives none. */
    public String name() throws Forfeit {
        return guarded(() -> {
            Object service = construct();
            String name = service instanceof BotFactory factory ? factory.name() : ((Bot) service).name();
            return Objects.requireNonNullElse(name, "");
        });
    }

    /** What the bot declares, and what it makes of the options that it was given. */
    public CheckedOptions options() throws Forfeit {
        return guarded(() ->
                CheckedOptions.of(construct() instanceof BotFactory factory ? factory.options() : List.of(), options));
    }

    /** Why the bot sits the variant out; empty if it plays. */
    public String declines(Variant variant) throws Forfeit {
        return guarded(() -> {
            try {
                Bot bot = newBot(variant);
                return bot.plays(variant) ? "" : declinedBy(bot.getClass());
            } catch (DeclinedException declined) {
                String reason = declined.getMessage();
                return reason == null || reason.isBlank() ? declinedBy(Bot.class) : reason;
            }
        });
    }

    /** The reason for a bot whose {@code plays} says no. */
    public static String declinedBy(Class<?> type) {
        return PileBot.class.isAssignableFrom(type) && !overrides(type, "plays", Variant.class)
                ? "it plays only games of piles"
                : "it does not play this variant";
    }

    /** Whether the class has its own version of one of the API's default methods. Runs none of its code. */
    public static boolean overrides(Class<?> type, String method, Class<?>... parameters) {
        try {
            Class<?> owner = type.getMethod(method, parameters).getDeclaringClass();
            return owner != Bot.class && owner != PileBot.class && owner != BotFactory.class;
        } catch (NoSuchMethodException | LinkageError unknown) {
            return true;
        }
    }

    /** Makes the bot for a new game. Every game until {@link #close} is of the same variant. */
    public void begin(Variant variant, long seed) throws Forfeit {
        random.setSeed(seed);
        game = new CurrentGame(variant, guarded(() -> introduced ? newBot(variant) : firstBot(variant)));
    }

    /** From now on one learner plays every game, and explores. Asking again changes nothing. */
    public void train(Variant variant) throws Forfeit {
        if (trainee == null) {
            Learner learner = guarded(() -> learner(construct(), variant));
            Bot exploring = learner::explore;
            bots = () -> exploring;
            trainee = learner;
        }
    }

    public void learn(List<Learner.Step> steps) throws Forfeit {
        guarded(() -> {
            Objects.requireNonNull(trainee).learn(steps);
            return steps;
        });
    }

    public byte[] save() throws Forfeit {
        return guarded(() -> {
            ByteArrayOutputStream saved = new ByteArrayOutputStream();
            Objects.requireNonNull(trainee).save(saved);
            return saved.toByteArray();
        });
    }

    /** Whether the bot of this game does anything with the result. */
    boolean hearsResult() {
        return overrides(Objects.requireNonNull(game).bot().getClass(), "gameOver", boolean.class, Ending.class);
    }

    /** A legal move. It is checked here because a bot can make a kind of move whose text alone would pass. */
    public Move choose(Position position, long deadline) throws Forfeit {
        CurrentGame current = Objects.requireNonNull(game);
        return guarded(() -> {
            Move move = current.bot().choose(Turn.of(current.variant(), position, random, deadline));
            if (move == null) {
                throw new Forfeit(Ending.ILLEGAL_MOVE, "the bot returned null instead of a move");
            }
            Optional<String> objection = position.whyIllegal(move);
            if (objection.isPresent()) {
                throw new Forfeit(Ending.ILLEGAL_MOVE, objection.get(), String.valueOf(move.text()), "");
            }
            return move;
        });
    }

    public void end(boolean won, Ending ending) {
        Bot finished = Objects.requireNonNull(game).bot();
        game = null;
        try {
            guarded(() -> {
                finished.gameOver(won, ending);
                return finished;
            });
        } catch (Forfeit harmless) {
            // The game is decided, and this instance plays no other.
        }
    }

    /** Forgets all but the loaded classes. */
    void startOver() {
        bots = null;
        introduced = false;
        game = null;
    }

    @Override
    public void close() {
        try {
            loader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A fault in {@code name} or {@code plays} couldn't stop the run when they were first asked; here it costs games. */
    private Bot firstBot(Variant variant) throws ReflectiveOperationException, IOException {
        Bot bot = newBot(variant);
        bot.name();
        bot.plays(variant);
        introduced = true;
        return bot;
    }

    private Bot newBot(Variant variant) throws ReflectiveOperationException, IOException {
        if (bots != null) {
            return bots.get();
        }
        Object service = construct();
        if (state != null) {
            Learner frozen = learner(service, variant);
            bots = () -> frozen;
            return frozen;
        }
        if (service instanceof BotFactory factory) {
            factory.name();
            bots = factory.prepare(setup(factory, variant));
            return bots.get();
        }
        return (Bot) service;
    }

    private Learner learner(Object service, Variant variant) throws IOException {
        Learner learner =
                service instanceof BotFactory factory ? factory.learner(setup(factory, variant)) : (Learner) service;
        if (state != null) {
            learner.load(new ByteArrayInputStream(state));
        }
        return learner;
    }

    private Setup setup(BotFactory factory, Variant variant) {
        return Setup.of(
                variant, Options.of(factory.options(), Spec.parse(options).settings()));
    }

    private Object construct() throws ReflectiveOperationException {
        return Class.forName(className, true, loader).getConstructor().newInstance();
    }

    private <T> T guarded(BotCode<T> code) throws Forfeit {
        Thread thread = Thread.currentThread();
        ClassLoader context = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return code.run();
        } catch (Forfeit fault) {
            throw fault;
        } catch (Throwable thrown) {
            // In a full heap, even asking what was thrown can fail, as that may load a class.
            makeRoom.run();
            throw faultOf(thrown);
        } finally {
            thread.setContextClassLoader(context);
        }
    }

    private Forfeit faultOf(Throwable thrown) {
        Throwable cause = thrown.getCause();
        if (cause != null
                && (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)) {
            return faultOf(cause);
        }
        thrown.setStackTrace(OwnFrames.of(thrown.getStackTrace()));
        return Forfeit.thrown(thrown);
    }
}
