package org.nimarena.solver.theory;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nimarena.api.Variant;
import org.nimarena.games.PileRule;

/** The sizes that a built-in pile game may deal, read from the one spelling of its {@code piles} option. */
public final class StartRanges {
    private static final Pattern ITEM = Pattern.compile("(?:(\\d+)x)?(?:(\\d+)\\.\\.)?(\\d+)");

    /** Sorted, so that equal ranges are neighbours. */
    private final List<Range> ranges;

    private StartRanges(List<Range> ranges) {
        this.ranges = ranges;
    }

    static StartRanges of(Variant variant) {
        List<Range> ranges = asDealt(variant);
        ranges.sort(Comparator.comparingLong(Range::high).thenComparingLong(Range::low));
        return new StartRanges(ranges);
    }

    /** The largest size of each pile, in the order of the deal. */
    static long[] largestAsDealt(Variant variant) {
        return asDealt(variant).stream().mapToLong(Range::high).toArray();
    }

    private static List<Range> asDealt(Variant variant) {
        List<Range> ranges = new ArrayList<>();
        for (Matcher item = ITEM.matcher(variant.options().text("piles")); item.find(); ) {
            long high = Long.parseLong(item.group(3));
            long low = item.group(2) == null ? high : Long.parseLong(item.group(2));
            int copies = item.group(1) == null ? 1 : Integer.parseInt(item.group(1));
            ranges.addAll(Collections.nCopies(copies, new Range(low, high)));
        }
        return ranges;
    }

    /** Empty unless the variant is of a built-in pile game. */
    public static Optional<StartRanges> ofPileGame(Variant variant) {
        return PileRule.of(variant).map(rule -> of(variant));
    }

    /** How many deals {@link #unordered} lists. */
    public double unorderedCount() {
        double count = 1;
        int copies = 0;
        for (int pile = 0; pile < ranges.size(); pile++) {
            copies = sharesRange(pile) ? copies + 1 : 1;
            count = count * (ranges.get(pile).high - ranges.get(pile).low + copies) / copies;
        }
        return count;
    }

    /** How many deals one of the {@link #unordered} ones stands for. */
    public BigInteger orders(long[] sizes) {
        BigInteger orders = BigInteger.ONE;
        int copies = 0;
        int equal = 0;
        for (int pile = 0; pile < sizes.length; pile++) {
            copies = sharesRange(pile) ? copies + 1 : 1;
            equal = sharesRange(pile) && sizes[pile] == sizes[pile - 1] ? equal + 1 : 1;
            if (copies != equal) {
                orders = orders.multiply(BigInteger.valueOf(copies)).divide(BigInteger.valueOf(equal));
            }
        }
        return orders;
    }

    private boolean sharesRange(int pile) {
        return pile > 0 && ranges.get(pile).equals(ranges.get(pile - 1));
    }

    /** The deal in which every pile is as large as it can be. */
    public long[] largest() {
        return ranges.stream().mapToLong(Range::high).toArray();
    }

    /** The objects of all piles together, with each pile in the middle of its range. */
    public double meanObjects() {
        return ranges.stream()
                .mapToDouble(range -> range.low / 2.0 + range.high / 2.0)
                .sum();
    }

    long largestPile() {
        return ranges.get(ranges.size() - 1).high;
    }

    /** Every deal, but only one order of the piles that share a range. */
    public Stream<long[]> unordered() {
        return Stream.iterate(
                ranges.stream().mapToLong(Range::low).toArray(), sizes -> sizes.length > 0, this::following);
    }

    private long[] following(long[] sizes) {
        int pile = sizes.length - 1;
        while (pile >= 0 && sizes[pile] == ranges.get(pile).high) {
            pile--;
        }
        if (pile < 0) {
            return new long[0];
        }
        long[] next = sizes.clone();
        next[pile]++;
        for (pile++; pile < next.length; pile++) {
            next[pile] = sharesRange(pile) ? next[pile - 1] : ranges.get(pile).low;
        }
        return next;
    }

    private record Range(long low, long high) {}
}
