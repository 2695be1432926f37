package org.nimarena.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RankRangesTest {
    @Test
    void theOrderInWhichBotsAreListedChangesNoRange() {
        Random random = new Random(1);
        List<Score> scores = IntStream.range(0, 30)
                .mapToObj(bot -> new Score(bot, random.nextDouble(), 0.2, 0.2))
                .toList();
        List<RankRange> ranges = RankRanges.of(scores, 0.95);
        List<Score> shuffled = new ArrayList<>(scores);
        Collections.shuffle(shuffled, random);

        assertThat(RankRanges.of(shuffled, 0.95))
                .isEqualTo(
                        shuffled.stream().map(score -> ranges.get(score.bot())).toList());
    }
}
