package org.nimarena.cli;

import java.io.PrintWriter;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.audit.AuditReport;
import org.nimarena.pages.Figures;
import org.nimarena.text.Table;
import org.nimarena.text.Words;

/** What an audit found, written out for a terminal. */
final class AuditText {
    private AuditText() {}

    static void print(PrintWriter out, AuditReport report, Variant variant) {
        out.println(count(report));
        if (!report.exhaustive()) {
            out.println("That is not every position, since " + report.whyNotExhaustive() + "."
                    + (report.missed() == 0 ? "" : " An adversary needs them all."));
        } else if (report.missed() == 0) {
            out.println("That is every position, asked once. "
                    + (report.exploit() == null
                            ? "A bot that draws lots, or that remembers, may answer otherwise next time."
                            : "But it did err when it was asked again."));
        }
        if (report.smallest() != null) {
            printMiss(
                    out,
                    report.exhaustive() ? "Its smallest mistake:" : "The smallest mistake found:",
                    report.smallest());
        }
        if (report.exploit() != null) {
            printExploit(out, report, report.exploit(), variant);
        }
    }

    private static String count(AuditReport report) {
        String asked = Words.count(report.positions(), "winnable position") + " of " + report.variant();
        if (report.missed() == 0) {
            return report.bot() + " found a winning move in " + (report.exhaustive() ? "all " : "a sample of ") + asked
                    + ".";
        }
        return report.bot() + " threw away the win in " + Figures.count(report.missed()) + " of "
                + (report.exhaustive() ? "the " : "") + asked
                + (report.forfeits() == 0 ? "" : ", " + Figures.count(report.forfeits()) + " of them by a forfeit")
                + ".";
    }

    private static void printMiss(PrintWriter out, String heading, AuditReport.Miss miss) {
        Table table = new Table()
                .left("")
                .left("")
                .row("  Position", miss.position())
                .row("  It played", miss.played().isEmpty() ? "(nothing)" : miss.played());
        if (miss.fault() != null) {
            table.row("  Fault", miss.fault());
        }
        out.println();
        out.println(heading);
        table.row("  A winning move", miss.winningMove()).print(out);
    }

    private static void printExploit(
            PrintWriter out, AuditReport report, AuditReport.Exploit exploit, Variant variant) {
        out.println();
        out.println("From starts where perfect play would beat it, an adversary that had learned the bot's replies won "
                + Figures.count(exploit.wins()) + " of " + Words.count(exploit.games(), "game") + ":");
        out.println(Figures.percent(exploit.winRate()) + ", with a " + Figures.level(report.confidence())
                + " interval of " + Figures.percent(exploit.interval().low()) + " to "
                + Figures.percent(exploit.interval().high()) + ".");
        AuditReport.Line line = exploit.line();
        if (line == null) {
            out.println("It found no way to lead the bot into a mistake.");
            return;
        }
        Table table = new Table().left("  Position").left("Player").left("Move");
        Position position = variant.parsePosition(line.start());
        boolean botsTurn = line.botFirst();
        for (String move : line.moves()) {
            table.row("  " + position.text(), botsTurn ? report.bot() : "adversary", move);
            position = position.play(position.parseMove(move));
            botsTurn = !botsTurn;
        }
        if (!position.isOver()) {
            table.row("  " + position.text(), report.bot(), "loses (" + line.ending() + ")");
        }
        out.println();
        out.println("A game that it won:");
        table.print(out);
    }
}
