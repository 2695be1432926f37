package org.nimarena.records;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.games.RuleSource;

/** Finds the positions of saved games by playing their moves again. */
public final class Replays {
    private final Map<String, Variant> rules = new HashMap<>();

    public Replays(Manifest manifest) {
        for (Manifest.Variant variant : manifest.variants()) {
            RuleSource.forReplay(variant.canonical(), variant.source())
                    .ifPresent(found -> rules.put(variant.name(), found));
        }
    }

    /** The rules of the variant with this name; empty for a plug-in's game, unless it is a heap rule or on the class path. */
    public Optional<Variant> rules(String variant) {
        return Optional.ofNullable(rules.get(variant));
    }

    /** The text of the start and of the position after each move; empty for a game without {@link #rules}. */
    public List<String> positions(GameRecord game) {
        return positions(game.variant(), game.start(), game.moves(), Long.MAX_VALUE);
    }

    /** As {@link #positions(GameRecord)}, but also empty if the texts come to more than {@code mostChars}. */
    public List<String> positions(String variant, String start, List<String> moves, long mostChars) {
        Variant known = rules.get(variant);
        return known == null ? List.of() : positions(known, start, moves, mostChars);
    }

    /** The same under these rules. */
    public static List<String> positions(Variant known, String start, List<String> moves, long mostChars) {
        try {
            Position position = known.parsePosition(start);
            List<String> positions = new ArrayList<>(List.of(position.text()));
            long chars = 0;
            for (String move : moves) {
                position = position.play(position.parseMove(move));
                String text = position.text();
                positions.add(text);
                chars += text.length();
                if (chars > mostChars) {
                    return List.of();
                }
            }
            return positions;
        } catch (IllegalArgumentException notTheseRules) {
            return List.of();
        }
    }
}
