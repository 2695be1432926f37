package org.nimarena.judge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Verdict;

/**
 * A move that threw a win away.
 *
 * @param game the number of the game that it was made in
 */
public record Mistake(long game, String variant, String position, String played, String winningMove) {
    /** A league's mark that was stored with its variant only beside it lacks the name. */
    public Mistake {
        variant = Objects.requireNonNullElse(variant, "");
    }

    /** Those that the bot of this name made in a judged game, in order. */
    public static List<Mistake> allBy(String bot, GameRecord game, Variant variant) {
        List<Mistake> mistakes = new ArrayList<>();
        Iterator<String> better = game.better().iterator();
        Position position = variant.parsePosition(game.start());
        for (int turn = 0; turn < game.moves().size(); turn++) {
            String move = game.moves().get(turn);
            if (game.verdict(turn) == Verdict.MISSED) {
                Mistake mistake = new Mistake(game.id(), game.variant(), position.text(), move, better.next());
                if (game.mover(turn).equals(bot)) {
                    mistakes.add(mistake);
                }
            }
            position = position.play(position.parseMove(move));
        }
        return mistakes;
    }

    /** Those in the smallest positions are the easiest to learn from. {@code rules} gives a variant by its name. */
    public static List<Mistake> smallestFirst(Collection<Mistake> mistakes, Function<String, Variant> rules) {
        return mistakes.stream()
                .map(mistake -> Map.entry(rules.apply(mistake.variant).parsePosition(mistake.position), mistake))
                .sorted(Map.Entry.comparingByKey(PositionOrder.SMALLEST_FIRST))
                .map(Map.Entry::getValue)
                .toList();
    }
}
