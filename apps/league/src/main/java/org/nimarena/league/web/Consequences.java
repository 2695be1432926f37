package org.nimarena.league.web;

import java.util.List;
import java.util.Map;
import org.nimarena.league.League;

/** What the staff must agree to before uploads and published feedback meet. */
final class Consequences {
    static final String FEEDBACK =
            "Feedback gives away the marking questions and the hidden variants. Work that is sent from now on is marked on other questions, but on the same variants.";

    private Consequences() {}

    /** For a change that lets somebody upload. Returns if no marks were ever published, or it is agreed. */
    static void confirmOpening(Visit visit, League league, String change, String back) {
        if (league.folder().publishedMarks().laterSeed().isPresent()) {
            StaffForms.confirm(
                    visit, change + ", though marks have been published?", List.of(FEEDBACK), back, Map.of());
        }
    }
}
