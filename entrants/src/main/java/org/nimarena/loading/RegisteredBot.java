package org.nimarena.loading;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Learner;
import org.nimarena.api.Options;
import org.nimarena.api.Setup;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.host.CheckedOptions;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.LocalPlayer;
import org.nimarena.referee.LocalTrainee;
import org.nimarena.referee.Player;
import org.nimarena.referee.Trainee;
import org.nimarena.text.Registry;
import org.nimarena.text.Spec;

/** A registered bot, or one that a Java program brought: it runs in this JVM. */
final class RegisteredBot implements LoadedBot {
    /** Built-in bots budget by count and never lose on time, unless this flag tells them to budget by the clock. */
    private static final String CLOCK = "clock";

    private final String text;
    private final BotFactory factory;
    private final boolean builtIn;
    private final Options options;
    private final BotLimits limits;
    private final Catalog catalog;
    private final byte @Nullable [] state;

    RegisteredBot(String text, BotFactory factory, boolean builtIn, BotLimits limits, Catalog catalog) {
        this(text, factory, builtIn, limits, catalog, null);
    }

    private RegisteredBot(
            String text,
            BotFactory factory,
            boolean builtIn,
            BotLimits limits,
            Catalog catalog,
            byte @Nullable [] state) {
        this.state = state;
        this.text = text;
        this.factory = factory;
        this.builtIn = builtIn;
        this.options = Options.of(factory.options(), Spec.parse(name()).settings());
        this.limits = limits;
        this.catalog = catalog;
    }

    @Override
    public String name() {
        return Registry.withoutPrefix(text);
    }

    @Override
    public String id() {
        return factory.name() + CheckedOptions.changed(factory.options(), options);
    }

    @Override
    public String hash() {
        return builtIn ? "" : catalog.pluginHash();
    }

    @Override
    public Optional<Origin> origin() {
        return Optional.of(new Origin.Registered(text, limits));
    }

    @Override
    public Supplier<Player> prepare(Variant variant) {
        if (state != null) {
            bots(() -> alone(factory.learner(setup(variant)))); // It may decline.
            return () -> player(bots(() -> alone(learner(variant))), variant);
        }
        Supplier<Bot> bots = bots(() -> factory.prepare(setup(variant)));
        return () -> player(bots, variant);
    }

    @Override
    public boolean remembers() {
        return state != null;
    }

    @Override
    public LoadedBot knowing(byte[] saved) {
        return new RegisteredBot(text, factory, builtIn, limits, catalog, saved);
    }

    @Override
    public Trainee train(Variant variant) throws Forfeit {
        try {
            return new LocalTrainee(learner(variant), variant, limits.moveTime(), losesOnTime());
        } catch (DeclinedException declined) {
            throw declined;
        } catch (RuntimeException fault) {
            throw Forfeit.thrown(fault);
        }
    }

    private Player player(Supplier<Bot> bots, Variant variant) {
        return new LocalPlayer(bots, variant, limits.moveTime(), losesOnTime());
    }

    private boolean losesOnTime() {
        return !builtIn || (options.has(CLOCK) && options.flag(CLOCK));
    }

    private Setup setup(Variant variant) {
        return Setup.of(variant, options).withSolution(catalog.solution(variant));
    }

    private Learner learner(Variant variant) {
        Learner learner = factory.learner(setup(variant));
        if (state != null) {
            try {
                learner.load(new ByteArrayInputStream(state));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return learner;
    }

    private static Supplier<Bot> alone(Learner learner) {
        return () -> learner;
    }

    /** A fault in getting ready is thrown in each game, which it forfeits. */
    private static Supplier<Bot> bots(Supplier<Supplier<Bot>> getReady) {
        try {
            return getReady.get();
        } catch (DeclinedException declined) {
            throw declined;
        } catch (RuntimeException fault) {
            return () -> {
                throw fault;
            };
        }
    }
}
