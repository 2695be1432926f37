package org.nimarena.marking;

import java.util.ArrayList;
import java.util.List;
import org.nimarena.judge.Mistake;
import org.nimarena.records.GameRecord;
import org.nimarena.text.Words;

/** A mark's mistakes in plain text, for a terminal or Gradescope. */
public final class MarkText {
    private MarkText() {}

    /** Why a variant was declined, the smallest mistake, and the first fault of each kind. */
    public static List<String> mistakes(Mark.Section section) {
        List<String> lines = new ArrayList<>();
        if (!section.declined().isEmpty()) {
            lines.add("It declined " + section.variant() + ": " + section.declined());
        }
        Mistake miss = section.miss();
        if (miss != null) {
            lines.add("Smallest mistake found in " + section.variant() + ": in " + miss.position() + " it played '"
                    + miss.played() + "', and '" + miss.winningMove() + "' wins.");
        }
        for (Mark.Fault fault : section.faults()) {
            lines.add("Lost by " + fault.ending() + " " + Words.count(fault.count(), "time") + " in "
                    + section.variant() + ", counting questions as well as games, first in " + fault.position() + ": "
                    + fault.reason());
            fault.trace().lines().forEach(line -> lines.add("  " + line));
            if (!fault.log().isBlank()) {
                lines.add("  The last that it printed:");
                fault.log().lines().forEach(line -> lines.add("    " + line));
            }
        }
        return lines;
    }

    static String mistake(Mistake mistake) {
        return "In " + mistake.position() + " of " + mistake.variant() + " it played '" + mistake.played() + "', and '"
                + mistake.winningMove() + "' wins.";
    }

    static String fault(GameRecord game, GameRecord.Fault fault) {
        return "In " + fault.position() + " of " + game.variant() + " it lost by "
                + game.ending().text() + ": " + fault.reason();
    }
}
