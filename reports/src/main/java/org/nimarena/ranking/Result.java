package org.nimarena.ranking;

import java.util.List;
import org.nimarena.records.GameRecord;
import org.nimarena.stats.Pairs;

/**
 * How a bot did against an opponent on one variant: all that ranks need of their games.
 *
 * @param pairs the openings whose games both had a winner
 * @param openings all that they played
 */
public record Result(Pairs pairs, long openings, Play own, Play opponents) {
    public static final Result NONE = new Result(Pairs.NONE, 0, Play.UNTESTED, Play.UNTESTED);

    /** That of the bot with this name, from games in which each opening's two stand together. */
    public static Result of(String bot, List<GameRecord> games) {
        Result result = NONE;
        for (int index = 0; index < games.size(); index += 2) {
            GameRecord one = games.get(index);
            GameRecord other = games.get(index + 1);
            int seat = one.first().equals(bot) ? 0 : 1;
            int wins = (bot.equals(one.winner()) ? 1 : 0) + (bot.equals(other.winner()) ? 1 : 0);
            result = result.plus(new Result(
                    one.winner() == null || other.winner() == null ? Pairs.NONE : Pairs.one(wins),
                    1,
                    Play.of(one, seat).and(Play.of(other, 1 - seat)),
                    Play.of(one, 1 - seat).and(Play.of(other, seat))));
        }
        return result;
    }

    public Result plus(Result other) {
        return new Result(
                pairs.plus(other.pairs), openings + other.openings, own.and(other.own), opponents.and(other.opponents));
    }

    /** The same, seen by the opponent. */
    public Result reversed() {
        return new Result(pairs.reversed(), openings, opponents, own);
    }
}
