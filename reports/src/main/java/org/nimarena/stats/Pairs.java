package org.nimarena.stats;

/**
 * One bot's results, counted in pairs. A pair is one opening played from both seats.
 *
 * @param won pairs in which the bot won both games
 * @param split pairs in which it won one
 * @param lost pairs in which it won neither
 */
public record Pairs(long won, long split, long lost) {
    public static final Pairs NONE = new Pairs(0, 0, 0);

    /** One pair, of whose games the bot won 0, 1 or 2. */
    public static Pairs one(int wins) {
        return switch (wins) {
            case 0 -> new Pairs(0, 0, 1);
            case 1 -> new Pairs(0, 1, 0);
            case 2 -> new Pairs(1, 0, 0);
            default -> throw new IllegalArgumentException("a pair can't hold " + wins + " wins");
        };
    }

    public Pairs plus(Pairs other) {
        return new Pairs(won + other.won, split + other.split, lost + other.lost);
    }

    /** The same results, seen by the opponent. */
    public Pairs reversed() {
        return new Pairs(lost, split, won);
    }

    public long count() {
        return won + split + lost;
    }

    public long games() {
        return 2 * count();
    }

    public long wins() {
        return 2 * won + split;
    }

    /** The share of games won; 0 if there were none. */
    public double winRate() {
        return count() == 0 ? 0 : (double) wins() / games();
    }

    /** The win rate's interval, if the pairs are independent of each other. */
    public Interval interval(double confidence) {
        return Tango.interval((double) won, (double) split, (double) lost, confidence);
    }
}
