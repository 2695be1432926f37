package org.nimarena.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ScheduleTest {
    private static Schedule roundRobin(int entrants, int games) {
        List<Integer> field = IntStream.range(0, entrants).boxed().toList();
        return Format.ROUND_ROBIN.schedule(List.of(field), games);
    }

    @Property(seed = "1", tries = 60)
    void everyGameIsInExactlyOneMatch(
            @ForAll @IntRange(min = 2, max = 9) int entrants,
            @ForAll @IntRange(min = 1, max = 35) int openings,
            @ForAll @IntRange(min = 1, max = 10) int tile) {
        Schedule schedule = roundRobin(entrants, 2 * openings);
        List<Long> ids = new ArrayList<>();

        schedule.remaining(new BitSet(), tile)
                .forEachRemaining(match -> LongStream.range(match.firstId(), match.firstId() + match.games())
                        .forEach(id -> {
                            assertThat(schedule.matchOf(new SimulatedField(entrants, 1)
                                            .play(match)
                                            .get((int) (id - match.firstId()))))
                                    .isEqualTo(match);
                            ids.add(id);
                        }));

        assertThat(ids.stream().sorted())
                .isEqualTo(LongStream.rangeClosed(1, (long) entrants * (entrants - 1) * openings)
                        .boxed()
                        .toList());
    }
}
