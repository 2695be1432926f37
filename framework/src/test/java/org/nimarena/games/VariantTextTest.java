package org.nimarena.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.api.Variant;
import org.nimarena.text.BadInputException;

class VariantTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nim                            | nim:3,5,7,9
            NIM : 1 3 5 7 : Misère         | nim:1,3,5,7:misere
            nim:misere=yes:piles=1;3;5;7   | nim:1,3,5,7:misere
            nim:misere=false:max=none      | nim:3,5,7,9
            nim:1..7,1..7,9                | nim:2x1..7,9
            nim:5 X 1 .. 15                | nim:5x1..15
            nim:3x4:max=2                  | nim:4,4,4:max=2
            nim:10^18,1e3,1_000            | nim:1000000000000000000,1000,1000
            subtraction:set={4, 1, 3, 3}   | subtraction:21:set=1,3,4
            octal:code=.0700               | octal:15:code=0.07
            Exact2_Fibonacci:amounts=EQUAL | exact2-fibonacci:7,10,12:amounts=equal
            flip                           | flip:dice=3:starter=lower
            """)
    void everySpellingHasOneCanonicalText(String typed, String canonical) {
        assertThat(Variant.of(typed).text()).isEqualTo(canonical);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nmi               | unknown game 'nmi'; did you mean 'nim'?
            chess             | choose from nim, half
            nim:misery        | unknown option 'misery'; did you mean 'misere'?
            nim:3,-1          | -1 is too small
            nim:-1,3          | -1 is too small
            nim:10^19         | the most is 10^18
            nim:1001x1        | too many piles
            nim:7..1          | write 1..7
            nim:0,0           | has no move
            half:1            | has no move
            nim:max=0         | max: 0 is too small
            nim:1,2:3,4       | given twice
            fibonacci:10;9    | a start has no limits
            octal:code=0.8    | not an octal code
            flip:misere       | unknown option 'misere'
            flip:starter=low3r | did you mean 'lower'?
            """)
    void aBadVariantSaysWhy(String typed, String reason) {
        assertThatThrownBy(() -> Variant.of(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(typed)
                .hasMessageContaining(reason);
    }

    @Test
    void aBotReadsOptionsWithoutParsing() {
        assertThat(Variant.of("subtraction:set=3,1").options().numbers("set")).containsExactly(1, 3);
        assertThat(Variant.of("nim").options().number("max")).isEqualTo(Long.MAX_VALUE);
        assertThat(Variant.of("moore:misere").options().flag("misere")).isTrue();
    }
}
