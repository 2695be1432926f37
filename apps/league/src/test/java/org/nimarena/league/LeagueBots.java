package org.nimarena.league;

import org.nimarena.outside.Interpreters;

/** A tiny assignment and bots for it. They are in Python, which starts far sooner than Java compiles. */
public final class LeagueBots {
    public static final String ASSIGNMENT = """
            title: Tiny league
            variants:
              - nim:3x1..5
              - {variant: 'kayles:2x3..5', hidden: true}
            contest:
              - {variant: 'nim:3x1..6', weight: 3}
              - nim:4x1..3
            format: round-robin
            games: 6
            starts: 2
            opponents: [random]
            move-time: 5s
            start-time: 30s
            """;

    /** A bot that follows the nim-sum earns 100 in it. */
    public static final String NIM_ALONE =
            "variants: ['nim:3x1..5']\ngames: 6\nstarts: 2\nopponents: [random]\nmove-time: 5s\nstart-time: 30s\n";

    private LeagueBots() {}

    /** Skips the test where a league's bots can't run. */
    public static void assumeTheyRun() {
        Interpreters.assumeInstalled("python3");
        Interpreters.assumeSandbox();
    }

    /** Plays by the nim-sum, but for this percentage of random moves. */
    public static String slipping(int percent) {
        return running("pass", percent);
    }

    /** Runs a statement before each move. */
    public static String running(String statement, int percentRandom) {
        return """
                import functools, operator, os, random, sys, time
                for line in sys.stdin:
                    word, _, rest = line.strip().partition(" ")
                    if word == "nimarena":
                        print("ready moves", flush=True)
                    elif word == "game":
                        seed, variant = rest.split(" ", 1)
                        random.seed(int(seed))
                    elif word == "moves":
                        moves = rest.split("|")
                    elif word == "go":
                        %s
                        request, _, position = rest.split(" ", 2)
                        sizes = [int(size) for size in position.split(",")]
                        total = functools.reduce(operator.xor, sizes)
                        wins = [f"take {size - (size ^ total)} from {pile}" for pile, size in enumerate(sizes) if size ^ total < size]
                        knows = wins and variant.startswith("nim") and random.randrange(100) >= %s
                        print("move", request, wins[0] if knows else random.choice(moves), flush=True)
                """.formatted(statement, percentRandom);
    }

    /** Fails its check. */
    public static String broken() {
        return slipping(0) + "def (:\n";
    }
}
