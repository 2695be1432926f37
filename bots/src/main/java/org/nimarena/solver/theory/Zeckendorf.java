package org.nimarena.solver.theory;

import java.util.Arrays;
import java.util.StringJoiner;

/** The one way to write a number as a sum of Fibonacci numbers (1, 2, 3, 5, ...) with no two neighbours. */
public final class Zeckendorf {
    private Zeckendorf() {}

    /** The terms of the sum, smallest first; none for 0. */
    public static long[] terms(long number) {
        long term = 1;
        long below = 1;
        int most = 1;
        while (below <= number - term) {
            term += below;
            below = term - below;
            most++;
        }
        long[] terms = new long[most];
        int first = most;
        for (long left = number; left > 0; ) {
            if (term <= left) {
                terms[--first] = term;
                left -= term;
            }
            below = term - below;
            term -= below;
        }
        return Arrays.copyOfRange(terms, first, most);
    }

    /** The sum as it is usually written, such as {@code 13+5+2}. */
    public static String text(long number) {
        long[] terms = terms(number);
        StringJoiner text = new StringJoiner("+").setEmptyValue("0");
        for (int i = terms.length - 1; i >= 0; i--) {
            text.add(String.valueOf(terms[i]));
        }
        return text.toString();
    }

    /** The sum of the terms up to 5, which alone decides a Fibonacci pile's value under a limit up to 5. */
    public static int smallPart(long number) {
        return (int) Arrays.stream(terms(number)).filter(term -> term <= 5).sum();
    }
}
