package org.nimarena.judge;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Verdict;

/** A move that threw a win away. */
public record Mistake(Position position, String played, String winningMove) {
    /** Those that the bot of this name made in a judged game, in order. */
    public static List<Mistake> allBy(String bot, GameRecord game, Variant variant) {
        List<Mistake> mistakes = new ArrayList<>();
        Iterator<String> better = game.better().iterator();
        Position position = variant.parsePosition(game.start());
        for (int turn = 0; turn < game.moves().size(); turn++) {
            String move = game.moves().get(turn);
            if (game.verdict(turn) == Verdict.MISSED) {
                Mistake mistake = new Mistake(position, move, better.next());
                if (game.mover(turn).equals(bot)) {
                    mistakes.add(mistake);
                }
            }
            position = position.play(position.parseMove(move));
        }
        return mistakes;
    }
}
