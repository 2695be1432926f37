package org.nimarena.league;

import java.util.ArrayList;
import java.util.List;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.BotLimits;
import org.nimarena.marking.AssignedVariant;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.VariantRules;
import org.nimarena.text.Units;

/**
 * A variant that students know of, with the limits that it is played under.
 *
 * @param marked whether it counts for the mark; else it counts for the rank alone
 */
public record PublicVariant(String name, Variant variant, VariantRules rules, BotLimits limits, boolean marked) {
    /** The marked ones, and then those of the contest that differ from them in name or limits. */
    public static List<PublicVariant> allOf(League league) {
        Assignment shown = league.assignment();
        Catalog catalog = league.loader().catalog();
        List<PublicVariant> all = new ArrayList<>();
        shown.variants()
                .forEach(assigned ->
                        all.add(of(assigned, catalog, shown.settings().limits(), true)));
        for (AssignedVariant assigned : shown.contest()) {
            PublicVariant ranked = of(assigned, catalog, shown.contestSettings().limits(), false);
            if (all.stream().noneMatch(other -> other.name.equals(ranked.name) && other.limits.equals(ranked.limits))) {
                all.add(ranked);
            }
        }
        return List.copyOf(all);
    }

    private static PublicVariant of(AssignedVariant assigned, Catalog catalog, BotLimits limits, boolean marked) {
        String name = assigned.text().text();
        Variant variant = catalog.variant(name);
        return new PublicVariant(name, variant, VariantRules.of(catalog.game(name), variant), limits, marked);
    }

    /** Such as {@code for your mark, 1s a move}. */
    public String purpose() {
        return "for your " + (marked ? "mark, " : "rank, ") + Units.timeText(limits.moveTime()) + " a move";
    }
}
