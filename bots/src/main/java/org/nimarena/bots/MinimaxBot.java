package org.nimarena.bots;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.Option;
import org.nimarena.api.Setup;
import org.nimarena.api.Turn;

/** Searches every line to the end of the game, as far as its budget reaches. It knows no game's theory. */
public final class MinimaxBot implements BotFactory {
    private static final Option DEPTH = Option.number(
            "depth",
            Lookahead.MAX_DEPTH,
            1,
            Lookahead.MAX_DEPTH,
            "how many moves it looks ahead, counting both sides'");
    private static final Option NODES =
            Option.number("nodes", 50_000, 1, MoveEffort.MOST, "positions that it may visit for each turn");
    private static final Option MEMO = Option.flag("memo", true, "remember searched positions until the game ends");

    @Override
    public String name() {
        return "minimax";
    }

    @Override
    public String description() {
        return "Searches every line, as far as its budget reaches.";
    }

    @Override
    public List<Option> options() {
        return List.of(DEPTH, NODES, MEMO, MoveEffort.CLOCK);
    }

    @Override
    public Supplier<Bot> prepare(Setup setup) {
        Function<Turn, MoveEffort> budgets = MoveEffort.from(setup.options(), NODES.name());
        int depth = (int) setup.options().number(DEPTH.name());
        boolean memo = setup.options().flag(MEMO.name());
        return () -> {
            Lookahead lookahead = new Lookahead(depth, memo, Candidates::inSearchOrder);
            return turn -> lookahead
                    .choose(turn.position(), budgets.apply(turn), turn.random())
                    .move();
        };
    }
}
