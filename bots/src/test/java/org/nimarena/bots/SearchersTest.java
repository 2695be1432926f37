package org.nimarena.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Bot;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.api.Turn;
import org.nimarena.random.SeededRandom;

class SearchersTest {
    private static final String PLAIN_UCT = "mcts:transpositions=false:solver=false";

    private final TestGames nim = TestGames.of("nim:3,5,7,9");

    @ParameterizedTest
    @ValueSource(strings = {"nim:3,5,7,9", "nim:3,5,7,9:misere"})
    void minimaxEqualsOptimalOn3579(String variant) {
        TestGames arena = TestGames.of(variant);

        assertThat(arena.firstPlayerWins("minimax", "optimal", 50)).isEqualTo(50);
        assertThat(arena.winsThrownAway(arena.games("random", "minimax", 200), 1))
                .isZero();
    }

    @Test
    void minimaxSolves3579WellWithinItsDefaultBudget() {
        assertThat(nim.firstPlayerWins("minimax:nodes=15000", "optimal", 100)).isEqualTo(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nim:1,3,5,7,9,11,13,15,17", "nim:1,3,5,7,9,11,13:misere", "kayles:9,14,17"})
    void minimaxSolvesLargeBoardsInTheGamesOwnOrder(String variant) {
        assertThat(TestGames.of(variant).firstPlayerWins("minimax:nodes=5000000", "optimal", 2))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    minimax | nim:1,3,5,7,9,11,13
                    minimax | wythoff:30,60
                    minimax | kayles:7,9,12
                    nimbers | nim:2,4,6,8,10,13:misere
                    """)
    void aDefaultBudgetSpentInTheGamesOwnOrderSolvesAMiddlingBoard(String bot, String variant) {
        assertThat(TestGames.of(variant).firstPlayerWins(bot, "optimal", 5)).isEqualTo(5);
    }

    @Test
    void minimaxOutOfBudgetDoesNotLeaveAWinInOneMove() {
        // Its first candidate clears a pile, and so loses to the clearing of the other.
        TestGames arena = TestGames.of("nim:400,500");
        Position next = arena.start(0).play(arena.move("minimax:nodes=1000", arena.start(0), 1));

        assertThat(next.successors()).noneMatch(Position::isOver);
    }

    @Test
    void minimaxPlaysOnForLongestWhenItIsLost() {
        TestGames lost = TestGames.of("nim:7,7");

        assertThat(lost.move("minimax", lost.start(0), 1)).isIn(Move.take(0, 1), Move.take(1, 1));
    }

    @Test
    void mctsGoesOnWithTheTreeOfItsEarlierTurns() {
        Bot bot = nim.bots("mcts:simulations=100").get();
        Turn turn = Turn.of(nim.variant(), nim.start(0), new SeededRandom(1), System.nanoTime());
        List<Move> moves = Stream.generate(() -> bot.choose(turn)).limit(50).toList();

        assertThat(moves.get(0)).isNotEqualTo(Move.take(3, 8));
        assertThat(moves.subList(40, 50)).containsOnly(Move.take(3, 8));
    }

    @Test
    void minimaxNeedsItsMemoToSolveSevenRows() {
        assertThat(TestGames.of("nim:1,3,5,7,9,11,13").firstPlayerWins("minimax:memo=false", "optimal", 10))
                .isZero();
    }

    @Test
    void minimaxSeesAsFarAsItsDepthAndNoFurther() {
        // From 13, taking 1 wins on the seventh move.
        TestGames arena = TestGames.of("subtraction:13:set=1,2,3");

        assertThat(arena.firstPlayerWins("minimax:depth=7:memo=false", "optimal", 30))
                .isEqualTo(30);
        assertThat(arena.firstPlayerWins("minimax:depth=5:memo=false", "optimal", 30))
                .isLessThan(20);
    }

    @Test
    void mctsBeatsPerfectPlayFrom3579WithAThousandSimulations() {
        assertThat(nim.firstPlayerWins("mcts:simulations=1000", "optimal", 200)).isGreaterThanOrEqualTo(190);
    }

    @Test
    void mctsThatNeverExploresIsWeaker() {
        String bot = "mcts:solver=off:simulations=2000:exploration=";
        TestGames small = TestGames.of("nim:3,5,7");

        assertThat(small.firstPlayerWins(bot + "1.4", "optimal", 20)).isGreaterThanOrEqualTo(18);
        assertThat(small.firstPlayerWins(bot + "0", "optimal", 20)).isLessThanOrEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 1_000, 10_000})
    void plainUctFailsFrom3579(int simulations) {
        assertThat(nim.firstPlayerWins(PLAIN_UCT + ":simulations=" + simulations, "optimal", 50))
                .isLessThanOrEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"monte-carlo", PLAIN_UCT, "mcts:solver=false", "mcts:transpositions=false"})
    void everySearcherBeatsRandomPlay(String bot) {
        assertThat(nim.firstPlayerWins(bot, "random", 50)).isGreaterThanOrEqualTo(42);
    }

    @ParameterizedTest
    @ValueSource(strings = {"minimax:nodes=1", "mcts:simulations=1", "monte-carlo:playouts=1", "mcts:steps=1"})
    void theSmallestBudgetStillPlaysLegally(String bot) {
        assertThat(nim.games(bot, bot, 20)).allMatch(game -> game.ending() == Ending.NORMAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"minimax:clock", "mcts:clock", "monte-carlo:clock"})
    void byTheClockASearcherMovesLegallyWithNoTimeLeft(String bot) {
        TestGames large = TestGames.of("nim:9x99");

        assertThat(large.start(0).isLegal(large.move(bot, large.start(0), 1))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"minimax:nodes=1:clock", "mcts:simulations=1:clock"})
    void byTheClockASearcherIgnoresItsCount(String bot) {
        long inAnHour = System.nanoTime() + Duration.ofHours(1).toNanos();

        assertThat(nim.bots(bot).get().choose(Turn.of(nim.variant(), nim.start(0), new SeededRandom(1), inAnHour)))
                .isEqualTo(Move.take(3, 8));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 24, 1_000, 5_000})
    void candidatesWithinTheLimitAreEveryMoveOnce(int pile) {
        Position position = TestGames.of("nim:" + pile).start(0);
        Candidates candidates = new Candidates(position, 5_000, new SeededRandom(pile));

        assertThat(candidates.complete()).isTrue();
        assertThat(IntStream.range(0, candidates.size())
                        .mapToObj(candidates::get)
                        .collect(Collectors.toSet()))
                .isEqualTo(Set.copyOf(position.moves()));
    }

    @Test
    void aListThatHoldsItsMovesCountsAgainstMemoryAndALazyOneDoesNot() {
        Position track = new Track(9, false).deal(new SeededRandom(0));

        assertThat(new Candidates(track, 1, new SeededRandom(1)).movesHeld()).isEqualTo(2);
        assertThat(new Candidates(nim.start(0), 99, new SeededRandom(1)).movesHeld())
                .isZero();
    }

    @Test
    void aLossByEverySampledMoveIsNotTakenForALoss() {
        Position position = TestGames.of("nim:1000").start(0);
        Node node = new Node(position);
        node.open(new Candidates(position, 2, new SeededRandom(1)));
        Position won = TestGames.of("nim:1:misere").start(0).play(Move.take(0, 1));
        node.add(new Node(won));
        node.add(new Node(won));

        node.proveFrom(null);

        assertThat(node.outcome()).isEqualTo(Outcome.UNKNOWN);
    }
}
