package org.nimarena.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.files.UserPaths;
import org.nimarena.pages.Csv;
import org.nimarena.pages.Figures;
import org.nimarena.records.GameLog;
import org.nimarena.records.ManifestFile;
import org.nimarena.reports.Notes;
import org.nimarena.reports.Report;
import org.nimarena.reports.ReportFiles;
import org.nimarena.reports.Standing;
import org.nimarena.run.WorkKind;
import org.nimarena.text.Table;
import org.nimarena.text.Words;

/** What is printed after a run: the standings, where the report is, and how to go on if games are missing. */
final class RunSummary {
    private static final int MOST_FORFEITERS = 10;

    private RunSummary() {}

    static void print(Console console, Path folder, Report report, boolean json) throws IOException {
        Path shown = UserPaths.shown(folder);
        if (json) {
            JsonOutput.print(console.out(), report);
        } else {
            printStandings(console.out(), report);
            if (!report.champion().isEmpty()) {
                console.out().println();
                console.out().println("Champion: " + report.champion());
            }
            console.out().println();
            List<String> notes = new ArrayList<>(Notes.of(report));
            report.standings().stream()
                    .filter(bot -> bot.forfeits() > 0)
                    .limit(MOST_FORFEITERS)
                    .forEach(bot -> notes.add(bot.forfeitsInWords() + "."));
            notes.forEach(console.out()::println);
            if (!notes.isEmpty()) {
                console.out().println();
            }
            console.out().println("Report: " + shown.resolve(ReportFiles.HTML));
            if (report.inRounds()) {
                console.out().println("Show: " + shown.resolve(ReportFiles.SHOW));
            }
        }
        Csv.warnOfHeldFiles(folder, console::note);
        if (!GameLog.isKeptBy(ManifestFile.read(folder))) {
            console.note("note: no games were saved, so this run can't be resumed or replayed");
        } else if (report.partial()) {
            console.note(String.format(
                    Locale.ROOT,
                    "Partial: %,d of %s%,d games are saved. To go on:",
                    report.games(),
                    report.hasFixedLength() ? "" : "about ",
                    report.scheduledGames()));
            String command = WorkKind.in(folder).orElse(WorkKind.RUN).command();
            console.note("  " + CommandText.of(List.of(command, "--resume", "--out", shown.toString())));
        }
    }

    private static void printPlacings(PrintWriter out, Report report) {
        Table table = new Table()
                .right("Rank")
                .left("Bot")
                .left("Result")
                .right("Games")
                .right("Wins")
                .right("Forfeits");
        for (Standing bot : report.standings()) {
            table.row(
                    bot.rank(),
                    bot.bot(),
                    bot.result(),
                    Figures.count(bot.games()),
                    Figures.count(bot.wins()),
                    Figures.count(bot.forfeits()));
        }
        table.print(out);
    }

    private static void printScores(PrintWriter out, Report report) {
        Table table = new Table()
                .right("Rank")
                .left("Bot")
                .right("Could rank")
                .right("Score")
                .right(report.hasFixedLength() ? "" : "Among the top")
                .right("Games")
                .right("Accuracy")
                .right("Elo")
                .right("Forfeits");
        for (Standing bot : report.standings()) {
            table.row(
                    bot.games() == 0 ? "-" : bot.rank(),
                    bot.bot(),
                    bot.rankRange().best() + " to " + bot.rankRange().worst(),
                    percent(bot.score(), "-"),
                    percent(bot.topScore(), ""),
                    Figures.count(bot.games()),
                    percent(bot.accuracy().rate(), "-"),
                    bot.games() == 0 ? "-" : Math.round(bot.elo()),
                    Figures.count(bot.forfeits()));
        }
        table.print(out);
    }

    private static String percent(@Nullable Double rate, String without) {
        return rate == null ? without : Figures.percent(rate);
    }

    private static void printStandings(PrintWriter out, Report report) {
        String variants = report.variants().size() == 1
                ? report.variants().get(0).variant()
                : Words.count(report.variants().size(), "variant");
        out.println(Words.count(report.games(), "game") + " of " + variants + ", seed " + report.seed());
        out.println();
        if (report.inRounds()) {
            printPlacings(out, report);
            return;
        }
        if (report.scoring() != null) {
            printScores(out, report);
            return;
        }
        Table table = new Table()
                .right("Rank")
                .left("Bot")
                .right("Games")
                .right("Wins")
                .right("Win rate")
                .right(Figures.level(report.confidence()) + " interval")
                .right("Accuracy")
                .right("Elo")
                .right("Forfeits");
        for (Standing bot : report.standings()) {
            if (bot.games() == 0) {
                table.row("-", bot.bot(), 0, 0, "-", "-", "-", "-", Figures.count(bot.forfeits()));
                continue;
            }
            table.row(
                    bot.rank(),
                    bot.bot(),
                    Figures.count(bot.games()),
                    Figures.count(bot.wins()),
                    Figures.percent(bot.winRate()),
                    Figures.percent(bot.interval().low()) + " to "
                            + Figures.percent(bot.interval().high()),
                    percent(bot.accuracy().rate(), "-"),
                    Math.round(bot.elo()),
                    Figures.count(bot.forfeits()));
        }
        table.print(out);
    }
}
