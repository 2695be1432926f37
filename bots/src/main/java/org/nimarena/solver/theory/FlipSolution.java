package org.nimarena.solver.theory;

import java.util.Optional;
import org.nimarena.api.Dice;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.solver.search.Budget;
import org.nimarena.solver.search.Endgames;
import org.nimarena.solver.search.ExactSolution;
import org.nimarena.solver.search.FoundMoves;
import org.nimarena.solver.search.GameGraph;
import org.nimarena.solver.search.Inquiry;
import org.nimarena.solver.search.Purpose;
import org.nimarena.solver.search.Rebuildable;
import org.nimarena.text.Words;

/** Flip by its own table, and by general search where a position has more dice than the table can hold. */
final class FlipSolution implements ExactSolution {
    private final Variant variant;
    private final Budget budget;
    private final int mostDice;
    private final Rebuildable<FlipSearch> search;
    private final ExactSolution otherwise;

    FlipSolution(Variant variant, Budget budget, Purpose purpose) {
        GameGraph graph = GameGraph.of(variant);
        this.variant = variant;
        this.budget = budget;
        this.mostDice = FlipTable.mostDice(budget.bytes());
        this.search = new Rebuildable<>(budget, () -> new FlipSearch(new FlipTable(mostDice)));
        this.otherwise = purpose == Purpose.GAMES ? new Endgames(graph, budget) : new Inquiry(graph, budget);
    }

    @Override
    public Outcome outcome(Position position) {
        return fits((Dice) position) ? Outcome.winIf(search.get().wins((Dice) position)) : otherwise.outcome(position);
    }

    @Override
    public void findWinningMoves(Position position, FoundMoves found) {
        if (fits((Dice) position)) {
            found.addByTrying(position, this::outcome);
        } else {
            otherwise.findWinningMoves(position, found);
        }
    }

    @Override
    public Optional<String> whyIncomplete() {
        if (2 * variant.options().number("dice") > mostDice) {
            return Optional.of(budget.tooLarge(Words.quote(variant.text())));
        }
        FlipSearch table = search.get();
        variant.starts().forEach(start -> table.wins((Dice) start.position()));
        return Optional.empty();
    }

    private boolean fits(Dice dice) {
        int inHands = dice.flippable().size()
                + dice.unflippable().size()
                + dice.opponentFlippable().size()
                + dice.opponentUnflippable().size();
        return inHands
                        + dice.middle().stream()
                                .filter(face -> face < FlipTable.SIDES)
                                .count()
                <= mostDice;
    }
}
