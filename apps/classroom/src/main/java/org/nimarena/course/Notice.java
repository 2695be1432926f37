package org.nimarena.course;

/** A decision about somebody's work or mark that the instructor may want to check, in one line. */
public record Notice(Kind kind, String text) {
    public enum Kind {
        IN_DOUBT("No mark, since it is in doubt"),
        CHANGED("Marks in the roster that change"),
        OTHER_TEAM("Marked for another team than their group"),
        FORFEITS("Forfeited half of their contest games or more"),
        LEFT_OUT("Left out"),
        LOOSE("Matched or read loosely"),
        SHARED("Shared marks");

        private final String heading;

        Kind(String heading) {
            this.heading = heading;
        }

        public String heading() {
            return heading;
        }

        public Notice of(String text) {
            return new Notice(this, text.replaceAll("\\R|\\p{Cntrl}", " "));
        }
    }
}
