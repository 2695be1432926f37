package org.nimarena.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OptionTest {
    private static final List<Option> RATE = List.of(Option.decimal("rate", 0.0001, 0.00001, 2, "how fast"));

    @Test
    void aDecimalHasOneSpellingAndKeepsToItsRange() {
        assertThat(Options.of(RATE, Map.of()).text("rate")).isEqualTo("0.0001");
        assertThat(Options.of(RATE, Map.of("rate", "1,50")).decimal("rate")).isEqualTo(1.5);
        assertThatThrownBy(() -> Options.of(RATE, Map.of("rate", "0"))).hasMessage("rate: 0 is not from 0.00001 to 2");
    }
}
