package org.nimarena.match;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.nimarena.api.Outcome;
import org.nimarena.api.Variant;
import org.nimarena.random.Seeds;
import org.nimarena.settings.Randomness;

class SecretSeedTest {
    /** Stored marks depend on it. */
    @Test
    void theOneWayStepIsTheFirst13DigitsOfASha256() {
        assertThat(Seeds.deriveOneWay(1, "play")).isEqualTo(0xc1e0acd698e49L);
    }

    @Test
    void itStandsBetweenAClassSeedAndTheSeedThatABotIsGiven() {
        Variant nim = Variant.of("nim");
        SeededVariant seeded = new SeededVariant("nim", nim, position -> Outcome.UNKNOWN, 1, 100, Randomness.SHARED);
        long hashed = Seeds.deriveOneWay(Seeds.derive(1, nim.text()), "play");

        assertThat(seeded.firstMoversSeed("a", "b", 7)).isEqualTo(Seeds.derive(Seeds.derive(hashed, 7), 0));
    }
}
