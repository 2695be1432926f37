package org.nimarena.ranking;

/** The ranks that the games leave open. */
public record RankRange(int best, int worst) {
    RankRange including(int rank) {
        return new RankRange(Math.min(best, rank), Math.max(worst, rank));
    }

    /** Such as {@code 3–9}, or {@code 1}. */
    public String text() {
        return best == worst ? String.valueOf(best) : best + "–" + worst;
    }
}
