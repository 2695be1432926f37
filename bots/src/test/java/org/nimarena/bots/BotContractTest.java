package org.nimarena.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.Ending;
import org.nimarena.api.Game;
import org.nimarena.api.Outcome;
import org.nimarena.api.Variant;
import org.nimarena.games.GameCatalog;
import org.nimarena.referee.PlayedGame;

/** What every discovered bot promises, in every discovered game. */
class BotContractTest {
    private static final String HUGE = "1000000000000000000";

    private static Stream<Arguments> everyBotOn(Stream<Variant> variants) {
        return variants.flatMap(variant -> TestGames.factories().map(bot -> Arguments.of(bot.name(), variant)));
    }

    static Stream<Arguments> everyGame() {
        Stream<Variant> discovered = GameCatalog.load(Game.class.getClassLoader()).games().stream()
                .map(game -> Variant.of(game.name()))
                .flatMap(variant -> variant.options().has("misere")
                        ? Stream.of(variant, Variant.of(variant.game() + ":misere"))
                        : Stream.of(variant));
        return everyBotOn(
                Stream.concat(discovered, Stream.of(new Track(20, false), Variant.of("nim:2,3+wythoff:3,4+kayles:6"))));
    }

    static Stream<Arguments> hugeBoards() {
        return everyBotOn(Stream.of(
                        "nim:" + HUGE + ",5," + HUGE,
                        "nim:1000x1.." + HUGE,
                        "nim:1000x1:misere",
                        "subtraction:" + HUGE,
                        "fibonacci:" + HUGE,
                        "wythoff:7," + HUGE,
                        "moore:1000x1.." + HUGE + ":k=3",
                        "nim:" + HUGE + "+dawson:" + HUGE,
                        "kayles:" + HUGE)
                .map(Variant::of));
    }

    @ParameterizedTest
    @MethodSource("everyGame")
    void playsLegallyAndRepeatsItsGameWhateverItPlayedBefore(String name, Variant variant) {
        TestGames arena = TestGames.of(variant);
        Supplier<Bot> bot = arena.bots(name.equals("q-learning") ? name + ":episodes=300" : name);
        Supplier<Bot> random = arena.bots("random");

        PlayedGame game = arena.play(bot, random, 1, 1_000);
        PlayedGame other = arena.play(random, bot, 2, 1_000);

        assertThat(List.of(game.ending(), other.ending())).containsOnly(Ending.NORMAL);
        assertThat(arena.play(bot, random, 1, 1_000).moves()).isEqualTo(game.moves());
    }

    @ParameterizedTest
    @MethodSource("hugeBoards")
    @Tag("slow")
    void movesLegallyOnAHugeBoard(String name, Variant variant) {
        TestGames arena = TestGames.of(variant);
        Supplier<Bot> bot = arena.bots(name);

        assertThat(arena.play(bot, bot, 1, 2).moves()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "minimax",
                "mcts",
                "mcts:solver=false",
                "monte-carlo",
                "proof-number",
                "nimbers",
                "human:level=expert"
            })
    void aGameThatGoesInCirclesTrapsNoSearcher(String name) {
        TestGames arena = new TestGames(new Track(12, true), position -> Outcome.UNKNOWN);

        assertThat(arena.play(arena.bots(name), arena.bots(name), 1, 10).fault())
                .isNull();
    }

    static Stream<BotFactory> everyBot() {
        return TestGames.factories();
    }

    @ParameterizedTest
    @MethodSource("everyBot")
    void describesItselfAndItsOptions(BotFactory factory) {
        assertThat(factory.name()).matches("[a-z][a-z0-9-]*");
        assertThat(factory.description()).isNotBlank();
        assertThat(factory.options()).noneMatch(option -> option.description().isBlank());
    }
}
