package org.nimarena.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class CoresTest {
    /** Cores 1, 2 and 4. */
    private final Cores cores = new Cores(BitSet.valueOf(new long[] {0b10110}));

    @Test
    void botsShareACoreOnlyWhenAllThatAreAllowedAreTaken() {
        assertThat(List.of(cores.take(2), cores.take(2), cores.take(2), cores.take(0)))
                .containsExactly(2, 4, 1, 1);
    }

    @Test
    void aCrowdedBotMovesOnlyToACoreThatNoOtherHas() {
        cores.take(1);
        cores.take(2);

        assertThat(cores.exchange(1)).isEqualTo(4);
        cores.take(1);
        assertThat(cores.exchange(4)).isEqualTo(4);
    }
}
