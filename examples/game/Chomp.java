import java.util.*;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.nimarena.api.*;

/**
 * Chomp. A bite removes one square of a chocolate bar, and every square above it and to its right. The bottom left
 * square is poisoned, so the player who is left with it alone has no move and loses.
 */
public class Chomp implements Game {
    private static final int LONGEST_SIDE = 50;

    @Override
    public String name() {
        return "chomp";
    }

    @Override
    public String description() {
        return "Bite a corner off a bar of chocolate, and leave the poisoned square to the opponent.";
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                "Choose a square of the bar, and eat it with every square that is above it or to its right or both."
                        + " The poisoned square can't be chosen, and a player who has nothing else left loses.",
                "A position lists the lengths of the rows, from the bottom up. Rows and columns count from 1.",
                "4,4,3",
                "bite row 2 column 3");
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.number("rows", 4, 1, LONGEST_SIDE, "the height of the bar"),
                Option.number("columns", 5, 2, LONGEST_SIDE, "the width of the bar"));
    }

    @Override
    public Variant configure(Options options) {
        return new Rules(options);
    }

    record Rules(Options options) implements Variant {
        @Override
        public String game() {
            return "chomp";
        }

        @Override
        public Position deal(RandomGenerator random) {
            return wholeBar();
        }

        @Override
        public Stream<Start> starts() {
            return Stream.of(new Start(wholeBar(), 1));
        }

        @Override
        public Position parsePosition(String text) {
            List<Integer> rows = new ArrayList<>();
            int most = LONGEST_SIDE;
            for (String row : text.strip().split("\\s*,\\s*", -1)) {
                int length = row.matches("\\d{1,2}") ? Integer.parseInt(row) : 0;
                if (length < 1 || length > most) {
                    throw new IllegalArgumentException("give the rows' lengths, longest first, as in 5,5,3");
                }
                rows.add(length);
                most = length;
            }
            return new Bar(List.copyOf(rows));
        }

        private Bar wholeBar() {
            return new Bar(Collections.nCopies((int) options.number("rows"), (int) options.number("columns")));
        }
    }

    /** The length of each row that is left, from the bottom up. */
    public record Bar(List<Integer> rows) implements Position {
        @Override
        public List<Move> moves() {
            List<Move> moves = new ArrayList<>();
            for (int row = 1; row <= rows.size(); row++) {
                for (int column = row == 1 ? 2 : 1; column <= rows.get(row - 1); column++) {
                    moves.add(new Bite(row, column));
                }
            }
            return moves;
        }

        @Override
        public Position play(Move move) {
            if (!(move instanceof Bite bite) || !isLegal(move)) {
                throw new IllegalArgumentException(move.text() + " is not legal in " + text());
            }
            List<Integer> left = new ArrayList<>();
            for (int row = 1; row <= rows.size(); row++) {
                left.add(row < bite.row() ? rows.get(row - 1) : Math.min(rows.get(row - 1), bite.column() - 1));
            }
            return new Bar(left.stream().filter(length -> length > 0).toList());
        }

        @Override
        public String text() {
            return String.join(",", rows.stream().map(String::valueOf).toList());
        }
    }

    /** Rows and columns count from 1. */
    public record Bite(int row, int column) implements Move {
        @Override
        public String text() {
            return "bite row " + row + " column " + column;
        }
    }
}
