package org.nimarena.handout;

import static org.nimarena.marking.AssignmentKeys.CONTEST;
import static org.nimarena.marking.AssignmentKeys.CONTEST_MOVE_TIME;
import static org.nimarena.settings.TournamentKeys.MOVE_TIME;

import java.util.List;
import org.nimarena.catalog.Catalog;
import org.nimarena.marking.AssignedVariant;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.VariantRules;
import org.nimarena.settings.Settings;
import org.nimarena.text.Units;

/** The rules of an assignment's variants in Markdown, each with a position and a move as a bot would see them. */
final class RulesText {
    private RulesText() {}

    static String of(Assignment assignment, Catalog catalog) {
        StringBuilder text = new StringBuilder("# The games\n");
        section(text, "For your mark", assignment.settings(), assignment.variants(), catalog);
        if (!assignment.get(CONTEST).isEmpty()
                || assignment.get(CONTEST_MOVE_TIME).isPresent()) {
            section(text, "For your rank", assignment.contestSettings(), assignment.contest(), catalog);
        }
        return text.toString();
    }

    private static void section(
            StringBuilder text, String heading, Settings settings, List<AssignedVariant> variants, Catalog catalog) {
        text.append("\n## ")
                .append(heading)
                .append("\n\nA bot has " + Units.timeText(settings.get(MOVE_TIME)) + " for a move.\n");
        for (AssignedVariant assigned : variants) {
            String name = assigned.text().text();
            text.append("\n### `" + name + "`\n\n")
                    .append(VariantRules.of(catalog.game(name), catalog.variant(name))
                            .text())
                    .append("\n\nIts weight is " + assigned.weight().toPlainString() + ".\n");
        }
    }
}
