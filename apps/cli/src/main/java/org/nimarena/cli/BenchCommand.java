package org.nimarena.cli;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.OUT;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nimarena.bench.BenchFiles;
import org.nimarena.bench.BenchKeys;
import org.nimarena.bench.BenchLauncher;
import org.nimarena.bench.BenchReport;
import org.nimarena.bench.BenchVariant;
import org.nimarena.bench.Difference;
import org.nimarena.bench.Measurement;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.files.UserPaths;
import org.nimarena.pages.Figures;
import org.nimarena.settings.Flag;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.stats.Interval;
import org.nimarena.text.Table;
import org.nimarena.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = {
            "Measure bots against perfect play, over budgets and boards.",
            "With no arguments it runs the standard study of the built-in searchers."
        })
final class BenchCommand extends ArenaCommand {
    private static final Set<String> NOT_REPEATED = Set.of("--seed", "--threads", "--out", "--json", "--resume");

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A study file, YAML or JSON. Flags win over it.")
    @Nullable
    Path file;

    @Option(
            names = "--bot",
            paramLabel = "[NAME=]BOT",
            description = "A built-in bot, a path or exec:COMMAND, with a name to show if you like. Repeatable.")
    List<String> bots = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "An empty folder for the files (default: a new one under runs/).")
    @Nullable
    String out;

    @Option(names = "--resume", description = "Go on with the benchmark in --out.")
    boolean resume;

    @Option(names = "--json", description = "Print bench.json instead of the tables.")
    boolean json;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Override
    SettingFlags settingFlags() {
        return new SettingFlags(BenchKeys.all(), Flag.Group.TOURNAMENT).without(BOTS, OUT);
    }

    @Override
    int run(Console console) throws IOException {
        SettingsBuilder builder = file == null ? new SettingsBuilder(BenchKeys.all()) : BenchLauncher.settingsIn(file);
        withFlags(builder).flags(BOTS, "--bot", bots).flag(OUT, out);
        Optional<List<String>> flags = file == null ? Optional.of(TypedFlags.of(spec, NOT_REPEATED)) : Optional.empty();
        try (CtrlC ctrlC = new CtrlC()) {
            BenchLauncher launcher = new BenchLauncher(console, ctrlC.cancellation(), CommandText::of);
            BenchLauncher.Result result = launcher.launch(builder, resume, flags);
            if (result.report().isEmpty()) {
                String folder = UserPaths.shown(result.folder()).toString();
                console.note("Stopped. Go on with: " + CommandText.of(List.of("bench", "--resume", "--out", folder)));
                return FAILED;
            }
            print(console, result.report().get(), result.folder());
            return DONE;
        }
    }

    private void print(Console console, BenchReport report, Path folder) throws IOException {
        String page = "Curves: " + UserPaths.shown(folder.resolve(BenchFiles.HTML));
        report.warnings().forEach(fault -> console.note("warning: " + fault));
        if (json) {
            JsonOutput.print(console.out(), report);
            console.note(page);
        } else {
            report.variants().forEach(variant -> printTable(console.out(), report, variant));
            console.out().println("Seed " + report.seed() + ". " + page);
        }
    }

    private static void printTable(PrintWriter out, BenchReport report, BenchVariant variant) {
        out.println(variant.variant() + ": " + Words.count(variant.positions(), "position")
                + ", where a random mover would score " + Figures.percent(variant.chanceRate()));
        List<String> verdicts = report.verdictsOn(variant);
        boolean compared = !verdicts.isEmpty();
        Table table = new Table()
                .left("Bot")
                .right("Accuracy")
                .right(Figures.level(report.confidence()) + " interval")
                .right(compared ? "Difference" : "")
                .right(compared ? Figures.level(report.confidence()) + " interval" : "")
                .right("Wrong")
                .right("Forfeited")
                .right("Won v optimal")
                .right("ms a move");
        for (Measurement row : report.measurementsOn(variant)) {
            Interval interval = row.accuracy().interval();
            Difference difference = row.difference();
            table.row(
                    row.bot(),
                    Figures.percent(row.accuracy().rate()),
                    Figures.percent(interval.low()) + " to " + Figures.percent(interval.high()),
                    difference == null ? "" : difference.points(),
                    difference == null ? "" : difference.range(),
                    row.wrongMoves(),
                    row.positionForfeits(),
                    row.wins() + " of " + row.games()
                            + (row.gameForfeits() == 0 ? "" : " (" + row.gameForfeits() + " forfeited)"),
                    String.format(Locale.ROOT, "%,.4f", row.meanMicros() / 1_000));
        }
        table.print(out);
        verdicts.forEach(out::println);
        out.println();
    }
}
