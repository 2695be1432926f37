package org.nimarena.reports;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimarena.pages.GameView;
import org.nimarena.pages.Page;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.records.Replays;

/**
 * The sampled games, packed small. {@code games.js} unpacks each to a {@link GameView}.
 *
 * @param texts every name, position and move, once; the games hold indices into it
 * @param boards for each variant's name, how to draw its positions
 */
record ViewerGames(List<String> texts, Map<String, GameView.Board> boards, List<Packed> games) {
    private static final int MOST_POSITION_CHARS = 300_000;
    private static final int BYTES_A_GAME = 50;

    /**
     * One game.
     *
     * @param positions the start and the position after each move; the start alone if the game can't be replayed here
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Packed(
            long id,
            int variant,
            int first,
            int second,
            boolean firstWon,
            int ending,
            List<Integer> positions,
            List<Integer> moves,
            String verdicts,
            List<Integer> better,
            GameRecord.@Nullable Fault fault) {}

    /** Takes games from the front of the sample while they fit into about this many bytes. */
    static ViewerGames of(List<SampledGame> sample, Manifest manifest, long bytes) {
        Replays replays = new Replays(manifest);
        Map<String, GameView.Board> boards = new LinkedHashMap<>();
        for (Manifest.Variant variant : manifest.variants()) {
            boards.put(
                    variant.name(),
                    replays.rules(variant.name()).map(GameView.Board::of).orElse(GameView.Board.UNKNOWN));
        }
        Texts texts = new Texts();
        List<Packed> games = new ArrayList<>();
        for (SampledGame game : sample) {
            if (texts.bytes > bytes) {
                break;
            }
            List<String> positions = replays.positions(game.variant(), game.start(), game.moves(), MOST_POSITION_CHARS);
            games.add(pack(game, positions.isEmpty() ? List.of(game.start()) : positions, texts));
        }
        games.sort(Comparator.comparingLong(Packed::id));
        return new ViewerGames(texts.distinct.values(), boards, games);
    }

    private static Packed pack(SampledGame game, List<String> positions, Texts texts) {
        GameRecord.Fault fault = game.fault();
        texts.bytes += BYTES_A_GAME + game.verdicts().length() + (fault == null ? 0 : Page.bytes(fault));
        return new Packed(
                game.id(),
                texts.indexOf(game.variant()),
                texts.indexOf(game.first()),
                texts.indexOf(game.second()),
                game.firstWon(),
                texts.indexOf(game.ending().text()),
                positions.stream().map(texts::indexOf).toList(),
                game.moves().stream().map(texts::indexOf).toList(),
                game.verdicts(),
                game.better().stream().map(texts::indexOf).toList(),
                fault);
    }

    /** Numbers texts, and counts the bytes of JSON that they and their uses take. */
    private static final class Texts {
        private final Distinct<String> distinct = new Distinct<>();
        private long bytes;

        int indexOf(String text) {
            bytes += distinct.contains(text) ? 0 : text.length() + "\"\",".length();
            int index = distinct.indexOf(text);
            bytes += Integer.toString(index).length() + ",".length();
            return index;
        }
    }
}
