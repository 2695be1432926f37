import java.util.*;
import org.nimarena.api.*;

/**
 * Plays Flip perfectly with up to three dice each, by searching to the end of the game. With more there isn't time, so
 * it plays for the larger hand.
 */
public class FlipBot implements Bot {
    private final Map<Position, Boolean> solved = new HashMap<>();

    @Override
    public boolean plays(Variant variant) {
        return variant.game().equals("flip");
    }

    @Override
    public Move choose(Turn turn) {
        Dice dice = (Dice) turn.position();
        if (turn.variant().options().number("dice") <= 3) {
            for (Move move : dice.moves()) {
                if (!wins(dice.play(move))) return move;
            }
        }
        return Collections.min(dice.moves(), Comparator.comparingInt(move -> lead(dice.play(move))));
    }

    /** The player to move wins if some move leaves the other player a loss. */
    private boolean wins(Position position) {
        Boolean known = solved.get(position);
        if (known != null) return known;
        boolean wins = false;
        for (Move move : position.moves()) wins = wins || !wins(position.play(move));
        solved.put(position, wins);
        return wins;
    }

    /** How many more dice the player to move has than the opponent, counting the change that can be taken. */
    private static int lead(Dice dice) {
        int lead = dice.flippable().size() + dice.unflippable().size();
        lead -= dice.opponentFlippable().size() + dice.opponentUnflippable().size();
        int room = dice.justPlayed();
        for (int die : dice.middle().stream().sorted().toList()) {
            room -= die;
            if (room > 0) lead++;
        }
        return lead;
    }
}
