package org.nimarena.games;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import org.nimarena.api.Game;
import org.nimarena.api.Options;
import org.nimarena.api.Variant;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Spec;
import org.nimarena.text.Words;

/** The games that a class loader can see. */
public final class GameCatalog {
    private final Map<String, Game> games;

    private GameCatalog(Map<String, Game> games) {
        this.games = games;
    }

    public static GameCatalog load(ClassLoader loader) {
        Map<String, Game> games = new LinkedHashMap<>();
        for (Game game : ServiceLoader.load(Game.class, loader)) {
            Game other = games.put(game.name(), game);
            if (other != null) {
                throw new BadInputException("two games are called " + Words.quote(game.name()) + ": "
                        + other.getClass().getName() + " and " + game.getClass().getName());
            }
        }
        return new GameCatalog(games);
    }

    public List<Game> games() {
        return List.copyOf(games.values());
    }

    public Variant variant(String text) {
        return BadInputException.at("variant " + Words.quote(text), () -> {
            if (lacksOnlyItsName(text)) {
                throw new BadInputException("it names no game; did you mean " + Words.quote("nim:" + text) + "?");
            }
            return configure(Spec.parse(text));
        });
    }

    private Variant configure(Spec spec) {
        Game game = Objects.requireNonNull(games.get(Words.choose("game", spec.name(), games.keySet())));
        return game.configure(Options.of(game.options(), spec.settings()));
    }

    /** As {@code 3,5,7} and {@code misere} do. */
    private boolean lacksOnlyItsName(String text) {
        if (text.isBlank() || Words.find(text.split(":", 2)[0], games.keySet()).isPresent()) {
            return false;
        }
        try {
            configure(Spec.parse("nim:" + text));
            return true;
        } catch (IllegalArgumentException notNimEither) {
            return false;
        }
    }
}
