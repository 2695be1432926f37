package org.nimarena.cli;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.nimarena.compare.Duel;
import org.nimarena.compare.DuelResult;
import org.nimarena.compare.Thresholds;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.files.UserPaths;
import org.nimarena.loading.BotLoader;
import org.nimarena.pages.Figures;
import org.nimarena.reports.ReportFiles;
import org.nimarena.settings.Flag;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.stats.Pairs;
import org.nimarena.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Play two bots until a sequential test says which is stronger.")
final class CompareCommand extends ArenaCommand {
    private static final String DEFAULT_VARIANT = "nim:4x1..15";

    @Parameters(
            index = "0",
            paramLabel = "A",
            description = "A built-in bot, a path or exec:COMMAND, after NAME= if you like.")
    String a = "";

    @Parameters(index = "1", paramLabel = "B", description = "The other bot.")
    String b = "";

    @Option(names = "--margin", paramLabel = "ELO", description = "The smallest difference that matters (default: 20).")
    String margin = "20";

    @Option(
            names = "--alpha",
            paramLabel = "P",
            description = "Chance of calling a given one of two equal bots stronger (default: 0.05).")
    String alpha = "0.05";

    @Option(
            names = "--beta",
            paramLabel = "P",
            description = "Chance of missing a difference as large as the margin (default: 0.05).")
    String beta = "0.05";

    @Option(names = "--games", paramLabel = "N", description = "The most games to play (default: 20000).")
    String games = "20000";

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "An empty folder in which to keep the games and their report.")
    @Nullable
    String out;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Override
    SettingFlags settingFlags() {
        return new SettingFlags(TournamentKeys.all(), Flag.Group.PLAY).withOneVariant(DEFAULT_VARIANT);
    }

    @Override
    int run(Console console) throws IOException {
        SettingsBuilder builder = new SettingsBuilder()
                .flags(BOTS, "compare", List.of(a, b))
                .flags(VARIANTS, "--variant", List.of(DEFAULT_VARIANT))
                .flag(GAMES, games)
                .flag(OUT, out);
        Settings settings = withFlags(builder).build(console::note);
        Thresholds thresholds = Thresholds.parse(margin, alpha, beta);
        try (BotLoader loader = settings.openLoader(console)) {
            DuelResult result = new Duel(settings, loader, console).play(thresholds);
            warn(console, result);
            if (json) {
                JsonOutput.print(console.out(), result);
            } else {
                print(console.out(), result);
            }
            settings.get(OUT)
                    .ifPresent(folder -> console.note("Report: " + UserPaths.shown(folder.resolve(ReportFiles.HTML))));
            return DONE;
        }
    }

    private static void warn(Console console, DuelResult result) {
        warnOfForfeits(console, result.a(), result.forfeits().a());
        warnOfForfeits(console, result.b(), result.forfeits().b());
        if (result.unfinishedPairs() > 0) {
            console.note("warning: left out " + Words.count(result.unfinishedPairs(), "pair")
                    + " with a game that had no winner at the move limit; raise --move-limit");
        }
        if (result.repeats()) {
            console.note("warning: every pair was the same two games, so the result is about that start alone;"
                    + " use random starts, as in --variant " + DEFAULT_VARIANT);
        }
    }

    private static void warnOfForfeits(Console console, String bot, long forfeits) {
        if (forfeits > 0) {
            console.note("warning: " + bot + " forfeited " + Words.count(forfeits, "game")
                    + "; the 'check' command shows why");
        }
    }

    private static void print(PrintWriter out, DuelResult result) {
        Pairs pairs = result.pairs();
        out.println(result.summary());
        out.printf(
                Locale.ROOT,
                "On %s with seed %d, %s won %s of the games (%s to %s): %,d pairs won, %,d split, %,d lost.%n",
                result.variant(),
                result.seed(),
                result.a(),
                Figures.percent(result.winRate()),
                Figures.percent(result.interval().low()),
                Figures.percent(result.interval().high()),
                pairs.won(),
                pairs.split(),
                pairs.lost());
    }
}
