package org.nimarena.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nimarena.linux.Scheduler;

/** The same bots in Python and in Java, each with a new referee, and both ends on one core. */
final class PythonStudy {
    private static final String SEARCH = "search_bot.py";
    private static final String DAWSON = "dawson:20,22,24:misere";
    private static final String NIM = "nim:3,5,7,9";
    private static final int PLAYOUTS = 200_000;
    private static final int QUESTIONS = 50_000;
    private static final int MORE_MOVES = 9;

    private static final Map<String, String> BOTS = Map.of(
            "questions.py", """
            def choose(turn):
                for _ in range(%d):
                    moves = turn.position.moves()
                return moves[0]
            """.formatted(QUESTIONS),
            "Search.java", """
            import java.util.*;
            import org.nimarena.api.*;

            public class Search implements Bot {
                private final Map<Position, Boolean> known = new HashMap<>();

                private boolean wins(Position position) {
                    Boolean wins = known.get(position);
                    if (wins == null) {
                        wins = position.moverHasWon();
                        for (Iterator<Position> after = position.successors().iterator(); !wins && after.hasNext(); ) {
                            wins = !wins(after.next().canonical());
                        }
                        known.put(position, wins);
                    }
                    return wins;
                }

                public Move choose(Turn turn) {
                    for (Move move : turn.position().moves()) {
                        if (!wins(turn.position().play(move).canonical())) {
                            return move;
                        }
                    }
                    return turn.position().randomMove(turn.random());
                }
            }
            """,
            "playouts.py", """
            def choose(turn):
                wins = sum(turn.position.playout(turn.random) for _ in range(%d))
                return turn.position.moves()[wins %% 2]
            """.formatted(PLAYOUTS),
            "Playouts.java", """
            import org.nimarena.api.*;

            public class Playouts implements Bot {
                public Move choose(Turn turn) {
                    int wins = 0;
                    for (int i = 0; i < %d; i++) {
                        wins += turn.position().playout(turn.random(), 10_000) == Outcome.WIN ? 1 : 0;
                    }
                    return turn.position().moves().get(wins %% 2);
                }
            }
            """.formatted(PLAYOUTS));

    private final Stopwatch stopwatch;

    private PythonStudy(Stopwatch stopwatch) {
        this.stopwatch = stopwatch;
    }

    static List<Ratio> run(Stopwatch stopwatch) {
        PythonStudy study = new PythonStudy(stopwatch);
        List<FirstMoves.Measurement> asking = study.moves("questions.py", NIM, 1 + MORE_MOVES);
        return List.of(
                Ratio.atMost(
                        5,
                        "A search solves misère Dawson 20,22,24 in Python, against Java",
                        study.seconds(SEARCH, DAWSON),
                        study.seconds("Search.java", DAWSON),
                        "s"),
                study.playouts("Playouts from there", DAWSON),
                study.playouts("Playouts from Nim 3,5,7,9", NIM),
                Ratio.atLeast(
                        0.5,
                        "Calls of moves() there against cat's lines",
                        QUESTIONS / asking.get(MORE_MOVES).seconds(),
                        stopwatch.rate("catEcho"),
                        "round trips/s"),
                Ratio.atMost(
                        1.1,
                        "The referee's heap after ten times the questions",
                        asking.get(MORE_MOVES).heapMegabytes(),
                        asking.get(0).heapMegabytes(),
                        "MB"));
    }

    private Ratio playouts(String work, String variant) {
        return Ratio.atLeast(
                0.5,
                work,
                PLAYOUTS / seconds("playouts.py", variant),
                PLAYOUTS / seconds("Playouts.java", variant),
                "playouts/s");
    }

    private double seconds(String bot, String variant) {
        return Stopwatch.median(3, () -> moves(bot, variant, 1).get(0).seconds());
    }

    private List<FirstMoves.Measurement> moves(String bot, String variant, int count) {
        BitSet allowed = Scheduler.isReachable() ? Scheduler.allowedCores() : new BitSet();
        try {
            Path source = bot.equals(SEARCH)
                    ? stopwatch.example("bots/" + bot)
                    : Files.writeString(stopwatch.scratch().resolve(bot), BOTS.get(bot));
            Path results = stopwatch.scratch().resolve("moves.txt");
            keepTo(allowed.get(0, allowed.nextSetBit(0) + 1));
            stopwatch.java(List.of(
                    "-cp",
                    System.getProperty("java.class.path"),
                    FirstMoves.class.getName(),
                    source.toString(),
                    variant,
                    String.valueOf(count),
                    results.toString()));
            try (Stream<String> lines = Files.lines(results)) {
                return lines.map(FirstMoves.Measurement::parse).toList();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            keepTo(allowed);
        }
    }

    /** A process inherits the cores of the thread that starts it. Only Linux lets us choose them. */
    private static void keepTo(BitSet cores) {
        if (!cores.isEmpty()) {
            Scheduler.keepTo(Scheduler.THIS_THREAD, cores);
        }
    }
}
