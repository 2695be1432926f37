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

/** The sizes that a built-in pile game may deal, read from the one spelling of its {@code piles} option. */
public final class StartRanges {
    private static final Pattern ITEM = Pattern.compile("(?:(\\d+)x)?(?:(\\d+)\\.\\.)?(\\d+)");

    /** Sorted, so that equal ranges are neighbours. */
    private final List<Range> ranges;

    private StartRanges(List<Range> ranges) {
        this.ranges = ranges;
    }

    static StartRanges of(Variant variant) {
        List<Range> ranges = new ArrayList<>();
        for (Matcher item = ITEM.matcher(variant.options().text("piles")); item.find(); ) {
            long high = Long.parseLong(item.group(3));
            long low = item.group(2) == null ? high : Long.parseLong(item.group(2));
            int copies = item.group(1) == null ? 1 : Integer.parseInt(item.group(1));
            ranges.addAll(Collections.nCopies(copies, new Range(low, high)));
        }
        ranges.sort(Comparator.comparingLong(Range::high).thenComparingLong(Range::low));
        return new StartRanges(ranges);
    }

    /** How many deals there are, those without a move included; empty unless the variant is a built-in pile game. */
    public static Optional<BigInteger> count(Variant variant) {
        return Optional.of(variant)
                .filter(Theories::isPileGame)
                .map(piles -> of(piles).ranges.stream()
                        .map(range -> BigInteger.valueOf(range.high - range.low + 1))
                        .reduce(BigInteger.ONE, BigInteger::multiply));
    }

    long[] largest() {
        return ranges.stream().mapToLong(Range::high).toArray();
    }

    /** Every deal, but only one order of the piles that share a range. */
    Stream<long[]> unordered() {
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
            next[pile] = ranges.get(pile).equals(ranges.get(pile - 1)) ? next[pile - 1] : ranges.get(pile).low;
        }
        return next;
    }

    private record Range(long low, long high) {}
}
