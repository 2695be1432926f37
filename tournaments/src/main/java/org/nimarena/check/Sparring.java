package org.nimarena.check;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Position;
import org.nimarena.entrants.Entrant;
import org.nimarena.match.Board;
import org.nimarena.match.Competitor;
import org.nimarena.records.GameRecord;

/**
 * One match of the checked bot against a built-in one.
 *
 * @param start where every game starts, with the bot to move; null for the variant's own openings from both seats
 */
record Sparring(
        Board board,
        Entrant bot,
        Entrant opponent,
        int games,
        @Nullable Position start) {
    /** {@code ready} is the bot on this board, which carries its timeouts from match to match. */
    List<GameRecord> play(Competitor ready) {
        Competitor other = board.prepare(opponent);
        return start == null
                ? board.playPairs(ready, other, 0, games / 2, 1)
                : board.playFrom(ready, other, 0, Collections.nCopies(games, start));
    }

    Sparring from(Position position) {
        return new Sparring(board, bot, opponent, games, position);
    }

    boolean isBotsFault(GameRecord game) {
        return game.fault() != null && !bot.name().equals(game.winner());
    }

    /** The numbers of the bot's turns, a forfeited one included. */
    IntStream botsTurns(GameRecord game) {
        return IntStream.range(0, game.verdicts().length())
                .filter(turn -> game.mover(turn).equals(bot.name()));
    }

    Position positionBefore(int turn, GameRecord game) {
        Position position = board.variant().parsePosition(game.start());
        for (String move : game.moves().subList(0, turn)) {
            position = position.play(position.parseMove(move));
        }
        return position;
    }
}
