package org.nimarena.explain;

/**
 * Why a position is won or lost. Its components are the fields of {@code explain --json}.
 *
 * @param outcome {@code win} or {@code loss}, for the player to move
 * @param move the winning move that the text arrives at, if there is one
 * @param text paragraphs, each on one line, and tables, whose lines end in a line feed
 * @param proof what the exhaustive check covered, if one was asked for
 */
public record Explanation(
        String variant,
        String position,
        String outcome,
        @Nullable String move,
        List<String> text,
        @Nullable ExhaustiveCheck proof) {

    public void print(PrintWriter out) {
        Prose.print(text, out);
    }
}
