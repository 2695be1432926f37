package org.nimarena.outside;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Variant;
import org.nimarena.entrants.BotLimits;
import org.nimarena.host.BotClass;
import org.nimarena.host.CheckedOptions;
import org.nimarena.host.Protocol;
import org.nimarena.host.RunningBot;
import org.nimarena.process.ProcessPool;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;
import org.nimarena.referee.Trainee;
import org.nimarena.sandbox.Launch;

/** Where the code of one outside Java bot runs. */
interface JavaRunner {
    /** The name that the bot gives itself. */
    String name() throws Forfeit;

    CheckedOptions options() throws Forfeit;

    /** Why it sits the variant out; empty if it plays. */
    String declines(Variant variant) throws Forfeit;

    /** {@code reloaded} says whether its classes must be loaded anew for each match. */
    Player player(Variant variant, boolean reloaded);

    Trainee trainee(Variant variant);

    /** The same for a learner that has loaded this state. */
    JavaRunner knowing(byte[] state);

    /** Ends the processes that are kept for its next matches. */
    default void release() {}

    /** In child JVMs. */
    final class Hosted implements JavaRunner {
        private final ProcessPool pool;
        private final Launch launch;
        private final BotLimits limits;
        private final byte @Nullable [] state;

        Hosted(ProcessPool pool, Launch launch, BotLimits limits) {
            this(pool, launch, limits, null);
        }

        private Hosted(ProcessPool pool, Launch launch, BotLimits limits, byte @Nullable [] state) {
            this.pool = pool;
            this.launch = launch;
            this.limits = limits;
            this.state = state;
        }

        @Override
        public String name() throws Forfeit {
            return ask(Protocol.NAME);
        }

        @Override
        public CheckedOptions options() throws Forfeit {
            return CheckedOptions.unpack(ask(Protocol.OPTIONS));
        }

        @Override
        public String declines(Variant variant) throws Forfeit {
            return ask(Protocol.DECLINES + " " + variant.text());
        }

        @Override
        public Player player(Variant variant, boolean reloaded) {
            return new HostedPlayer(connect(), variant, limits, reloaded);
        }

        @Override
        public Trainee trainee(Variant variant) {
            return new HostedTrainee(connect(), variant, limits);
        }

        @Override
        public JavaRunner knowing(byte[] saved) {
            return new Hosted(pool, launch.apart(), limits, saved);
        }

        private Connection connect() {
            return new Connection(pool, launch, limits, state);
        }

        @Override
        public void release() {
            pool.endIdle(launch);
        }

        private String ask(String request) throws Forfeit {
            try (HostLink host = new HostLink(connect(), limits, false)) {
                return host.ask(request);
            }
        }
    }

    /** In this JVM. */
    record Trusted(Supplier<RunningBot> loader, BotLimits limits) implements JavaRunner {
        Trusted(BotClass botClass, ClassLoader parent, BotLimits limits) {
            this(() -> new RunningBot(botClass, parent, () -> {}), limits);
        }

        @Override
        public String name() throws Forfeit {
            try (RunningBot bot = loader.get()) {
                return bot.name();
            }
        }

        @Override
        public CheckedOptions options() throws Forfeit {
            try (RunningBot bot = loader.get()) {
                return bot.options();
            }
        }

        @Override
        public String declines(Variant variant) throws Forfeit {
            try (RunningBot bot = loader.get()) {
                return bot.declines(variant);
            }
        }

        @Override
        public Player player(Variant variant, boolean reloaded) {
            return new TrustedPlayer(loader, variant, limits);
        }

        @Override
        public Trainee trainee(Variant variant) {
            return new TrustedTrainee(loader.get(), variant, limits);
        }

        @Override
        public JavaRunner knowing(byte[] state) {
            return new Trusted(() -> loader.get().knowing(state), limits);
        }
    }
}
