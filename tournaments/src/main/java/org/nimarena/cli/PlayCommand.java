package org.nimarena.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Game;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.config.Draft;
import org.nimarena.config.Settings;
import org.nimarena.console.Console;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.Venue;
import org.nimarena.play.First;
import org.nimarena.play.Seat;
import org.nimarena.play.Series;
import org.nimarena.referee.Player;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Numbers;
import org.nimarena.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(
        description = "Play against a bot or another person, with hints, undo and a review.",
        modelTransformer = PlayCommand.OneGameAtATime.class)
final class PlayCommand extends ArenaCommand {
    private static final String DEFAULT_VARIANT = "nim";
    private static final int MOST_GAMES = 999;

    @Option(
            names = "--bot",
            paramLabel = "BOT",
            description = "The opponent: a built-in bot, a path or exec:COMMAND (default: optimal).")
    @Nullable
    String bot;

    @Option(names = "--two-players", description = "Two people share the keyboard, with no bot.")
    boolean twoPlayers;

    @Option(names = "--best-of", paramLabel = "N", description = "An odd number of games (default: 3).")
    String bestOf = "3";

    @Option(
            names = "--first",
            paramLabel = "WHO",
            description = "Who starts: you, opponent or alternate (default: alternate, you first).")
    String first = "alternate";

    @Mixin
    PlayOptions options = new PlayOptions();

    /** Drops the shared flags that only a tournament has a use for. */
    static final class OneGameAtATime implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec spec) {
            return PlayOptions.withOneVariant(
                    PlayOptions.without(spec, "--threads", "--move-limit", "--max-processes"), DEFAULT_VARIANT);
        }
    }

    @Override
    int run(Console console) throws IOException {
        if (twoPlayers && bot != null) {
            throw new BadInputException("--two-players leaves no seat for --bot; give one or the other");
        }
        if (options.variants.size() > 1) {
            throw new BadInputException("a match is played at one variant; give --variant once");
        }
        int games = BadInputException.at("--best-of", this::games);
        First starter = BadInputException.at(
                "--first",
                () -> First.valueOf(Words.choose("value", first, List.of("you", "opponent", "alternate"))
                        .toUpperCase(Locale.ROOT)));
        Draft draft = new Draft()
                .flags("variants", "--variant", List.of(DEFAULT_VARIANT))
                .flags("bots", "--bot", List.of(Objects.requireNonNullElse(bot, "optimal")));
        Settings settings = Settings.of(options.applyTo(draft), console::note);
        try (Venue venue = new Venue(settings, console)) {
            Catalog catalog = venue.catalog();
            Variant variant = catalog.variant(settings.variants().get(0).text());
            Series series = new Series(
                    variant, rules(catalog, variant), catalog.solution(variant), games, starter, settings.seed());
            if (twoPlayers) {
                series.play(Seat.person("Player 1"), Seat.person("Player 2"), console);
                return DONE;
            }
            Entrant entrant = only(venue.enterAll(settings.bots()));
            try (Player player = player(entrant, variant)) {
                series.play(Seat.you(), new Seat(entrant.name(), player), console);
            }
        }
        return DONE;
    }

    private int games() {
        int games = (int) Numbers.whole(bestOf, 1, MOST_GAMES);
        if (games % 2 == 0) {
            throw new BadInputException(games + " games could end level; give an odd number, such as " + (games + 1));
        }
        return games;
    }

    private static String rules(Catalog catalog, Variant variant) {
        return catalog.games().stream()
                .filter(game -> game.name().equals(variant.game()))
                .map(Game::description)
                .findFirst()
                .orElse("");
    }

    private static Entrant only(List<Entrant> entrants) {
        if (entrants.size() > 1) {
            throw new BadInputException("--bot brings " + entrants.size() + " bots ("
                    + entrants.stream().map(Entrant::name).collect(Collectors.joining(", "))
                    + "); give a file that has one");
        }
        return entrants.get(0);
    }

    private static Player player(Entrant entrant, Variant variant) {
        try {
            return entrant.contender().prepare(variant).get();
        } catch (DeclinedException declined) {
            throw new BadInputException(entrant.name() + " won't play " + Words.quote(variant.text()) + ": "
                    + declined.getMessage() + "; or choose another --bot, such as mcts");
        }
    }
}
