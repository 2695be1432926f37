package org.nimarena.league.web;

import java.util.List;
import java.util.Map;

/**
 * A form that was refused, for the page to show again with the reason.
 *
 * @param action its path; empty if none was refused
 */
public record FailedForm(String action, String reason, Map<String, List<String>> fields) {
    static final FailedForm NONE = new FailedForm("", "", Map.of());

    /** What was typed into a field of that form, or else what it holds at first. */
    public String typed(String form, String field, String atFirst) {
        return form.equals(action) ? String.join("", fields.getOrDefault(field, List.of())) : atFirst;
    }
}
