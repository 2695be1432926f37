package org.nimarena.loading;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.nimarena.api.BotFactory;
import org.nimarena.entrants.BotEntry;
import org.nimarena.submission.Language;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Registry;
import org.nimarena.text.Spec;
import org.nimarena.text.Words;

/** Decides whether an entry's text is the name of a bot: a built-in one, a plug-in's, or one that a Java program made. */
public final class BotNames {
    private static final Set<String> DEFAULT_BUILT_INS =
            Set.of("optimal", "minimax", "mcts", "monte-carlo", "human", "random");

    private final Registry<BotFactory> registered;
    private final Map<String, BotFactory> fromJava = new ConcurrentHashMap<>();
    private final List<Path> plugins;
    private final List<Language> languages;

    BotNames(Registry<BotFactory> registered, List<Path> plugins, List<Language> languages) {
        this.registered = registered;
        this.plugins = plugins;
        this.languages = languages;
    }

    /** The texts of those who play when no bot is named: six of the built-in bots, and the plug-ins'. */
    public List<String> defaultField() {
        return registered.all().entrySet().stream()
                .filter(bot -> !registered.isBuiltIn(bot.getValue()) || DEFAULT_BUILT_INS.contains(bot.getKey()))
                .map(bot -> (isPathOfBot(Path.of(""), bot.getKey()) ? prefix(bot.getValue()) : "") + bot.getKey())
                .toList();
    }

    /** Lets entries name a bot that a Java program made itself. */
    public void register(String word, BotFactory factory) {
        fromJava.put(word, factory);
    }

    /** Whether the entry names a built-in bot, or a plug-in's. */
    public boolean isRegistered(BotEntry entry) {
        return BadInputException.at(entry.place(), () -> factory(entry)).isPresent();
    }

    /**
     * What makes the entry's bot, unless it is a command, a path or unknown.
     *
     * @throws BadInputException if its text is both a name and the path of a bot
     */
    public Optional<BotFactory> factory(BotEntry entry) {
        String text = entry.bot();
        if (entry.isCommand() || fromJava.containsKey(text)) {
            return Optional.ofNullable(fromJava.get(text));
        }
        Optional<BotFactory> named = registered.find(text);
        if (named.isPresent()
                && text.equals(Registry.withoutPrefix(text))
                && isPathOfBot(entry.cwd(), Spec.nameIn(text))) {
            throw new BadInputException(Words.quote(text) + " is both "
                    + (registered.isBuiltIn(named.get()) ? "a built-in bot" : "a plug-in's bot")
                    + " and the path of a bot; write " + Words.quote(prefix(named.get()) + text) + " or "
                    + Words.quote("./" + text));
        }
        return named;
    }

    private String prefix(BotFactory factory) {
        return registered.isBuiltIn(factory) ? Registry.BUILT_IN : Registry.PLUG_IN;
    }

    /** A plug-in's own folder is no rival of the bot that it declares. */
    private boolean isPathOfBot(Path cwd, String name) {
        return PathWithOptions.existing(cwd.toAbsolutePath(), name)
                .filter(path -> !plugins.contains(path) && BotFiles.areAt(path, languages))
                .isPresent();
    }
}
