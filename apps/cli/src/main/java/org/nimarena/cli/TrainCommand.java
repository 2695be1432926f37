package org.nimarena.cli;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.bench.Yardstick.Score;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.files.UserPaths;
import org.nimarena.pages.Figures;
import org.nimarena.settings.Flag;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.stats.Interval;
import org.nimarena.text.Table;
import org.nimarena.text.Words;
import org.nimarena.train.TrainReport;
import org.nimarena.train.TrainingKeys;
import org.nimarena.train.TrainingLauncher;
import org.nimarena.train.TrainingStopped;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Train a bot that learns, and plot it against perfect play.",
            "Its folder then enters the trained bot, frozen, wherever a bot is named."
        })
final class TrainCommand extends ArenaCommand {
    private static final String DEFAULT_VARIANT = "nim";

    @Parameters(index = "0", arity = "0..1", paramLabel = "BOT", description = "q-learning, a path or exec:COMMAND.")
    @Nullable
    String bot;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "An empty folder for the training (default: a new one under runs/).")
    @Nullable
    String out;

    @Option(names = "--resume", description = "Go on with the training in --out; with more --games, beyond its end.")
    boolean resume;

    @Option(names = "--json", description = "Print train.json instead of the table.")
    boolean json;

    @Override
    SettingFlags settingFlags() {
        return new SettingFlags(TrainingKeys.all(), Flag.Group.PLAY).withOneVariant(DEFAULT_VARIANT);
    }

    @Override
    int run(Console console) throws IOException {
        SettingsBuilder defaults =
                new SettingsBuilder(TrainingKeys.all()).flags(VARIANTS, "--variant", List.of(DEFAULT_VARIANT));
        SettingsBuilder given = withFlags(new SettingsBuilder(TrainingKeys.all()))
                .flags(BOTS, "BOT", Stream.ofNullable(bot).toList())
                .flag(OUT, out);
        TrainingLauncher launcher = new TrainingLauncher(console);
        try {
            print(console, launcher.launch(given, resume, defaults));
            return DONE;
        } catch (TrainingStopped stopped) {
            console.note("error: " + stopped.getMessage());
            stopped.folder()
                    .ifPresent(folder ->
                            console.note("The training stays at its last checkpoint. To go on from there:\n  "
                                    + CommandText.of(List.of(
                                            "train",
                                            "--resume",
                                            "--out",
                                            UserPaths.shown(folder).toString()))));
            return FAILED;
        }
    }

    private void print(Console console, TrainingLauncher.Result result) throws IOException {
        TrainReport report = result.report();
        String page = "Curves: " + UserPaths.shown(result.folder().page());
        if (json) {
            JsonOutput.print(console.out(), report);
            console.note(page);
            return;
        }
        PrintWriter text = console.out();
        text.println(report.bot() + " on " + report.variant() + " against "
                + (report.opponent().isEmpty() ? "itself" : report.opponent()) + ": "
                + Words.count(report.positions(), "position") + ", where a random mover would score "
                + Figures.percent(report.chanceRate()));
        table(report).print(text);
        text.println();
        text.println("Seed " + report.seed() + ". " + page);
        text.println("To play the trained bot" + (report.repeats() > 1 ? " of the first repeat:" : ":"));
        text.println("  "
                + CommandText.of(List.of(
                        "run",
                        "--bot",
                        pathText(result.folder().path()),
                        "--bot",
                        "optimal",
                        "--variant",
                        report.variant())));
    }

    /** A bare name could be taken for a built-in bot's. */
    private static String pathText(Path folder) {
        Path shown = UserPaths.shown(folder);
        return (shown.getParent() == null ? Path.of(".").resolve(shown) : shown).toString();
    }

    private static Table table(TrainReport report) {
        String each = report.repeats() > 1 ? "Range of " + report.repeats() : "";
        Table table = new Table()
                .right("Games")
                .right("Accuracy")
                .left(each)
                .right("Won v optimal")
                .left(each);
        for (TrainReport.Checkpoint checkpoint : report.checkpoints()) {
            table.row(
                    Figures.count(checkpoint.games()),
                    Figures.percent(checkpoint.accuracy()),
                    each.isEmpty() ? "" : range(checkpoint.range(Score::accuracy)),
                    Figures.percent(checkpoint.winRate()),
                    each.isEmpty() ? "" : range(checkpoint.range(Score::winRate)));
        }
        return table;
    }

    private static String range(Interval range) {
        return Figures.percent(range.low()) + " to " + Figures.percent(range.high());
    }
}
