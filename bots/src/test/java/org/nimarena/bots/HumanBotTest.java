package org.nimarena.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Move;
import org.nimarena.api.Piles;
import org.nimarena.referee.PlayedGame;

class HumanBotTest {
    private static final int PAIRS = 200;

    private static NimHabits board(String variant) {
        return new NimHabits((Piles) TestGames.of(variant).start(0));
    }

    /** Pairs won twice outnumber those lost twice, by the score test that Tango's interval inverts. */
    @ParameterizedTest
    @CsvSource({
        "nim:4x1..9, expert, casual",
        "nim:4x1..9, casual, novice",
        "nim:3x1..15, expert, casual",
        "nim:3x1..15, casual, novice",
        "nim:4x1..9:misere, expert, casual",
        "nim:4x1..9:misere, casual, novice",
        "fibonacci:10..40, expert, casual",
        "fibonacci:10..40, casual, novice"
    })
    @Tag("slow")
    void onRandomStartsEachLevelBeatsTheOneBelow(String variant, String higher, String lower) {
        TestGames arena = TestGames.of(variant);
        List<PlayedGame> first = arena.games("human:level=" + higher, "human:level=" + lower, PAIRS);
        List<PlayedGame> second = arena.games("human:level=" + lower, "human:level=" + higher, PAIRS);
        int[] margins = IntStream.range(0, PAIRS)
                .map(pair -> second.get(pair).winner() - first.get(pair).winner())
                .filter(margin -> margin != 0)
                .toArray();

        assertThat(Arrays.stream(margins).sum() / Math.sqrt(margins.length)).isGreaterThan(1.96);
    }

    @ParameterizedTest
    @ValueSource(strings = {"novice", "casual", "expert"})
    void everyLevelBeatsRandomPlayAndNoneIsPerfect(String level) {
        TestGames arena = TestGames.of("nim:4x1..9");

        assertThat(arena.firstPlayerWins("human:level=" + level, "random", 100)).isGreaterThan(65);
        assertThat(arena.winsThrownAway(arena.games("human:level=" + level, "optimal", 100), 0))
                .isGreaterThan(20);
    }

    @Test
    void mirroringEvensOutTheUnpairedRows() {
        assertThat(board("nim:40,7,90,7").moveTo(NimHabits.PAIRS)).contains(Move.take(2, 50));
        assertThat(board("nim:7,9,7").moveTo(NimHabits.PAIRS)).contains(Move.take(1, 9));
        assertThat(board("nim:3,5,7").moveTo(NimHabits.PAIRS)).isEmpty();
    }

    @Test
    void shapesAreFoundBesidePairs() {
        assertThat(board("nim:8,1,8,9,3").moveTo(NimHabits.ONE_TWO_THREE)).contains(Move.take(3, 7));
        assertThat(board("nim:1,5,5").moveTo(NimHabits.ONE_FOUR_FIVE)).contains(Move.take(1, 1));
        assertThat(board("nim:1,2,2").moveTo(NimHabits.ONE_TWO_THREE)).isEmpty();
    }

    @Test
    void twoSingleObjectsAreNoShapeInMiserePlay() {
        assertThat(board("nim:1,9:misere").moveTo(NimHabits.PAIRS)).isEmpty();
        assertThat(board("nim:2,9:misere").moveTo(NimHabits.PAIRS)).contains(Move.take(1, 7));
    }

    @Test
    void theSumBeliefCuts3And5And9To3And5And8WhichLoses() {
        assertThat(board("nim:3,5,9").moveToSum()).contains(Move.take(2, 1));
    }

    @Test
    void aPlayerWhoFeelsLostTakesOne() {
        TestGames arena = TestGames.of("nim:30,30");

        assertThat(arena.move("human:level=casual", arena.start(0), 1)).isEqualTo(Move.take(0, 1));
    }
}
