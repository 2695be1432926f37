package org.nimarena.run;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.nimarena.api.BotFactory;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.Entrant;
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
import org.nimarena.settings.TournamentKeys;
import org.nimarena.settings.Value;

/** Takes a tournament from what the user asked for to its reports. Nothing is written until all of it has been checked. */
public final class Launcher {

    /** What is played when neither bots nor variants are named. Search solves the first, and runs out on the others. */
    private static final List<String> SHOWCASE =
            List.of("nim", "nim:4x15..40", "nim:30,50,70:misere", "half:20,40,60", "fibonacci:20,30,40");

    /** Searchers spend their whole budgets there, and these are enough to part them from perfect play. */
    private static final int SHOWCASE_GAMES = 10;

    private final Runner runner;
    private final ProgressListener listener;

    public Launcher(MatchExecutor executor, ProgressListener listener, Cancellation cancellation) {
        this.runner = new Runner(executor, listener, cancellation);
        this.listener = listener;
    }

    /**
     * Starts a run, or goes on with the one in {@code out} under its saved settings.
     *
     * @param ownBots may be named in entries by their keys; no command line can repeat such a run
     */
    public Runner.Result launch(SettingsBuilder given, boolean resume, Map<String, BotFactory> ownBots)
            throws IOException {
        try (OutFolder out = new OutFolder(WorkKind.RUN, given.read(OUT), resume)) {
            Manifest saved =
                    out.resumed().isPresent() ? GameLog.in(out.take().path()).manifest() : null;
            SettingsBuilder builder = saved == null
                    ? given
                    : out.storedSettings(TournamentKeys.all(), saved.settings()).overlay(given);
            if (builder.list(BOTS).isEmpty() && builder.list(VARIANTS).isEmpty()) {
                out.refuseIfNothingToResume();
                builder = showcase(builder);
            }
            Settings settings = builder.build(listener::note);
            try (BotLoader loader = settings.openLoader(listener)) {
                ownBots.forEach(loader.names()::register);
                Tournament tournament = saved == null
                        ? prepare(settings, loader, loader::enterAll, List.of())
                        : prepare(settings, loader, loader::enterAllAgain, saved.satOut());
                List<String> command = ownBots.isEmpty() ? command(tournament, out.take()) : List.of();
                return runner.run(tournament, tournament.manifest(command), out.take(), MatchListener.NONE);
            }
        }
    }

    private static SettingsBuilder showcase(SettingsBuilder given) {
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
            bots = loader.names().defaultField().stream()
                    .map(name -> BotEntry.of(name, given.limits(), "the default bots"))
                    .toList();
        }
        variants.forEach(variant -> variant.read(loader.catalog()::variant)); // Refuse a typo before compiling any bot.
        Settings settings = given.with(BOTS, bots).with(VARIANTS, variants);
        Tournament tournament =
                Tournament.of(settings, Stakes.even(settings), loader, enter.apply(bots), satOut, listener);
        if (given.get(BOTS).isEmpty()) {
            listener.note("note: no bots are named, so the built-in bots play");
        }
        return tournament;
    }

    private static List<String> command(Tournament tournament, RunFolder folder) {
        return SavedSettings.command(tournament.savedSettings(), folder.path().resolve(ManifestFile.NAME));
    }
}
