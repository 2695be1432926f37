package org.nimarena.league.workbench;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;
import java.util.Optional;

/** What changed between two texts: the lines of a unified diff, without its heading. */
public record Difference(List<String> lines) {
    /** The work grows with the square of the lines. */
    public static final int MOST_LINES = 5_000;

    private static final int CONTEXT = 3;

    /** Empty if either has too many lines. */
    public static Optional<Difference> between(SourceText earlier, SourceText later) {
        List<String> before = earlier.source().lines().toList();
        List<String> after = later.source().lines().toList();
        if (Math.max(before.size(), after.size()) > MOST_LINES) {
            return Optional.empty();
        }
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                earlier.file(), later.file(), before, DiffUtils.diff(before, after), CONTEXT);
        return Optional.of(new Difference(diff.stream().skip(2).toList()));
    }
}
