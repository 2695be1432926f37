package org.nimarena.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.api.Game;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.random.SeededRandom;

class ShorthandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    nim       | 3,5,7,9 | TAKE 8 FROM d     | take 8 from D
                    nim       | 3,5,7,9 | D 8               | take 8 from D
                    nim       | 3,5,7,9 | d8                | take 8 from D
                    nim       | 3,5,7,9 | 8 from row D.     | take 8 from D
                    nim       | 3,5,7,9 | D-8               | take 8 from D
                    nim       | 0,5,0   | 2                 | take 2 from B
                    nim       | 10^18,1 | a 10^17           | take 100000000000000000 from A
                    nim       | 1,1,1,1,1,1,1,1,4 | I 2     | take 2 from I
                    wythoff   | 12,17   | both 4            | take 4 from A and 4 from B
                    wythoff   | 12,17   | a b 4             | take 4 from A and 4 from B
                    moore     | 3,5,7,9 | D2 A1             | take 1 from A and 2 from D
                    grundy    | 7       | A 2+5             | split A into 5 and 2
                    kayles    | 9       | A 4 3             | take 2 from A leaving 4 and 3
                    nim+kayles | 3,5+9  | 2A 4+3            | take 2 from A leaving 4 and 3 in part 2
                    nim+kayles | 3,5+9  | 1b2               | take 2 from B in part 1
                    nim+kayles | 3,5+9  | part 1: B 2       | take 2 from B in part 1
                    nim+kayles | 3,5+9  | B 2 in part 1     | take 2 from B in part 1
                    flip      | [[1],[6],[5,2],[],[4,2,1],4] | f1     | flip 1
                    flip      | [[1],[6],[5,2],[],[4,2,1],4] | 1 2 p5 | take 1 2 then play 5
                    """)
    void readsShortForms(String variant, String position, String typed, String move) {
        assertThat(Shorthand.read(typed, Variant.of(variant).parsePosition(position))
                        .text())
                .isEqualTo(move);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    B 7           | pile B has 5, cannot take 7
                    E 1           | there is no pile E; the last is D
                    A 0           | take at least 1
                    A 1 B 1       | a move only takes from one pile
                    take 2 from 3 | name the pile by its letter
                    4 8           | write a move like 'take 1 from A' or 'A 1'
                    2             | cannot read '2'
                    banana 2      | cannot read 'banana 2'
                    A 1.5         | cannot read 'A 1.5'
                    """)
    void saysWhyAMoveIsRefused(String typed, String reason) {
        assertThatThrownBy(() -> Shorthand.read(typed, Variant.of("nim").parsePosition("3,5,7,9")))
                .hasMessageContaining(reason);
    }

    @Test
    void everyMoveOfEveryGameReadsBackFromItsShortForm() {
        GameCatalog catalog = GameCatalog.builtIn();
        Random random = new SeededRandom(6);
        for (Game game : catalog.games()) {
            Position position = catalog.variant(game.name()).deal(random);
            for (; !position.isOver(); position = position.play(position.randomMove(random))) {
                for (Move move : position.moves()) {
                    assertThat(Shorthand.read(Shorthand.shortForm(move).orElseThrow(), position))
                            .isEqualTo(move);
                }
            }
        }
    }
}
