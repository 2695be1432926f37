package org.nimarena.course;

/**
 * One person of a {@link ClassEntry}.
 *
 * @param note why they have no row or are in doubt, in a few words; else empty
 */
public record Member(Student student, Row row, String note) {
    /** What they have in the gradebook. */
    public enum Row {
        /** The row with their id, if there is a gradebook. */
        OWN,
        /** That row, with no mark in it: they seem to have sent nothing, but may have. */
        IN_DOUBT,
        NONE
    }

    public static Member listed(Student student) {
        return new Member(student, Row.OWN, "");
    }

    public static Member inDoubt(Student student, String why) {
        return new Member(student, Row.IN_DOUBT, why);
    }

    public static Member unlisted(Student student, String why) {
        return new Member(student, Row.NONE, why);
    }
}
