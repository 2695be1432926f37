import org.nimarena.api.*;

public class Greedy implements Bot {
    public Move choose(Turn turn) {
        var moves = turn.position().moves();
        return moves.get(moves.size() - 1);
    }
}
