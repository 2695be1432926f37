package org.nimarena.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.nimarena.api.BotFactory;
import org.nimarena.config.BotEntry;
import org.nimarena.config.Draft;
import org.nimarena.config.SavedSettings;
import org.nimarena.config.Settings;
import org.nimarena.config.UserPaths;
import org.nimarena.config.Value;
import org.nimarena.console.Feedback;
import org.nimarena.entrants.Venue;
import org.nimarena.records.ManifestFile;
import org.nimarena.text.BadInputException;

/** Takes a tournament from what the user asked for to its reports. Nothing is written until all of it has been checked. */
public final class Launcher {
    /** Marks a folder whose tournament is a class's, which only {@code grade} can go on with. */
    public static final String GRADING_FILE = "grading.json";

    /** What is played when neither bots nor variants are named. */
    private static final List<String> SHOWCASE =
            List.of("nim", "nim:misere", "nim:4x1..9", "half:20..60", "fibonacci:10..30");

    private final Runner runner;
    private final Feedback feedback;

    public Launcher(MatchExecutor executor, Feedback feedback, BooleanSupplier stopRequested) {
        this.runner = new Runner(executor, feedback, stopRequested);
        this.feedback = feedback;
    }

    /** Starts a new run. Entries may name {@code ownBots} by their keys; no command line can repeat such a run. */
    public Runner.Result start(Draft draft, Map<String, BotFactory> ownBots) throws IOException {
        Settings settings = Settings.of(draft, feedback::note);
        if (settings.out() != null) {
            RunFolder.checkFree(settings.out());
        }
        try (Venue venue = new Venue(settings, feedback)) {
            ownBots.forEach(venue::register);
            Tournament tournament = prepare(settings, venue);
            try (RunFolder folder = RunFolder.create(settings.out())) {
                return runner.run(
                        tournament,
                        tournament.manifest(ownBots.isEmpty() ? command(tournament, folder) : List.of()),
                        folder);
            }
        }
    }

    /** Goes on with the run in the draft's {@code out}, under its saved settings; or starts it, if it never began. */
    public Runner.Result resume(Draft draft) throws IOException {
        Path out = draft.get("out")
                .map(Value::path)
                .orElseThrow(() -> new BadInputException("--resume needs the run's folder; add --out DIR"));
        if (Files.exists(out.resolve(GRADING_FILE))) {
            throw new BadInputException(
                    UserPaths.shown(out) + " holds a class's grading; go on with it by 'grade --resume', not 'run'");
        }
        if (!RunFolder.holdsRun(out)) {
            if (draft.list("bots").isEmpty() && draft.list("variants").isEmpty()) {
                throw new BadInputException("there is no run to resume in " + UserPaths.shown(out));
            }
            return start(draft, Map.of());
        }
        try (RunFolder folder = RunFolder.take(out)) {
            Value saved = Value.of(
                    ManifestFile.read(out).settings(),
                    UserPaths.shown(out.resolve(ManifestFile.NAME)).toString(),
                    out);
            Settings settings = Settings.of(new Draft().setAll(saved).overlay(draft), feedback::note);
            try (Venue venue = new Venue(settings, feedback)) {
                Tournament tournament = prepare(settings, venue);
                return runner.run(tournament, tournament.manifest(command(tournament, folder)), folder);
            }
        }
    }

    private Tournament prepare(Settings given, Venue venue) {
        List<BotEntry> bots = given.bots();
        List<Value> variants = given.variants();
        if (variants.isEmpty()) {
            variants = Value.of(bots.isEmpty() ? SHOWCASE : List.of("nim"), "the default variants")
                    .list();
        }
        if (bots.isEmpty()) {
            bots = venue.catalog().bots().keySet().stream()
                    .map(name -> BotEntry.of(Value.of(name, "the default bots"), given.limits()))
                    .toList();
        }
        variants.forEach(variant -> variant.read(venue.catalog()::variant)); // Refuse a typo before compiling any bot.
        return new Tournament(given.with(bots, variants), venue, venue.enterAll(bots), feedback);
    }

    private static List<String> command(Tournament tournament, RunFolder folder) {
        return SavedSettings.command(tournament.savedSettings(), folder.path().resolve(ManifestFile.NAME));
    }
}
