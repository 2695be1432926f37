import java.util.*;
import org.nimarena.api.*;

/** A bar of two rows is lost exactly when the upper row is one square shorter. Other bars are left to search. */
public class TwoRowChomp implements Solver {
    @Override
    public Optional<Solution> solve(Variant variant) {
        boolean known = variant.game().equals("chomp") && variant.options().number("rows") == 2;
        return known ? Optional.of(TwoRowChomp::outcome) : Optional.empty();
    }

    private static Outcome outcome(Position position) {
        List<Integer> rows = ((Chomp.Bar) position).rows();
        if (rows.size() > 2) {
            return Outcome.UNKNOWN;
        }
        int upper = rows.size() == 2 ? rows.get(1) : 0;
        return Outcome.winIf(upper != rows.get(0) - 1);
    }
}
