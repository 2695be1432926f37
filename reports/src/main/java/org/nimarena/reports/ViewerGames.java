package org.nimarena.reports;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.pages.Board;
import org.nimarena.pages.Page;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;

/**
 * The sampled games with their positions, as the page reads them.
 *
 * @param texts every name, position and move, once; the games hold indices into it
 * @param boards for each variant's name, how to draw its positions
 */
record ViewerGames(List<String> texts, Map<String, String> boards, List<Replay> games) {
    private static final int MOST_POSITION_CHARS = 300_000;
    private static final int BYTES_A_GAME = 50;

    /**
     * One game.
     *
     * @param positions the start and the position after each move; the start alone if the game can't be replayed here
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Replay(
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
        Map<String, Variant> rules = new HashMap<>();
        Map<String, String> boards = new LinkedHashMap<>();
        for (Manifest.Variant variant : manifest.variants()) {
            Optional<Variant> known = rules(variant);
            known.ifPresent(found -> rules.put(variant.name(), found));
            boards.put(variant.name(), known.map(Board::of).orElse(Board.TEXT).kind());
        }
        Texts texts = new Texts();
        List<Replay> games = new ArrayList<>();
        for (SampledGame game : sample) {
            if (texts.bytes > bytes) {
                break;
            }
            games.add(replay(game, positions(game, rules.get(game.variant())), texts));
        }
        games.sort(Comparator.comparingLong(Replay::id));
        return new ViewerGames(texts.distinct.values(), boards, games);
    }

    private static Replay replay(SampledGame game, List<String> positions, Texts texts) {
        GameRecord.Fault fault = game.fault();
        texts.bytes += BYTES_A_GAME + game.verdicts().length() + (fault == null ? 0 : Page.bytes(fault));
        return new Replay(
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

    /** Empty for a plug-in's game, whose rules aren't here. */
    private static Optional<Variant> rules(Manifest.Variant variant) {
        try {
            return Optional.of(Variant.of(variant.canonical()));
        } catch (IllegalArgumentException unknownGame) {
            return Optional.empty();
        }
    }

    private static List<String> positions(SampledGame game, @Nullable Variant rules) {
        List<String> startAlone = List.of(game.start());
        if (rules == null) {
            return startAlone;
        }
        List<String> positions = new ArrayList<>(startAlone);
        long chars = 0;
        try {
            Position position = rules.parsePosition(game.start());
            for (String move : game.moves()) {
                position = position.play(position.parseMove(move));
                String text = position.text();
                positions.add(text);
                chars += text.length();
                if (chars > MOST_POSITION_CHARS) {
                    return startAlone;
                }
            }
        } catch (IllegalArgumentException notTheseRules) {
            return startAlone;
        }
        return positions;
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
