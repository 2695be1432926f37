package org.nimarena.league.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.nimarena.league.League;
import org.nimarena.league.store.Version;
import org.nimarena.marking.Mark;

/** What the staff must agree to before an assignment's deadlines change. Make it before the change. */
final class Consequences {
    static final String FEEDBACK =
            "Feedback gives away the marking questions and the hidden variants. Work that is sent from now on is marked on other questions, but on the same variants.";

    private final League league;
    private final Map<Long, Version> counted;

    Consequences(League league) {
        this.league = league;
        this.counted = league.folder().versions().counted();
    }

    /** Returns if there is nothing to agree to, or it is agreed. {@code opens} says whether the change lets somebody upload. */
    void confirm(Visit visit, String change, boolean opens, String back) {
        boolean seen = opens && league.folder().publishedMarks().laterSeed().isPresent();
        List<String> details = new ArrayList<>(seen ? List.of(FEEDBACK) : List.of());
        league.folder().versions().counted().forEach((team, now) -> {
            Version before = counted.get(team);
            if (before != null
                    && before.number() < now.number()
                    && before.score() != null
                    && now.score() != null
                    && now.score() < before.score()) {
                details.add("The late version of "
                        + league.folder().teams().find(team).orElseThrow().names() + ", with a practice mark of "
                        + Mark.text(now.score())
                        + ", becomes their newest timely one, and counts in place of the one with "
                        + Mark.text(before.score()) + ".");
            }
        });
        if (!details.isEmpty()) {
            StaffForms.confirm(
                    visit, change + (seen ? ", though marks have been published?" : "?"), details, back, Map.of());
        }
    }
}
