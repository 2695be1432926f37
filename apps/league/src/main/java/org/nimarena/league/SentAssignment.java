package org.nimarena.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimarena.marking.AssignmentKeys.DESCRIPTION;
import static org.nimarena.marking.AssignmentKeys.STARTERS;
import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.LANGUAGES;
import static org.nimarena.settings.TournamentKeys.MAX_PROCESSES;
import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.PLUGINS;
import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.SOLVER_MEMORY;
import static org.nimarena.settings.TournamentKeys.THREADS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nimarena.entrants.BotEntry;
import org.nimarena.files.UserPaths;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.settings.Setting;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * An assignment that is sent on the page, with the files that it names. A link is less than an account on the server, so it may
 * name no program and no other file.
 */
final class SentAssignment {
    private static final List<Setting<?>> FOR_A_TERMINAL =
            List.of(PLUGINS, LANGUAGES, SANDBOX, THREADS, MAX_PROCESSES, SOLVER_MEMORY, OUT);

    private SentAssignment() {}

    /** Writes the files into an empty folder, and returns the assignment's. */
    static Path write(Map<String, byte[]> files, Path folder) throws IOException {
        List<String> assignments = files.keySet().stream()
                .filter(name -> name.matches("(?i).*\\.(ya?ml|json)"))
                .toList();
        if (assignments.size() != 1) {
            throw new BadInputException(
                    "Choose one assignment file, ending in .yaml or .json, together with the description and the starters that it names.");
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = UserPaths.resolve(folder, file.getKey()).normalize();
            if (!folder.equals(path.getParent())) {
                throw new BadInputException(Words.quote(file.getKey()) + " can't be a file's name");
            }
            Files.write(path, file.getValue());
        }
        return folder.resolve(assignments.get(0));
    }

    static void refuseWhatNeedsATerminal(Path file) {
        SettingsBuilder settings = new AssignmentBuilder().setFile(file).settings();
        for (Setting<?> setting : FOR_A_TERMINAL) {
            settings.given(setting).ifPresent(value -> {
                throw value.refusal("only a terminal may set this; take it out, or give the file to serve --add");
            });
        }
    }

    /**
     * Puts the description and the starters where the assignment looks for them. A browser sends no folders, so they go by
     * their names. One that was not sent is taken from those that the league has {@code stored}.
     */
    static void gatherMaterials(Path file, Map<String, String> stored) throws IOException {
        SettingsBuilder settings = new AssignmentBuilder().setFile(file).settings();
        Path folder = file.resolveSibling("");
        for (Value value : Stream.of(DESCRIPTION, STARTERS)
                .flatMap(key -> settings.list(key).stream())
                .toList()) {
            Path wanted = value.path().normalize();
            String name = String.valueOf(wanted.getFileName());
            Path sent = folder.resolve(name);
            String kept = stored.get(name);
            if (!wanted.startsWith(folder) || !(Files.isRegularFile(sent) || kept != null)) {
                throw value.refusal(
                        Words.quote(value.text())
                                + " was not sent; choose it together with the assignment, and name it by a path inside that file's folder");
            }
            byte[] content =
                    kept == null || Files.isRegularFile(sent) ? Files.readAllBytes(sent) : kept.getBytes(UTF_8);
            Files.createDirectories(wanted.resolveSibling(""));
            Files.write(wanted, content);
        }
    }

    static void refuseOutsideBots(Assignment assignment, BotLoader loader) {
        for (BotEntry bot : assignment.get(BOTS)) {
            if (!loader.names().isRegistered(bot)) {
                throw new BadInputException(bot.place() + ": " + Words.quote(bot.bot())
                        + " is no built-in bot; for a bot of your own, give the file to serve --add");
            }
        }
    }
}
