package org.nimarena.solver;

import java.util.List;
import java.util.stream.LongStream;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.text.Numbers;

/** A variant with its solution, asked in text. */
record Solved(Variant variant, Solution solution) {
    static Solvers solvers(long budget) {
        return Solvers.load(Solved.class.getClassLoader(), budget);
    }

    static Solved of(String text) {
        return of(text, Solvers.DEFAULT_BUDGET);
    }

    static Solved of(String text, long budget) {
        Variant variant = Variant.of(text);
        return new Solved(variant, solvers(budget).of(variant));
    }

    Position at(Object position) {
        return variant.parsePosition(position.toString());
    }

    Outcome outcome(Object position) {
        return solution.outcome(at(position));
    }

    long grundy(Object position) {
        return solution.grundy(at(position)).orElseThrow();
    }

    /** The values of one pile, from 0. */
    String values(int count) {
        return Numbers.join(LongStream.range(0, count).map(this::grundy).toArray());
    }

    List<String> winningMoves(Object position) {
        return solution.winningMoves(at(position), 100).stream().map(Move::text).toList();
    }
}
