package org.nimarena.league.web;

/**
 * What a visitor is among the course's staff.
 *
 * @param name as the log has it; empty for somebody who is not among them
 */
public record Staff(String name, boolean isInstructor) {
    static final Staff NOBODY = new Staff("", false);
    static final Staff INSTRUCTOR = new Staff("The instructor", true);

    public boolean isMember() {
        return !name.isEmpty();
    }
}
