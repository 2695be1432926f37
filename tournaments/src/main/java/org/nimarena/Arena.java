package org.nimarena;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.SAVE;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.catalog.PlainBotFactory;
import org.nimarena.host.Janitor;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.Launcher;
import org.nimarena.run.LocalExecutor;
import org.nimarena.run.Runner;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;

/**
 * Sets up a tournament and runs it, as the {@code run} command does.
 *
 * <pre>{@code
 * Results results = new Arena().bot("mine", MyBot::new).bot("optimal").variant("nim:4x1..9").games(200).run();
 * }</pre>
 */
public final class Arena {
    private final SettingsBuilder builder = new SettingsBuilder();
    private final Map<String, BotFactory> ownBots = new LinkedHashMap<>();

    /** A tournament with the default settings. */
    public Arena() {}

    /** Takes in a YAML or JSON tournament file. Later calls add to its bots and variants, and replace its other settings. */
    public Arena file(Path file) {
        builder.setFile(file);
        return this;
    }

    /** Enters a bot as {@code --bot} does: by name, by path, or with {@code exec:}. */
    public Arena bot(String bot) {
        builder.add(BOTS, Value.of(bot, "bot()"));
        return this;
    }

    /**
     * Enters a bot that runs in this JVM. The supplier is called once for each game, from any thread. A late move loses,
     * but the bot is not cut off, so enter untrusted code by its path instead.
     */
    public Arena bot(String name, Supplier<? extends Bot> instances) {
        String word = "from-java-" + (ownBots.size() + 1);
        ownBots.put(word, new PlainBotFactory(name, instances));
        builder.add(BOTS, Value.of(Map.of("name", name, "bot", word), "bot()"));
        return this;
    }

    /** Adds a variant, such as {@code nim:1,3,5,7:misere}. */
    public Arena variant(String variant) {
        builder.add(VARIANTS, Value.of(variant, "variant()"));
        return this;
    }

    /** Sets the number of games for each pairing and variant. An odd number is rounded up. */
    public Arena games(int games) {
        return set("games", String.valueOf(games));
    }

    /** Fixes the seed, and with it the games. */
    public Arena seed(long seed) {
        return set("seed", String.valueOf(seed));
    }

    /** Names the run folder, which must be empty or missing. Otherwise a new one is made under {@code runs/}. */
    public Arena out(Path folder) {
        return set("out", folder.toString());
    }

    /** Keeps no games, as {@code --no-save}. Unless {@link #out} names a folder for the reports, the run leaves no file. */
    public Arena noSave() {
        return set(SAVE.key(), "false");
    }

    /** Sets any key of a tournament file, as in {@code set("move-time", "100ms")}. */
    public Arena set(String key, String value) {
        builder.set(key, Value.of(value, key));
        return this;
    }

    /**
     * Plays the tournament and writes its run folder. Notes and warnings go to standard error.
     *
     * @throws IllegalArgumentException before any game, with the reason, if a setting, a bot or the folder is unusable
     * @throws UncheckedIOException if the results can't be saved, or the thread is interrupted
     */
    public Results run() {
        try {
            if (builder.read(SAVE) || builder.read(OUT).isPresent()) {
                Runner.Result result = play(builder);
                return new Results(result.folder(), result.report());
            }
            Path scratch = Files.createTempDirectory("nimarena-run-");
            try {
                return new Results(
                        null,
                        play(new SettingsBuilder().overlay(builder).flag(OUT, scratch.toString()))
                                .report());
            } finally {
                Janitor.delete(scratch);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Runner.Result play(SettingsBuilder settings) throws IOException {
        ProgressListener listener = ProgressListener.notesOnly(System.err::println);
        Runner.Result result = new Launcher(new LocalExecutor(listener), listener, new Cancellation())
                .launch(settings, false, ownBots);
        if (!result.isComplete()) {
            throw new InterruptedIOException(
                    "interrupted" + (settings.read(SAVE) ? "; the games played so far are in " + result.folder() : ""));
        }
        return result;
    }
}
