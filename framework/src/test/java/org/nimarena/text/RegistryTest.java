package org.nimarena.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegistryTest {
    private record Bot(String name, String owner) {}

    private static Registry<Bot> with(String... plugIns) {
        return new Registry<>(
                "bot",
                Bot::name,
                List.of(new Bot("monte-carlo", "ours"), new Bot("q-learning", "ours")),
                Stream.of(plugIns).map(name -> new Bot(name, "theirs")).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "other,       Monte_Carlo:steps=3, ours",
        "other,       QLearning,           ours",
        "other,       OTHER,               theirs",
        "monte-carlo, monte-carlo,         theirs",
        "monte-carlo, MonteCarlo,          theirs",
        "MonteCarlo,  MonteCarlo:steps=3,  theirs",
        "MonteCarlo,  monte-carlo,         ours",
        "QLearning,   q-learning,          ours",
        "monte-carlo, builtin:MonteCarlo,  ours",
        "monte-carlo, BuiltIn: monte-carlo:steps=3, ours",
        "QLearning,   plugin:q-learning,   theirs"
    })
    void aTypedNameHasOneMeaning(String plugIn, String typed, String owner) {
        assertThat(with(plugIn).choose(typed).owner()).isEqualTo(owner);
    }

    @Test
    void aSpellingThatCouldMeanEitherIsRefusedWithBoth() {
        assertThatThrownBy(() -> with("MonteCarlo").find("montecarlo"))
                .hasMessageContaining("'monte-carlo' or 'MonteCarlo'");
        assertThatThrownBy(() -> with("Mine", "mine").find("MINE")).hasMessageContaining("'Mine' or 'mine'");
    }

    @Test
    void aPrefixNeverReachesTheOtherKind() {
        assertThatThrownBy(() -> with("mine").find("builtin:mine")).hasMessageContaining("built-in bot 'mine'");
        assertThatThrownBy(() -> with("mine").find("plugin:q-learning"))
                .hasMessageContaining("plug-in bot 'q-learning'");
    }

    @Test
    void twoPlugInsCannotShareAName() {
        assertThatThrownBy(() -> with("mine", "mine")).hasMessageContaining("two bots are called 'mine'");
    }

    @Test
    void aReplacedBuiltInIsNotedAndCanStillBeAskedFor() {
        assertThat(with("monte-carlo").builtIn("monte-carlo").owner()).isEqualTo("ours");
        assertThat(with("monte-carlo").notes()).singleElement().asString().contains("'monte-carlo'");
        assertThat(with("MonteCarlo").notes()).isEmpty();
    }
}
