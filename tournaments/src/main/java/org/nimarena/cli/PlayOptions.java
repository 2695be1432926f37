package org.nimarena.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.config.Draft;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The flags of every command that has bots play. Each sets the key of its name, and is checked as the key is. */
final class PlayOptions {
    @Option(
            names = "--variant",
            paramLabel = "VARIANT",
            description = "A game with its options, such as nim:1,3,5,7:misere. Repeatable.")
    List<String> variants = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same games.")
    @Nullable
    String seed;

    @Option(names = "--threads", paramLabel = "N", description = "Matches played at once (default: one for each core).")
    @Nullable
    String threads;

    @Option(names = "--move-time", paramLabel = "TIME", description = "Time for a move (default: 1s).")
    @Nullable
    String moveTime;

    @Option(names = "--start-time", paramLabel = "TIME", description = "Time for a bot to start (default: 10s).")
    @Nullable
    String startTime;

    @Option(names = "--memory", paramLabel = "SIZE", description = "Heap of an outside bot (default: 256m).")
    @Nullable
    String memory;

    @Option(
            names = "--move-limit",
            paramLabel = "N",
            description = "Moves after which the solver decides a game (default: 10000).")
    @Nullable
    String moveLimit;

    @Option(names = "--sandbox", paramLabel = "MODE", description = "auto (default), require or off.")
    @Nullable
    String sandbox;

    @Option(names = "--trust", negatable = true, description = "Run outside Java bots in this JVM, unprotected.")
    @Nullable
    Boolean trust;

    @Option(
            names = "--max-processes",
            paramLabel = "N",
            description = "Bot processes kept alive (default: as memory allows).")
    @Nullable
    String maxProcesses;

    @Mixin
    CatalogOptions catalog = new CatalogOptions();

    /** Puts the flags that were given into the draft, over what it has. */
    Draft applyTo(Draft draft) {
        return draft.flags("variants", "--variant", variants)
                .flag("seed", seed)
                .flag("threads", threads)
                .flag("move-time", moveTime)
                .flag("start-time", startTime)
                .flag("memory", memory)
                .flag("move-limit", moveLimit)
                .flag("sandbox", sandbox)
                .flag("trust", Objects.toString(trust, null))
                .flag("max-processes", maxProcesses)
                .flags("plugins", "--plugin", catalog.plugins)
                .flag("solver-memory", catalog.solverMemory);
    }

    /** Drops the flags that a command has no use for. */
    static CommandSpec without(CommandSpec command, String... flags) {
        Stream.of(flags).map(command::findOption).forEach(command::remove);
        return command;
    }

    /** Says in a command's help that it takes one variant, and which by default. */
    static CommandSpec withOneVariant(CommandSpec command, String otherwise) {
        OptionSpec several = command.findOption("--variant");
        return command.remove(several)
                .addOption(several.toBuilder()
                        .description("A game with its options (default: " + otherwise + ").")
                        .build());
    }
}
