package org.nimarena.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static org.nimarena.settings.TournamentKeys.SEED;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Bot;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Turn;
import org.nimarena.api.Variant;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.judge.Mistake;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.Invigilator;
import org.nimarena.outside.Bots;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.LocalPlayer;
import org.nimarena.referee.PlayedGame;
import org.nimarena.referee.Player;
import org.nimarena.run.Workers;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;

class ExamTest {
    private static final Bot RANDOM = turn -> turn.position().randomMove(turn.random());

    private static Move perfect(Turn turn) {
        long[] sizes = ((Piles) turn.position()).sizes();
        long nimSum = LongStream.of(sizes).reduce(0, (a, b) -> a ^ b);
        return IntStream.range(0, sizes.length)
                .filter(pile -> (sizes[pile] ^ nimSum) < sizes[pile])
                .<Move>mapToObj(pile -> Move.take(pile, sizes[pile] - (sizes[pile] ^ nimSum)))
                .findFirst()
                .orElseGet(() -> RANDOM.choose(turn));
    }

    private static boolean isLost(Position position) {
        return LongStream.of(((Piles) position).sizes()).reduce(0, (a, b) -> a ^ b) == 0;
    }

    private static Assignment assignment(Map<String, Object> settings) {
        return new AssignmentBuilder()
                .overlay(new SettingsBuilder().flag(SEED, "1"))
                .setAll(Value.of(settings, "the test"))
                .check(note -> {});
    }

    /** A bot in this JVM that plays Nim alone, and times out where it is told to without taking any time. */
    private static Mark mark(Map<String, Object> settings, Bot bot, Predicate<Position> timesOut) {
        LoadedBot loaded = mock(LoadedBot.class);
        when(loaded.prepare(any())).thenAnswer(call -> {
            Variant variant = call.getArgument(0);
            if (!variant.game().equals("nim")) {
                throw new DeclinedException("only Nim");
            }
            return (Supplier<Player>)
                    () -> new Unreliable(new LocalPlayer(() -> bot, variant, Duration.ofSeconds(1), false), timesOut);
        });
        Assignment assignment = assignment(settings);
        try (BotLoader loader = assignment.settings().openLoader(ProgressListener.SILENT)) {
            return new Exam(assignment, loader, new Cancellation())
                    .mark(new SubmittedBots(SubmissionStatus.OK, "", List.of(loaded), null))
                    .mark();
        }
    }

    private static Mark mark(Map<String, Object> settings, Bot bot) {
        return mark(settings, bot, position -> false);
    }

    private record Unreliable(Player player, Predicate<Position> timesOut) implements Player {
        @Override
        public void begin(long seed) throws Forfeit {
            player.begin(seed);
        }

        @Override
        public Move choose(Position position, long since) throws Forfeit {
            if (timesOut.test(position)) {
                throw new Forfeit(Ending.TIMEOUT, "too slow");
            }
            return player.choose(position, since);
        }

        @Override
        public void end(boolean won, Ending ending) {}
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nim:5x1..15",
                "nim:1,2,3",
                "nim:misere",
                "nim:1",
                "half",
                "fibonacci",
                "wythoff",
                "flip:dice=2",
                "kayles"
            })
    void perfectPlayEarnsExactlyFullMarks(String variant) throws IOException {
        Assignment assignment = assignment(Map.of("variants", List.of(variant, "subtraction", "nim"), "starts", 2));
        try (BotLoader loader = assignment.settings().openLoader(ProgressListener.SILENT)) {
            SubmittedBots optimal =
                    SubmittedBots.enter(BotEntry.of("optimal", Bots.PATIENT, "the test"), loader, Map.of());

            assertThat(Mark.text(new Exam(assignment, loader, new Cancellation())
                            .mark(optimal)
                            .mark()
                            .total()))
                    .isEqualTo("100");
        }
    }

    /** It even knows the positions below 3,5,7,9 in any order, and with empty piles beside them. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void memorisingTheClassicBoardScoresUnderFiftyAndLuckLittle(int seed) {
        Bot memoriser = turn -> {
            long[] sizes =
                    LongStream.of(((Piles) turn.position()).sizes()).sorted().toArray();
            boolean known = sizes[0] == 0 && sizes[1] <= 3 && sizes[2] <= 5 && sizes[3] <= 7 && sizes[4] <= 9;
            return known ? perfect(turn) : RANDOM.choose(turn);
        };

        assertThat(mark(Map.of("seed", seed), memoriser).total()).isBetween(15.0, 45.0);
        assertThat(mark(Map.of("seed", seed), RANDOM).total()).isBetween(10.0, 18.0);
    }

    @Test
    void aDeclinedVariantCostsItsOwnWeightAlone() {
        List<Object> variants = List.of(Map.of("variant", "nim", "weight", 3), "half");

        assertThat(Mark.text(mark(Map.of("variants", variants, "points", 20), ExamTest::perfect)
                        .total()))
                .isEqualTo("15");
    }

    @Test
    void aFaultThatOnlyLostPositionsBringOutCostsReliability() {
        Mark mark = mark(Map.of("opponents", "optimal"), turn -> isLost(turn.position()) ? null : perfect(turn));

        assertThat(Mark.text(mark.total())).isEqualTo("95");
        assertThat(mark.variants().get(0).faults())
                .singleElement()
                .extracting(Mark.Fault::ending, Mark.Fault::count)
                .containsExactly("illegal-move", 20L);
    }

    @Test
    void aTimeoutThatDoesNotComeAgainCostsNothing() {
        AtomicInteger turns = new AtomicInteger();

        assertThat(Mark.text(mark(Map.of(), ExamTest::perfect, position -> turns.incrementAndGet() % 40 == 0)
                        .total()))
                .isEqualTo("100");
    }

    @Test
    void aBotThatAlwaysHangsIsTriedFiveTimesTwice() {
        AtomicInteger turns = new AtomicInteger();

        assertThat(mark(Map.of(), RANDOM, position -> turns.incrementAndGet() > 0)
                        .total())
                .isZero();
        assertThat(turns).hasValue(10);
    }

    @Test
    void hangingWhenLostCostsNoWinnableGame() {
        assertThat(Mark.text(mark(Map.of("opponents", "optimal"), ExamTest::perfect, ExamTest::isLost)
                        .total()))
                .isEqualTo("95");
    }

    @Test
    void aReplayHasTheMachineToItself() {
        Invigilator invigilator = new Invigilator(new Cancellation());
        AtomicInteger playing = new AtomicInteger();
        List<Integer> besideReplays = Collections.synchronizedList(new ArrayList<>());
        Position start = Variant.of("nim").parsePosition("1");
        PlayedGame timeout = new PlayedGame(start, start, List.of(), new long[0], 1, Ending.TIMEOUT, null, "");

        new Workers(4, new Cancellation()).drain(IntStream.range(0, 200).iterator(), game -> {
            AtomicInteger attempts = new AtomicInteger();
            invigilator.play(() -> {
                playing.incrementAndGet();
                LockSupport.parkNanos(100_000);
                int others = playing.decrementAndGet();
                if (attempts.incrementAndGet() > 1) {
                    besideReplays.add(others);
                }
                return timeout;
            });
        });

        assertThat(besideReplays).hasSize(200).containsOnly(0);
    }

    @Test
    void aVariantWithoutPerfectPlayIsRefused() {
        assertThatThrownBy(() -> mark(Map.of("variants", "dawson:9x900..999:misere", "solver-memory", "1m"), RANDOM))
                .hasMessageContaining("marks need perfect play");
    }

    /** A random game is soon over from a lone pile of 9, so it is asked before 1,1,1,2. */
    @Test
    void theFeedbackShowsTheSmallestMistakeAndNotTheFirst() {
        Bot wrongTwice = turn -> switch (turn.position().text()) {
            case "0,0,0,9" -> Move.take(3, 1);
            case "1,1,1,2" -> Move.take(3, 2);
            default -> perfect(turn);
        };

        Mistake miss = mark(Map.of("variants", List.of("nim:1,1,1,9"), "starts", 1), wrongTwice)
                .variants()
                .get(0)
                .miss();

        assertThat(miss)
                .extracting("position", "played", "winningMove")
                .containsExactly("1,1,1,2", "take 2 from D", "take 1 from D");
    }
}
