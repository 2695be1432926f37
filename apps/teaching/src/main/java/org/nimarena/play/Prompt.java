package org.nimarena.play;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.explain.Explainer;
import org.nimarena.games.Shorthand;
import org.nimarena.judge.Assessment;
import org.nimarena.text.Table;
import org.nimarena.text.Words;

/** Asks a person for a turn, and asks again until it has one. Hints and help are given on the way. */
final class Prompt {
    private static final int MOST_MOVES_LISTED = 60;
    private static final List<String> COMMANDS = List.of("hint", "why", "moves", "undo", "resign", "quit", "help");
    private static final Map<String, String> ALIASES =
            Map.of("h", "hint", "u", "undo", "q", "quit", "exit", "quit", "?", "help", "explain", "why");

    /** How a person's turn ended. */
    enum Action {
        MOVED,
        UNDID,
        RESIGNED,
        LEFT
    }

    private final Terminal terminal;
    private final PrintWriter out;
    private final Solution solution;
    private final Explainer explainer;

    Prompt(Terminal terminal, Variant variant, Solution solution) {
        this.terminal = terminal;
        this.out = terminal.out();
        this.solution = solution;
        this.explainer = new Explainer(variant, solution);
    }

    /** Makes the move, or takes one back, on the sheet. */
    Action ask(MoveHistory history) throws IOException {
        while (true) {
            out.print(history.mover().name() + "> ");
            out.flush();
            String line = terminal.in().readLine();
            if (line == null) {
                out.println();
                return Action.LEFT;
            }
            String typed = line.replace("\uFEFF", "").strip();
            if (!terminal.echoes()) {
                out.println(typed); // As a terminal would have, so that the transcript can be read.
            }
            Optional<Action> action = obey(typed, history);
            if (action.isPresent()) {
                return action.get();
            }
        }
    }

    private Optional<Action> obey(String typed, MoveHistory history) {
        Position position = history.position();
        String word = Words.fold(typed);
        switch (ALIASES.getOrDefault(word, word)) {
            case "" -> {}
            case "quit" -> {
                return Optional.of(Action.LEFT);
            }
            case "resign" -> {
                return Optional.of(Action.RESIGNED);
            }
            case "undo" -> {
                Optional<Move> undone = history.undo();
                out.println(
                        undone.map(move -> "Took back '" + move.text() + "'.").orElse("There is nothing to undo."));
                return undone.map(move -> Action.UNDID);
            }
            case "hint" -> out.println(hint(position));
            case "why" ->
                explainer.explain(position).ifPresentOrElse(why -> why.print(out), () -> out.println(hint(position)));
            case "moves" -> listMoves(position);
            case "help" -> help(position);
            default -> {
                return move(typed, history);
            }
        }
        return Optional.empty();
    }

    private Optional<Action> move(String typed, MoveHistory history) {
        try {
            history.play(Shorthand.read(typed, history.position()));
            return Optional.of(Action.MOVED);
        } catch (IllegalArgumentException refusal) {
            out.println(Words.nearest(typed, COMMANDS)
                    .map(command -> "Did you mean '" + command + "'?")
                    .orElse("Try again: " + refusal.getMessage() + "."));
            return Optional.empty();
        }
    }

    private String hint(Position position) {
        Assessment assessment = Assessment.of(position, solution);
        return switch (assessment.outcome()) {
            case WIN -> "Hint: " + assessment.winningMove() + ". Type 'why' for the reason.";
            case LOSS -> "Hint: no move wins against perfect play. Keep the game long, and wait for a mistake.";
            case UNKNOWN -> "No hint: this position is too large to solve.";
        };
    }

    private void listMoves(Position position) {
        if (position.moveCount() > MOST_MOVES_LISTED) {
            out.println("There are too many moves to list. One is " + Shorthand.example(position) + ".");
        } else {
            position.moves().forEach(move -> out.println("  " + move.text()));
        }
    }

    private void help(Position position) {
        out.println("Type a move, such as " + Shorthand.example(position) + ", or one of these:");
        new Table()
                .left("")
                .left("")
                .row("  hint", "a winning move, if there is one")
                .row("  why", "the reason that this position is won or lost")
                .row("  moves", "the legal moves")
                .row("  undo", "take back the last move that a person made")
                .row("  resign", "give up this game")
                .row("  quit", "leave")
                .print(out);
    }
}
