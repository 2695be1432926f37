package org.nimarena.bots;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.Setup;
import org.nimarena.api.Turn;
import org.nimarena.text.Numbers;
import org.nimarena.text.Words;

/**
 * Monte Carlo tree search by UCT (Kocsis and Szepesvari, 2006), with two additions that need no game's theory: shared
 * nodes for transpositions, and proven wins and losses as in MCTS-Solver (Winands, Bjornsson and Saito, 2008).
 */
public final class MctsBot implements BotFactory {
    private static final Option SIMULATIONS =
            Option.number("simulations", 1_000, 1, MoveEffort.MOST, "descents of the tree for each turn");
    private static final String UCB1 = "sqrt2";
    private static final Option EXPLORATION = Option.of(
            "exploration", UCB1, "the constant c in the bound mean + c * sqrt(ln N / n)", MctsBot::readConstant);
    private static final Option TRANSPOSITIONS =
            Option.flag("transpositions", true, "share one node between positions that play alike");
    private static final Option SOLVER = Option.flag("solver", true, "pass proven wins and losses up the tree");

    @Override
    public String name() {
        return "mcts";
    }

    @Override
    public String description() {
        return "Monte Carlo tree search (UCT).";
    }

    @Override
    public List<Option> options() {
        return List.of(SIMULATIONS, EXPLORATION, TRANSPOSITIONS, SOLVER, Playouts.STEPS, MoveEffort.CLOCK);
    }

    @Override
    public Supplier<Bot> prepare(Setup setup) {
        Options options = setup.options();
        Function<Turn, MoveEffort> budgets = MoveEffort.from(options, SIMULATIONS.name());
        TreeSearch.Settings settings = new TreeSearch.Settings(
                squared(options.text(EXPLORATION.name())),
                options.flag(TRANSPOSITIONS.name()),
                options.flag(SOLVER.name()),
                (int) options.number(Playouts.STEPS.name()));
        return () -> {
            TreeSearch.Tree tree = new TreeSearch.Tree();
            return turn -> new TreeSearch(settings, tree, budgets.apply(turn), turn.random()).choose(turn.position());
        };
    }

    private static String readConstant(String typed) {
        return Words.same(typed.strip(), UCB1) ? UCB1 : Numbers.decimal(typed, 0, 1_000);
    }

    /** The square of the nearest double to the root of 2 is not 2. */
    private static double squared(String constant) {
        return constant.equals(UCB1) ? 2 : new BigDecimal(constant).pow(2).doubleValue();
    }
}
