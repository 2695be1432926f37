package org.nimarena.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.api.Bot;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.PileBot;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.random.SeededRandom;

class RefereeTest {
    private static final Bot TAKES_ONE = turn -> Move.take(0, 1);
    private static final Solution NO_SOLUTION = position -> Outcome.UNKNOWN;

    private static PlayedGame play(Referee referee, String variant, Supplier<Bot> first, Supplier<Bot> second) {
        Variant rules = Variant.of(variant);
        Duration limit = Duration.ofSeconds(100);
        return referee.play(
                rules.deal(new SeededRandom(0)),
                new LocalPlayer(first, rules, limit, true),
                1,
                new LocalPlayer(second, rules, limit, true),
                2);
    }

    private static PlayedGame play(String variant, Bot first, Bot second) {
        return play(new Referee(100, NO_SOLUTION), variant, () -> first, () -> second);
    }

    @ParameterizedTest
    @CsvSource({"nim:3,0", "nim:4,1", "nim:3:misere,1", "nim:4:misere,0"})
    void theLastToMoveWinsUnlessPlayIsMisere(String variant, int winner) {
        PlayedGame game = play(variant, TAKES_ONE, TAKES_ONE);

        assertThat(game.winner()).isEqualTo(winner);
        assertThat(game.ending()).isEqualTo(Ending.NORMAL);
        assertThat(game.nanos()).hasSameSizeAs(game.moves());
    }

    @Test
    void againstPerfectPlayAGameCanEndAtTheFirstMistake() {
        Solution onePile = position -> Outcome.winIf(!position.isOver());
        PlayedGame game =
                play(new Referee(100, onePile).untilFirstMistake(), "nim:6", () -> TAKES_ONE, () -> TAKES_ONE);

        assertThat(game.winner()).isOne();
        assertThat(game.ending()).isEqualTo(Ending.ADJUDICATED);
        assertThat(game.moves()).hasSize(1);
    }

    @Test
    void anIllegalMoveForfeitsWithThePositionAndTheReason() {
        PlayedGame game = play("nim:6", TAKES_ONE, turn -> Move.take(0, 7));

        assertThat(game.winner()).isZero();
        assertThat(game.ending()).isEqualTo(Ending.ILLEGAL_MOVE);
        assertThat(game.last().text()).isEqualTo("5");
        assertThat(game.fault().reason()).isEqualTo("pile A has 5, cannot take 7");
        assertThat(game.fault().move()).isEqualTo("take 7 from A");
        assertThat(game.nanos()).hasSize(2);
    }

    @Test
    void aNullMoveIsIllegal() {
        assertThat(play("nim", turn -> null, TAKES_ONE).ending()).isEqualTo(Ending.ILLEGAL_MOVE);
    }

    @Test
    void aMoveThatCannotBeWrittenDownIsTheBotsCrash() {
        Move broken = () -> {
            throw new IllegalStateException("no text");
        };

        assertThat(play("nim", turn -> broken, TAKES_ONE).ending()).isEqualTo(Ending.CRASH);
    }

    @Test
    void aCrashKeepsOnlyTheBotsOwnFrames() {
        PileBot divides = (piles, turn) -> Move.take(0, 1 / (piles.sizes()[0] - 3));

        PlayedGame game = play("nim", divides, TAKES_ONE);

        assertThat(game.ending()).isEqualTo(Ending.CRASH);
        assertThat(game.fault().trace().lines()).hasSize(2).last().asString().contains("RefereeTest.java");
    }

    @Test
    void aConstructorThatRunsOutOfMemoryForfeitsBeforeAnyTurn() {
        PlayedGame game = play(new Referee(100, NO_SOLUTION), "nim", () -> TAKES_ONE, () -> {
            throw new OutOfMemoryError();
        });

        assertThat(game.ending()).isEqualTo(Ending.OUT_OF_MEMORY);
        assertThat(game.winner()).isZero();
        assertThat(game.nanos()).isEmpty();
    }

    @Test
    void theClockIsReadOnceAMoveAndALateMoveLoses() {
        LongSupplier clock = mock();
        when(clock.getAsLong()).thenReturn(0L, 5L, 5 + 100_000_000_001L);

        PlayedGame game = play(new Referee(100, NO_SOLUTION, clock), "nim:9", () -> TAKES_ONE, () -> TAKES_ONE);

        assertThat(game.ending()).isEqualTo(Ending.TIMEOUT);
        assertThat(game.nanos()).containsExactly(5, 100_000_000_001L);
        verify(clock, times(3)).getAsLong();
    }

    @Test
    void bothBotsHearTheResultAndCannotChangeIt() {
        Bot winner = mock();
        Bot loser = mock();
        when(winner.choose(any())).thenReturn(Move.take(0, 1));
        doThrow(new IllegalStateException()).when(winner).gameOver(true, Ending.NORMAL);

        assertThat(play("nim:1", winner, loser).winner()).isZero();
        verify(winner).gameOver(true, Ending.NORMAL);
        verify(loser).gameOver(false, Ending.NORMAL);
    }

    @Test
    void atTheMoveLimitTheSolverDecidesIfItCan() {
        PlayedGame decided = play(new Referee(3, position -> Outcome.WIN), "nim:9", () -> TAKES_ONE, () -> TAKES_ONE);
        PlayedGame open = play(new Referee(3, NO_SOLUTION), "nim:9", () -> TAKES_ONE, () -> TAKES_ONE);

        assertThat(decided.ending()).isEqualTo(Ending.ADJUDICATED);
        assertThat(decided.winner()).isEqualTo(1);
        assertThat(open.ending()).isEqualTo(Ending.UNFINISHED);
        assertThat(open.winner()).isEqualTo(PlayedGame.NOBODY);
    }
}
