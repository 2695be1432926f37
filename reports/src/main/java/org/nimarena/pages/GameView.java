package org.nimarena.pages;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Variant;
import org.nimarena.games.Convention;
import org.nimarena.random.SeededRandom;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Verdict;

/**
 * One game, as {@code viewer.js} shows it on every page.
 *
 * @param id its number on the page; 0 if it has none
 * @param players the first mover, and the other
 * @param ending empty while the game goes on
 * @param positions the start and the position after each move; the start alone if the game can't be replayed here
 * @param verdicts a {@link Verdict#symbol} for each turn; empty if the game is not judged
 * @param better a winning move for each turn that threw a win away
 * @param turns what is known of each turn beside its move; may be empty
 */
public record GameView(
        long id,
        String variant,
        Board board,
        List<String> players,
        boolean firstWon,
        String ending,
        List<String> positions,
        List<String> moves,
        String verdicts,
        List<String> better,
        GameRecord.@Nullable Fault fault,
        List<Turn> turns) {

    /**
     * How a variant's games are shown.
     *
     * @param kind a {@link BoardStyle#kind}
     * @param goal who wins when no move is left; empty if that is not known here
     */
    public record Board(String kind, String goal) {
        /** For a variant whose rules are not at hand. */
        public static final Board UNKNOWN = new Board(BoardStyle.TEXT.kind(), "");

        public static Board of(Variant variant) {
            BoardStyle style = BoardStyle.of(variant);
            return new Board(
                    style.kind(),
                    Convention.of(variant.deal(new SeededRandom(0)))
                            .map(Convention::sentence)
                            .orElse(style == BoardStyle.DICE ? "Whoever is left without dice loses." : ""));
        }
    }

    /** How long a turn took, and what its player printed meanwhile. */
    public record Turn(long micros, String printed) {}

    /**
     * A judged game, without its number and its fault, which not everybody may see.
     *
     * @param positions empty if the game can't be replayed here
     * @param shown gives what a player is shown as
     */
    public static GameView of(GameRecord game, Board board, List<String> positions, UnaryOperator<String> shown) {
        return new GameView(
                0,
                game.variant(),
                board,
                List.of(shown.apply(game.first()), shown.apply(game.second())),
                game.first().equals(game.winner()),
                game.ending().text(),
                positions.isEmpty() ? List.of(game.start()) : positions,
                game.moves(),
                game.verdicts(),
                game.better(),
                null,
                List.of());
    }

    public GameView with(long number, GameRecord.@Nullable Fault shownFault) {
        return new GameView(
                number,
                variant,
                board,
                players,
                firstWon,
                ending,
                positions,
                moves,
                verdicts,
                better,
                shownFault,
                turns);
    }
}
