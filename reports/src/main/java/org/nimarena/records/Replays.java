package org.nimarena.records;

import java.util.ArrayList;
import java.util.List;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;

/** Finds the positions of a saved game by playing its moves again. */
public final class Replays {
    private Replays() {}

    /** The text of the start and of the position after each move; empty for a game whose rules are not built in. */
    public static List<String> positions(Manifest manifest, GameRecord game) {
        Manifest.Variant variant = manifest.variants().stream()
                .filter(each -> each.name().equals(game.variant()))
                .findFirst()
                .orElseThrow();
        try {
            Position position = Variant.of(variant.canonical()).parsePosition(game.start());
            List<String> positions = new ArrayList<>(List.of(position.text()));
            for (String move : game.moves()) {
                position = position.play(position.parseMove(move));
                positions.add(position.text());
            }
            return positions;
        } catch (IllegalArgumentException unknownRules) {
            return List.of();
        }
    }
}
