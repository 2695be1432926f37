package org.nimarena.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.ProgressListener;
import org.nimarena.quiz.Quiz;
import org.nimarena.solver.Reachable;
import org.nimarena.text.BadInputException;

/** How the positions of a benchmark or a training are drawn. */
public enum Sampling {
    SPREAD("each drawn from a random game of its own"),
    UNIFORM("drawn uniformly from all that a game can reach"),
    /** What {@code spread} meant in format 1. Its folders go on with it, so that no figure mixes two kinds of position. */
    DISTINCT("all distinct, so that the figures compare only with those from as many positions");

    private final String description;

    Sampling(String description) {
        this.description = description;
    }

    /** What a page says of the positions. */
    public String description() {
        return description;
    }

    /** Brings the stored settings of format 1 up to date, and says whether they changed. */
    public static boolean migrate(JsonNode settings) {
        if (settings instanceof ObjectNode stored
                && stored.path("sample").asText().equals("spread")) {
            stored.put("sample", "distinct");
            return true;
        }
        return false;
    }

    Quiz draw(SeededVariant seeded, int size, long seed, ProgressListener listener) {
        try {
            return switch (this) {
                case SPREAD -> Quiz.drawIndependently(seeded, size, seed);
                case UNIFORM -> Quiz.drawUniformly(seeded, size, seed, listener);
                case DISTINCT -> Quiz.draw(seeded, size, seed);
            };
        } catch (Reachable.UnlistedException unlisted) {
            throw new BadInputException("cannot draw uniformly, since " + unlisted.getMessage()
                    + "; use --sample spread, or a smaller variant");
        }
    }
}
