package org.nimarena.trained;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.nimarena.api.BotFactory;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.files.UserPaths;
import org.nimarena.loading.BotLoader;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Registry;

/**
 * The bot of a training folder before it has learned anything. Any files of its own are copies in the folder's
 * {@code bot}, so the folder can move, and the original can change.
 *
 * @param bot a registered bot's text, or the name of the copied file or folder; empty for a command
 * @param options those that follow that name, such as {@code :alpha=0.3}
 * @param command the words of a command, which starts in {@code bot}
 */
public record StoredLearner(Kind kind, String bot, String options, List<String> command) {
    private static final String FILES = "bot";

    /** How it is entered. */
    public enum Kind {
        @JsonProperty("built-in")
        BUILT_IN,
        @JsonProperty("plug-in")
        PLUG_IN,
        @JsonProperty("files")
        FILES,
        @JsonProperty("command")
        COMMAND
    }

    /** Copies into a training folder the files of the bot that this entry brought. */
    public static StoredLearner copy(BotEntry entry, LoadedBot bot, BotLoader loader, Path folder) throws IOException {
        Optional<BotFactory> factory = loader.names().factory(entry);
        if (factory.isPresent()) {
            boolean builtIn = bot.hash().isEmpty();
            return new StoredLearner(builtIn ? Kind.BUILT_IN : Kind.PLUG_IN, bot.name(), "", List.of());
        }
        Origin origin = bot.origin().orElseThrow();
        LearnerFiles files = new LearnerFiles(Files.createDirectories(folder.resolve(FILES)), folder);
        if (entry.isCommand() && origin instanceof Origin.Command command) {
            return new StoredLearner(Kind.COMMAND, "", "", files.copyCommand(command));
        }
        String options = origin instanceof Origin.Compiled compiled ? compiled.options() : "";
        String path = entry.bot()
                .substring(0, entry.bot().length() - options.length())
                .strip();
        return new StoredLearner(Kind.FILES, files.copy(UserPaths.resolve(entry.cwd(), path)), options, List.of());
    }

    /** Enters it from its training folder. It may read the further paths too. */
    public LoadedBot enter(Path folder, BotLimits limits, List<Path> read, BotLoader loader) throws IOException {
        Path files = folder.resolve(FILES);
        String place = UserPaths.shown(folder).toString();
        return switch (kind) {
            case BUILT_IN ->
                loader.enterBuiltIn(BotEntry.of(bot, limits, place)).bot();
            case PLUG_IN ->
                loader.enterByName(BotEntry.of(Registry.PLUG_IN + bot, limits, place + " needs its --plugin"))
                        .bot();
            case FILES -> {
                String path = inside(folder, files.resolve(bot)).toString();
                yield loader.enterOne(new BotEntry("", path + options, List.of(), files, null, read, limits, place))
                        .bot();
            }
            case COMMAND -> {
                LoadedBot program = loader.enterOne(new BotEntry("", "", command, files, files, read, limits, place))
                        .bot();
                for (Path named : ((Origin.Command) program.origin().orElseThrow()).own()) {
                    inside(folder, named);
                }
                yield program;
            }
        };
    }

    /** A bot is shown the files that are named for it, and somebody else may have written the folder. */
    static Path inside(Path folder, Path path) throws IOException {
        Path real = path.toRealPath();
        if (!real.startsWith(folder.toRealPath()) || real.equals(folder.toRealPath())) {
            throw new BadInputException(UserPaths.shown(folder) + " names " + path + ", which is outside that folder");
        }
        return path;
    }
}
