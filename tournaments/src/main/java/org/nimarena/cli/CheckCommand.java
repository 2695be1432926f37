package org.nimarena.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.check.Checkup;
import org.nimarena.check.Findings;
import org.nimarena.config.Draft;
import org.nimarena.config.Settings;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.entrants.Venue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Test a bot as a tournament would.")
final class CheckCommand extends ArenaCommand {
    private static final List<String> VARIANTS = List.of("nim", "nim:5x1..15");

    @Parameters(index = "0", paramLabel = "BOT", description = "A .java file, folder, zip or jar, or \"exec:COMMAND\".")
    String bot = "";

    @Option(names = "--position", paramLabel = "POSITION", description = "Start every game here, with the bot to move.")
    @Nullable
    String position;

    @Option(names = "--games", paramLabel = "N", description = "Games against each built-in opponent (default: 10).")
    @Nullable
    String games;

    @Option(names = "--all", description = "List every thrown-away win, not just the simplest.")
    boolean all;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Mixin
    PlayOptions play = new PlayOptions();

    @Spec
    CommandSpec spec = CommandSpec.create();

    record Outcome(boolean passed, List<Findings> bots) {}

    @Override
    int run(Console console) throws IOException {
        // A fixed seed, so that a second check shows whether a mend worked.
        Draft defaults = new Draft()
                .flag("seed", "1")
                .flag("games", "10")
                .flags("variants", "--variant", position == null ? VARIANTS : VARIANTS.subList(0, 1));
        Settings settings = Settings.of(
                play.applyTo(defaults).flag("games", games).flags("bots", "BOT", List.of(bot)), console::note);
        List<Findings> findings;
        try (Venue venue = new Venue(settings, console)) {
            findings = new Checkup(venue, settings, position, console)
                    .check(settings.bots().get(0));
        }
        boolean passed = findings.stream().allMatch(Findings::passed);
        if (json) {
            JsonOutput.print(console.out(), new Outcome(passed, findings));
        } else {
            for (int i = 0; i < findings.size(); i++) {
                if (i > 0) {
                    console.out().println();
                }
                CheckText.print(
                        console.out(), findings.get(i), this::again, all ? Integer.MAX_VALUE : CheckText.USUAL_ROWS);
            }
        }
        return passed ? DONE : FAILED;
    }

    /** This command, narrowed to the fault's variant, and to its position if that is enough. */
    private String again(Findings.Fault fault) {
        List<String> words = new ArrayList<>(List.of("check", bot, "--variant", fault.variant()));
        String from = fault.recurs() ? fault.position() : position;
        if (from != null) {
            Collections.addAll(words, "--position", from);
        }
        for (OptionSpec option : spec.options()) {
            String name = option.longestName();
            if (!name.equals("--variant") && !name.equals("--position")) {
                for (String value : option.originalStringValues()) {
                    words.addAll(option.arity().max() == 0 ? List.of(name) : List.of(name, value));
                }
            }
        }
        return CommandText.of(words);
    }
}
