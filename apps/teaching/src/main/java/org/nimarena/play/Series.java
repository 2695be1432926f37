package org.nimarena.play;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.games.Convention;
import org.nimarena.games.Shorthand;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;

/**
 * Games between two seats, until one has won more than half of {@code bestOf}.
 *
 * @param rules the game's rules in a sentence
 */
public record Series(Variant variant, String rules, Solution solution, int bestOf, First first, long seed) {
    /** Plays until the series is decided, or a person leaves or their input ends. */
    public void play(Participant you, Participant opponent, Terminal terminal) throws IOException {
        PrintWriter out = terminal.out();
        Prompt prompt = new Prompt(terminal, variant, solution);
        introduce(you, opponent, out);
        int yours = 0;
        int theirs = 0;
        for (int game = 1; Math.max(yours, theirs) <= bestOf / 2; game++) {
            MoveHistory history = first.isYou(game)
                    ? new MoveHistory(start(game), you, opponent)
                    : new MoveHistory(start(game), opponent, you);
            out.println();
            out.println("== Game " + game + ": " + history.mover().does("start") + " ==");
            Optional<TerminalGame.Result> result =
                    new TerminalGame(history, prompt, out, Seeds.derive(seed, "bot " + game)).play();
            if (result.isEmpty()) {
                out.println("Left during game " + game + ". " + score(you, yours, opponent, theirs));
                return;
            }
            Participant winner = result.get().winner();
            yours += winner.equals(you) ? 1 : 0;
            theirs += winner.equals(you) ? 0 : 1;
            out.println();
            out.println(winner.does("win") + " game " + game + ". " + score(you, yours, opponent, theirs));
            GameReview.print(history, result.get().loser(), solution, out);
        }
        if (bestOf > 1) {
            out.println();
            out.println((yours > theirs ? you : opponent).does("win") + " the match, " + Math.max(yours, theirs)
                    + " to " + Math.min(yours, theirs) + ".");
        }
    }

    private void introduce(Participant you, Participant opponent, PrintWriter out) {
        Position start = start(1);
        out.println(you.name() + " against " + opponent.name() + " at " + variant.text()
                + (bestOf > 1 ? ", best of " + bestOf : "") + ".");
        out.println(rules);
        Convention.of(start).map(Convention::sentence).ifPresent(out::println);
        out.println("Type a move, such as " + Shorthand.example(start) + "; or hint, undo, help or quit.");
    }

    /** When the first move alternates, both sides get to start from each deal. */
    private Position start(int game) {
        return variant.deal(new SeededRandom(Seeds.derive(seed, first == First.ALTERNATE ? (game + 1) / 2 : game)));
    }

    private static String score(Participant you, int yours, Participant opponent, int theirs) {
        return "Score: " + you.name() + " " + yours + ", " + opponent.name() + " " + theirs + ".";
    }
}
