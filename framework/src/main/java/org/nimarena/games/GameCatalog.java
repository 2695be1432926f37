package org.nimarena.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import org.nimarena.api.Game;
import org.nimarena.api.HeapRule;
import org.nimarena.api.Options;
import org.nimarena.api.Variant;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Registry;
import org.nimarena.text.Spec;
import org.nimarena.text.Words;

/** The games that a class loader can see. */
public final class GameCatalog {
    /** A name follows the plus between two parts, which tells it from the one in {@code 1e+6}. */
    private static final Pattern BETWEEN_PARTS = Pattern.compile("\\+(?=\\h*\\p{L})");

    private final Registry<Game> games;

    private GameCatalog(List<Game> builtIns, List<Game> plugIns) {
        this.games = new Registry<>("game", Game::name, builtIns, plugIns);
    }

    public static GameCatalog load(ClassLoader loader) {
        List<Game> builtIns = new ArrayList<>();
        List<Game> plugIns = new ArrayList<>();
        for (Game game : ServiceLoader.load(Game.class, loader)) {
            (isOurs(game.getClass()) ? builtIns : plugIns).add(game);
        }
        ServiceLoader.load(HeapRule.class, loader).forEach(heap -> plugIns.add(HeapGame.of(heap)));
        return new GameCatalog(builtIns, plugIns);
    }

    /** The built-in games alone, whatever else is on the class path. */
    public static GameCatalog builtIn() {
        return new GameCatalog(
                ServiceLoader.load(Game.class, GameCatalog.class.getClassLoader()).stream()
                        .filter(provider -> isOurs(provider.type()))
                        .map(ServiceLoader.Provider::get)
                        .toList(),
                List.of());
    }

    private static boolean isOurs(Class<? extends Game> type) {
        return Registry.isBeside(type, GameCatalog.class);
    }

    /** Whether the built-in games read the variant's text as this very variant. */
    public static boolean isBuiltIn(Variant variant) {
        try {
            return builtIn().variant(variant.text()).equals(variant);
        } catch (IllegalArgumentException notTheirs) {
            return false;
        }
    }

    public Registry<Game> registry() {
        return games;
    }

    public List<Game> games() {
        return List.copyOf(games.all().values());
    }

    public Variant variant(String text) {
        return variant(text, false);
    }

    /** For a question that brings its own positions, so that a start without a move is no fault. */
    public Variant variantWithAnyStart(String text) {
        return variant(text, true);
    }

    /** The game that tells the rules of the variant with this text. */
    public Game game(String text) {
        return variant(text) instanceof SumVariant sum ? new SumGame(sum, gamesIn(text)) : games.choose(text);
    }

    /** The game of each part of the variant with this text. */
    public List<Game> gamesIn(String text) {
        return (variant(text) instanceof SumVariant ? partsIn(text) : List.of(text))
                .stream().map(games::choose).toList();
    }

    static List<String> partsIn(String text) {
        return List.of(BETWEEN_PARTS.split(text, -1));
    }

    private Variant variant(String text, boolean anyStart) {
        return BadInputException.at("variant " + Words.quote(text), () -> {
            if (lacksOnlyItsName(text)) {
                throw new BadInputException("it names no game; did you mean " + Words.quote("nim:" + text) + "?");
            }
            try {
                // A plug-in's name or option may hold a plus, so one game that takes the whole text comes first.
                return configure(Spec.parse(text), anyStart);
            } catch (IllegalArgumentException notOneGame) {
                List<String> parts = partsIn(text);
                if (parts.size() == 1) {
                    throw notOneGame;
                }
                return new SumVariant(parts.stream()
                        .map(part -> BadInputException.at(
                                "part " + Words.quote(part.strip()), () -> configure(Spec.parse(part), anyStart)))
                        .toList());
            }
        });
    }

    private Variant configure(Spec spec, boolean anyStart) {
        Game game = games.choose(spec.name());
        Variant variant = anyStart && game instanceof PileGame piles
                ? piles.configureWithAnyStart(spec.settings())
                : game.configure(Options.of(game.options(), spec.settings()));
        // Bots are sent the variant's text, and would play the other game.
        if (Words.same(variant.game(), game.name())
                && !games.find(variant.game()).equals(Optional.of(game))) {
            throw new BadInputException("the game " + Words.quote(game.name()) + " spells its name "
                    + Words.quote(variant.game()) + " in Variant.game(), which is another game's; spell both alike");
        }
        return variant;
    }

    /** As {@code 3,5,7} and {@code misere} do. */
    private boolean lacksOnlyItsName(String text) {
        if (text.isBlank() || games.find(text).isPresent()) {
            return false;
        }
        try {
            configure(Spec.parse("nim:" + text), false);
            return true;
        } catch (IllegalArgumentException notNimEither) {
            return false;
        }
    }
}
