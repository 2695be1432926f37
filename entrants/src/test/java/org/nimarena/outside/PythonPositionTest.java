package org.nimarena.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.api.Ending;
import org.nimarena.api.Game;
import org.nimarena.api.Move;
import org.nimarena.api.Outcome;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Sum;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.random.SeededRandom;
import org.nimarena.referee.PlayedGame;
import org.nimarena.sandbox.SandboxMode;

/** A Python bot plays seeded random games and describes each position. Java must describe it alike. */
@Timeout(300)
@Tag("slow")
class PythonPositionTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> MORE_VARIANTS = List.of(
            "nim:4x1..9:misere",
            "dawson:3x5..30:misere",
            "moore:4x1..5:misere",
            "exact2-fibonacci:3x3..9:amounts=independent",
            "nim:3,5+kayles:9+fibonacci:8,11",
            "take-a-square:20+grundy:9");
    private static final List<Move> MADE = List.of(
            Move.take(27, 2),
            Move.take(-1, 0),
            Move.take(1, 2, 0, 3),
            Move.takeEach(0, 2, 0, 1),
            Move.takeEach(0, 4),
            Move.takeEach(),
            Move.split(0, 2, 5),
            Move.takeAndSplit(1, 2, 3, 4),
            Move.inPart(1, Move.take(0, 1)),
            Move.flip(3, 2, 1),
            Move.play(5));

    @TempDir
    Path folder;

    @Test
    void everyMethodAgreesWithJavaInEveryGame() throws IOException {
        Interpreters.assumeInstalled("python3");
        Catalog catalog = PlugIns.catalog(folder);
        Path notes = folder.resolve("notes.jsonl");
        Path script = Bots.write(
                folder.resolve("bot.py"),
                IOUtils.resourceToString("/org/nimarena/outside/describing_bot.py", UTF_8) + "NOTES = "
                        + JSON.writeValueAsString(notes.toString()));
        List<String> variants = Stream.concat(catalog.games().stream().map(Game::name), MORE_VARIANTS.stream())
                .toList();
        assertThat(variants).contains("flip", "chomp", "take-a-square");

        try (OutsideBots outside = new OutsideBots(new Confinement(SandboxMode.OFF, false, 0), catalog, note -> {})) {
            LoadedBot bot = outside.files(script, null, List.of(), Bots.PATIENT).get(0);
            for (String text : variants) {
                Variant variant = catalog.variant(text);
                List<PlayedGame> games = Bots.match(bot, variant, 4);
                assertThat(games).as(text).allSatisfy(game -> {
                    assertThat(game.fault()).isNull();
                    assertThat(game.ending()).isEqualTo(Ending.NORMAL);
                });
                compare(variant, games, Files.readAllLines(notes));
                Files.delete(notes);
            }
        }
    }

    private static void compare(Variant variant, List<PlayedGame> games, List<String> notes) throws IOException {
        int turns = 0;
        for (PlayedGame game : games) {
            Position position = game.start();
            for (int ply = 0; ply < game.moves().size(); ply++) {
                Position after = position.play(game.moves().get(ply));
                if (ply % 2 == 0) {
                    JsonNode note = JSON.readTree(notes.get(turns++));
                    long[] seeds = JSON.treeToValue(note.get("seeds"), long[].class);
                    List<Move> strangers = position.moves().stream().limit(20).toList();
                    Map<String, Object> expected = Map.of(
                            "variant", List.of(variant.text(), variant.game()),
                            "seeds", seeds,
                            "made", texts(MADE),
                            "positions",
                                    List.of(describe(position, strangers, seeds), describe(after, strangers, seeds)));
                    assertThat((Object) note).isEqualTo(JSON.readTree(JSON.writeValueAsString(expected)));
                }
                position = after;
            }
        }
        assertThat(turns).isPositive().isEqualTo(notes.size());
    }

    private static Map<String, Object> describe(Position position, List<Move> strangers, long[] seeds) {
        Map<String, Object> all = new HashMap<>();
        Piles piles = position instanceof Piles some ? some : null;
        List<Move> moves = position.moves();
        all.put("text", position.text());
        all.put("sizes", piles == null ? null : piles.sizes());
        all.put("misere", piles == null ? null : piles.misere());
        all.put(
                "maxTakes",
                piles == null
                        ? null
                        : IntStream.range(0, piles.sizes().length)
                                .mapToLong(piles::maxTake)
                                .toArray());
        all.put(
                "parts",
                position instanceof Sum sum
                        ? sum.parts().stream()
                                .map(part -> List.of(part.text(), part.moves().size()))
                                .toList()
                        : null);
        all.put("moves", texts(moves));
        all.put("takes", moves.stream().map(PythonPositionTest::pileAndCount).toList());
        all.put("moveCount", (long) position.moveCount());
        all.put("played", moves.stream().map(move -> position.play(move).text()).toList());
        all.put(
                "successors",
                StreamSupport.stream(position.successors().spliterator(), false)
                        .map(after ->
                                List.of(after.text(), after.canonical().text(), after.isOver(), after.moverHasWon()))
                        .toList());
        all.put("canonical", position.canonical().text());
        all.put("canonicalMoves", texts(position.canonical().moves()));
        all.put("isOver", position.isOver());
        all.put("moverHasWon", position.moverHasWon());
        Map<String, Boolean> legal = new HashMap<>();
        Map<String, String> objections = new HashMap<>();
        for (Move move : strangers) {
            legal.put(move.text(), position.isLegal(move));
            objections.put(move.text(), objection(position, move));
        }
        all.put("legal", legal);
        all.put("objections", objections);
        all.put(
                "randomMove",
                moves.isEmpty()
                        ? null
                        : position.randomMove(new SeededRandom(seeds[0])).text());
        all.put("playouts", playouts(position, seeds));
        all.put("shortPlayout", won(position.playout(new SeededRandom(seeds[0]), 2)));
        return all;
    }

    /** The module draws a seed for one playout, for one more, then for two, and then for three. */
    private static List<Boolean> playouts(Position position, long[] seeds) {
        List<Boolean> outcomes = new ArrayList<>();
        for (int batch = 0; outcomes.size() < 6; batch++) {
            Random random = new SeededRandom(seeds[batch]);
            for (int left = 1 + outcomes.size() / 2; left > 0; left--) {
                outcomes.add(won(position.playout(random, 10_000)));
            }
        }
        return outcomes.subList(0, 6);
    }

    /** Python's moves are texts, and a plug-in may refuse an illegal one when it reads it. */
    private static String objection(Position position, Move move) {
        try {
            return position.whyIllegal(position.parseMove(move.text())).orElse(null);
        } catch (IllegalArgumentException e) {
            return e.getMessage();
        }
    }

    private static Boolean won(Outcome outcome) {
        return outcome == Outcome.UNKNOWN ? null : outcome == Outcome.WIN;
    }

    private static List<Number> pileAndCount(Move move) {
        if (move instanceof Move.Take take) {
            return List.of(take.pile(), take.count());
        }
        return move instanceof Move.Split split ? List.of(split.pile(), split.count()) : Arrays.asList(null, null);
    }

    private static List<String> texts(List<Move> moves) {
        return moves.stream().map(Move::text).toList();
    }
}
