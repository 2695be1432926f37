package org.nimarena.league.ranking;

/**
 * How far a check has come.
 *
 * @param total the most games and questions that it will take; 0 while the upload is being built
 * @param finding its bot's first fault or mistake; empty so far if there is none
 */
public record CheckProgress(int done, int total, String finding) {
    static final CheckProgress BUILDING = new CheckProgress(0, 0, "");

    /** From 0 to 1. */
    public double share() {
        return total == 0 ? 0 : (double) done / total;
    }

    CheckProgress afterGame(String firstFinding) {
        return new CheckProgress(done + 1, total, firstFinding);
    }
}
