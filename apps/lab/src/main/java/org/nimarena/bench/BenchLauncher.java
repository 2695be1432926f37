package org.nimarena.bench;

import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.SEED;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.nimarena.files.UserPaths;
import org.nimarena.loading.BotLoader;
import org.nimarena.pages.Csv;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.BotHashMigration;
import org.nimarena.records.VersionedJson;
import org.nimarena.run.OutFolder;
import org.nimarena.run.WorkKind;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.SettingsFile;
import org.nimarena.settings.Value;

/** Takes a benchmark from what the user asked for to its files. Nothing is written until all of it has been checked. */
public final class BenchLauncher {
    private final ProgressListener listener;
    private final Cancellation cancellation;
    private final Function<List<String>, String> commandText;

    /** The report is empty if the benchmark was stopped. */
    public record Result(Path folder, Optional<BenchReport> report) {}

    /** {@code commandText} writes a command's words as they are to be pasted. */
    public BenchLauncher(
            ProgressListener listener, Cancellation cancellation, Function<List<String>, String> commandText) {
        this.listener = listener;
        this.cancellation = cancellation;
        this.commandText = commandText;
    }

    /**
     * Starts a benchmark, or goes on with the one in {@code out} under its saved settings.
     *
     * @param flags with the seed, they repeat it; there are none to give if a file was read
     */
    public Result launch(SettingsBuilder given, boolean resume, Optional<List<String>> flags) throws IOException {
        try (OutFolder out = new OutFolder(WorkKind.BENCHMARK, given.read(OUT), resume)) {
            if (flags.filter(List::isEmpty).isPresent()) {
                out.refuseIfNothingToResume();
            }
            StudyFile saved =
                    out.resumed().isPresent() ? new BenchFolder(out.take().path()).study(BotHashMigration.NONE) : null;
            Settings settings = (saved == null
                            ? given
                            : out.storedSettings(BenchKeys.all(), saved.settings())
                                    .overlay(given))
                    .build(listener::note);
            try (BotLoader loader = settings.openLoader(listener)) {
                Benchmark benchmark = new Benchmark(settings, loader, listener, cancellation);
                BenchFolder folder = new BenchFolder(out.take().path());
                List<String> command = saved == null ? command(flags, settings, folder) : saved.command();
                StudyFile study = benchmark.describe(command);
                if (saved != null) {
                    folder.study(new BotHashMigration(study.bots(), listener::note))
                            .checkSameAs(study);
                }
                folder.save(study);
                return finish(benchmark, folder, command);
            }
        }
    }

    /** The user's file may change, so the folder's own copy of the settings stands for it. */
    private static List<String> command(Optional<List<String>> flags, Settings settings, BenchFolder folder) {
        List<String> words = new ArrayList<>(List.of("bench"));
        if (flags.isPresent()) {
            words.addAll(flags.get());
            words.addAll(List.of("--seed", String.valueOf(settings.get(SEED))));
        } else {
            words.add(UserPaths.shown(folder.studyFile()).toString());
        }
        return words;
    }

    private Result finish(Benchmark benchmark, BenchFolder folder, List<String> command) throws IOException {
        try {
            BenchReport report = benchmark.run(folder, command);
            BenchFiles.write(report, commandText.apply(command), folder.path());
            Csv.warnOfHeldFiles(folder.path(), listener::note);
            return new Result(folder.path(), Optional.of(report));
        } catch (CancellationException stopped) {
            return new Result(folder.path(), Optional.empty());
        }
    }

    /** The settings in a study file, or in the {@code study.json} of an earlier benchmark, whatever its format. */
    public static SettingsBuilder settingsIn(Path file) throws IOException {
        SettingsBuilder builder = new SettingsBuilder(BenchKeys.all());
        Value document = SettingsFile.read(file);
        if (!document.entries().keySet().containsAll(List.of("formatVersion", "command"))) {
            return builder.setFile(file);
        }
        StudyFile stored = VersionedJson.read(file, StudyFile.format(BotHashMigration.NONE));
        return builder.setAll(Value.of(stored.settings(), file.toString(), document.base()));
    }
}
