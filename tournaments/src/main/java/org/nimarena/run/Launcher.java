package org.nimarena.run;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.nimarena.api.BotFactory;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.Entrant;
import org.nimarena.files.UserPaths;
import org.nimarena.loading.BotLoader;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.Declined;
import org.nimarena.records.GameLog;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.schedule.MatchListener;
import org.nimarena.settings.SavedSettings;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;

/** Takes a tournament from what the user asked for to its reports. Nothing is written until all of it has been checked. */
public final class Launcher {

    /** What is played when neither bots nor variants are named. Search solves the first, and runs out on the others. */
    private static final List<String> SHOWCASE =
            List.of("nim", "nim:4x15..40", "nim:30,50,70:misere", "half:20,40,60", "fibonacci:20,30,40");

    /** Searchers spend their whole budgets there, and these are enough to part them from perfect play. */
    private static final int SHOWCASE_GAMES = 20;

    private final Runner runner;
    private final ProgressListener listener;

    public Launcher(MatchExecutor executor, ProgressListener listener, Cancellation cancellation) {
        this.runner = new Runner(executor, listener, cancellation);
        this.listener = listener;
    }

    /** Starts a new run. Entries may name {@code ownBots} by their keys; no command line can repeat such a run. */
    public Runner.Result start(SettingsBuilder builder, Map<String, BotFactory> ownBots) throws IOException {
        Settings settings = withShowcase(builder).build(listener::note);
        settings.get(OUT).ifPresent(RunFolder::checkFree);
        try (BotLoader loader = settings.openLoader(listener)) {
            ownBots.forEach(loader::register);
            Tournament tournament = prepare(settings, loader, loader::enterAll, List.of());
            try (RunFolder folder = RunFolder.create(settings.get(OUT))) {
                return runner.run(
                        tournament,
                        tournament.manifest(ownBots.isEmpty() ? command(tournament, folder) : List.of()),
                        folder,
                        MatchListener.NONE);
            }
        }
    }

    /** Goes on with the run in the builder's {@code out}, under its saved settings; or starts it, if it never began. */
    public Runner.Result resume(SettingsBuilder builder) throws IOException {
        Path out = builder.read(OUT)
                .orElseThrow(() -> new BadInputException("--resume needs the run's folder; add --out DIR"));

        if (!RunFolder.holdsRun(out)) {
            if (builder.list(BOTS).isEmpty() && builder.list(VARIANTS).isEmpty()) {
                throw new BadInputException("there is no run to resume in " + UserPaths.shown(out));
            }
            return start(builder, Map.of());
        }
        try (RunFolder folder = RunFolder.take(out)) {
            Manifest manifest = GameLog.in(out).manifest();
            Value saved = Value.of(
                    manifest.settings(),
                    UserPaths.shown(out.resolve(ManifestFile.NAME)).toString(),
                    out);
            Settings settings =
                    new SettingsBuilder().setAll(saved).overlay(builder).build(listener::note);
            try (BotLoader loader = settings.openLoader(listener)) {

                Tournament tournament = prepare(settings, loader, loader::enterAllAgain, manifest.satOut());
                return runner.run(
                        tournament, tournament.manifest(command(tournament, folder)), folder, MatchListener.NONE);
            }
        }
    }

    private static SettingsBuilder withShowcase(SettingsBuilder given) {
        if (!given.list(BOTS).isEmpty() || !given.list(VARIANTS).isEmpty()) {
            return given;
        }
        return new SettingsBuilder()
                .set(GAMES.key(), Value.of(SHOWCASE_GAMES, "the default games"))
                .overlay(given)
                .set(VARIANTS.key(), Value.of(SHOWCASE, "the default variants"));
    }

    private Tournament prepare(
            Settings given, BotLoader loader, Function<List<BotEntry>, List<Entrant>> enter, List<Declined> satOut) {
        List<BotEntry> bots = given.get(BOTS);
        List<Value> variants = given.get(VARIANTS);
        if (variants.isEmpty()) {
            variants = Value.of("nim", "the default variant").list();
        }
        if (bots.isEmpty()) {

            bots = loader.defaultField().stream()
                    .map(name -> BotEntry.of(name, given.limits(), "the default bots"))
                    .toList();
        }
        variants.forEach(variant -> variant.read(loader.catalog()::variant)); // Refuse a typo before compiling any bot.
        Tournament tournament = Tournament.of(
                given.with(BOTS, bots).with(VARIANTS, variants), loader, enter.apply(bots), satOut, listener);
        if (given.get(BOTS).isEmpty()) {
            listener.note("note: no bots are named, so the built-in bots play");
        }
        return tournament;
    }

    private static List<String> command(Tournament tournament, RunFolder folder) {
        return SavedSettings.command(tournament.savedSettings(), folder.path().resolve(ManifestFile.NAME));
    }
}
