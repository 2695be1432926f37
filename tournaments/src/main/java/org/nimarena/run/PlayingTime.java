package org.nimarena.run;

import static org.nimarena.settings.TournamentKeys.MOVE_LIMIT;
import static org.nimarena.settings.TournamentKeys.MOVE_TIME;
import static org.nimarena.settings.TournamentKeys.THREADS;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.util.Random;
import java.util.stream.IntStream;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.loading.BotLoader;
import org.nimarena.random.SeededRandom;
import org.nimarena.settings.Settings;
import org.nimarena.text.Words;

/** How long games will take if every bot uses all of its time. It takes them to be as long as random games. */
public final class PlayingTime {
    private static final int SAMPLED_GAMES = 20;

    private PlayingTime() {}

    /** The seconds on one core of a game of each of the settings' variants, on average. */
    public static double secondsPerGame(Settings settings, Catalog catalog) {
        Random random = new SeededRandom(0);
        double moves = settings.get(VARIANTS).stream()
                .map(typed -> typed.read(catalog::variant))
                .flatMapToInt(variant -> IntStream.range(0, SAMPLED_GAMES)
                        .map(game -> length(variant, settings.get(MOVE_LIMIT), random)))
                .average()
                .orElse(0);
        return moves * settings.get(MOVE_TIME).toNanos() / 1e9;
    }

    private static int length(Variant variant, int moveLimit, Random random) {
        int moves = 0;
        for (Position position = variant.deal(random); !position.isOver() && moves < moveLimit; moves++) {
            position = position.play(position.randomMove(random));
        }
        return moves;
    }

    /** How many games this machine really plays at once. */
    public static int cores(Settings settings, BotLoader loader) {
        return Math.min(
                Math.min(settings.get(THREADS), loader.maxMatchesAtOnce()),
                Runtime.getRuntime().availableProcessors());
    }

    /** Such as {@code about 3 hours}. */
    public static String roughly(double seconds) {
        if (seconds < 45) {
            return "under a minute";
        }
        double hours = seconds / 3600;
        return "about "
                + (hours < 1.5
                        ? Words.count(Math.round(seconds / 60), "minute")
                        : hours < 48
                                ? Words.count(Math.round(hours), "hour")
                                : Words.count(Math.round(hours / 24), "day"));
    }
}
