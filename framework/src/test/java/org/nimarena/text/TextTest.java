package org.nimarena.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @ParameterizedTest
    @CsvSource({"0,A", "25,Z", "26,AA", "27,AB", "701,ZZ", "702,AAA"})
    void pilesAreLetteredLikeSpreadsheetColumns(int pile, String letters) {
        assertThat(PileLetters.of(pile)).isEqualTo(letters);
    }

    @Property(seed = "1")
    void everyPileReadsBack(@ForAll int pile) {
        assertThat(PileLetters.parse(PileLetters.of(pile).toLowerCase(Locale.ROOT)))
                .isEqualTo(pile);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"100ms|100", "2s|2000", "0.5 S|500", "1,5s|1500", "2min|120000", "1 second|1000"})
    void timesCarryAUnit(String typed, long millis) {
        assertThat(Units.time(typed)).isEqualTo(Duration.ofMillis(millis));
        assertThat(Units.time(Units.timeText(Units.time(typed)))).hasMillis(millis);
    }

    @ParameterizedTest
    @ValueSource(strings = {"100", "-1s", "0ms", "fast", "1,000ms", "999h"})
    void anUnclearTimeIsRefused(String typed) {
        assertThatThrownBy(() -> Units.time(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(typed);
    }

    @ParameterizedTest
    @CsvSource({"256m,256", "2G,2048", "1.5 GiB,1536", "512MB,512"})
    void sizesCarryAUnit(String typed, long megabytes) {
        assertThat(Units.size(typed)).isEqualTo(megabytes << 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MOVE-TIME", "moveTime", "move_time", " Move Time "})
    void aKeyIsFoundHoweverItsWordsAreJoined(String typed) {
        assertThat(Words.find(typed, List.of("memory", "move-time"))).contains("move-time");
    }

    @Test
    void readyMadeTakesReadLikeAnyOther() {
        for (int pile = -1; pile < 10; pile++) {
            for (int count = -1; count < 40; count++) {
                assertThat(TakeTexts.of(pile, count)).isEqualTo("take " + count + " from " + PileLetters.of(pile));
            }
        }
    }

    @Property(seed = "1", tries = 300)
    void plainDigitsReadAsAnyOtherSpellingDoes(@ForAll @Size(min = 1, max = 6) long[] numbers) {
        String plain = Numbers.join(numbers);

        assertThat(Numbers.list(plain, Long.MIN_VALUE, Long.MAX_VALUE))
                .isEqualTo(Numbers.list(plain.replace(",", "_ ") + "_", Long.MIN_VALUE, Long.MAX_VALUE))
                .isEqualTo(numbers);
    }
}
