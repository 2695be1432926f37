package org.nimarena.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.nimarena.check.Findings;
import org.nimarena.check.Step;
import org.nimarena.judge.Mistake;
import org.nimarena.text.Table;

/** What a check found, written out for a terminal. */
final class CheckText {
    static final int USUAL_ROWS = 10;

    private static final int LOG_LINES = 40;

    private CheckText() {}

    /** {@code again} is the command that shows the fault again; {@code rows} limits the list of thrown-away wins. */
    static void print(PrintWriter out, Findings findings, Function<Findings.Fault, String> again, int rows) {
        out.println(findings.bot());
        for (Step step : findings.steps()) {
            String status = step.status() == Step.Status.FAILED
                    ? "FAILED"
                    : step.status().name().toLowerCase(Locale.ROOT);
            List<String> detail = step.detail().lines().toList();
            out.println(String.format(
                            Locale.ROOT,
                            "  %-8s %-14s %s",
                            status,
                            step.name().title(),
                            detail.isEmpty() ? "" : detail.get(0))
                    .stripTrailing());
            detail.stream().skip(1).forEach(line -> out.println("      " + line));
        }
        findings.declined()
                .forEach(declined -> out.println("  It sits out " + declined.variant() + ": " + declined.reason()));
        if (findings.firstMove() != null) {
            printFirstMove(out, findings.firstMove());
        }
        if (!findings.results().isEmpty()) {
            printResults(out, findings.results());
        }
        if (!findings.thrownAway().isEmpty()) {
            printThrownAway(out, findings.thrownAway(), rows);
        }
        Findings.Fault fault = findings.fault();
        if (fault != null) {
            printFault(out, fault);
            out.println();
            out.println(
                    fault.recurs() || fault.position().isEmpty()
                            ? "To see it again:"
                            : "From that position alone it doesn't happen; it depends on chance or on earlier moves. To see it again:");
            out.println("  " + again.apply(fault));
        }
    }

    static void printContestFault(PrintWriter out, Findings.Fault fault, String again) {
        out.println();
        out.println("It forfeits in the contest, which decides the ranks.");
        printFault(out, fault);
        out.println();
        out.println("To see it again:");
        out.println("  " + again);
    }

    private static void printFirstMove(PrintWriter out, Findings.FirstMove first) {
        out.println();
        out.println("In " + first.position() + " it played '" + first.move() + "' in " + (first.micros() + 999) / 1000
                + "ms: " + first.verdict()
                + (first.winningMove().isEmpty() ? "." : "; '" + first.winningMove() + "' wins."));
        if (!first.printed().isBlank()) {
            out.println("  While it chose, it printed:");
            first.printed().indent(4).lines().forEach(out::println);
        }
    }

    private static void printResults(PrintWriter out, List<Findings.Result> results) {
        Table table = new Table()
                .left("Variant")
                .left("Against")
                .right("Games it won")
                .right("Winning moves it found");
        results.forEach(result -> table.row(
                result.variant(),
                result.opponent(),
                result.wins() + " of " + result.games(),
                result.found() + " of " + result.chances()));
        out.println();
        table.print(out);
    }

    private static void printThrownAway(PrintWriter out, List<Mistake> misses, int rows) {
        Table table =
                new Table().left("Variant").left("Position").left("It played").left("A winning move");
        misses.stream()
                .limit(rows)
                .forEach(miss -> table.row(miss.variant(), miss.position(), miss.played(), miss.winningMove()));
        out.println();
        out.println("Wins that it threw away"
                + (misses.size() > rows
                        ? " (the smallest " + rows + " of " + misses.size() + "; --all lists each):"
                        : ", smallest first:"));
        table.print(out);
        out.println("These are from its games. The 'audit' command asks it every position of a variant.");
    }

    private static void printFault(PrintWriter out, Findings.Fault fault) {
        Table table = new Table().left("").left("").row("  Variant", fault.variant());
        if (!fault.position().isEmpty()) {
            table.row("  Position", fault.position()).row("  Move", fault.move().isEmpty() ? "(none)" : fault.move());
        }
        out.println();
        out.println("Its first fault (" + fault.ending() + "):");
        table.row("  Reason", fault.reason()).print(out);
        if (!fault.trace().isBlank()) {
            out.println("  Its stack trace:");
            fault.trace().indent(4).lines().forEach(out::println);
        }
        if (!fault.log().isBlank()) {
            List<String> lines = fault.log().indent(4).lines().toList();
            out.println(lines.size() > LOG_LINES ? "  The end of what it printed:" : "  What it printed:");
            lines.stream().skip(Math.max(0, lines.size() - LOG_LINES)).forEach(out::println);
        }
    }
}
