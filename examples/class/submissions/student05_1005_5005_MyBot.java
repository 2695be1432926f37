import org.nimarena.api.*;

/** Sample submission: it lacks a semicolon. */
public class MyBot implements PileBot {
    public Move choose(Piles piles, Turn turn) {
        return Move.take(0, 1)
    }
}
