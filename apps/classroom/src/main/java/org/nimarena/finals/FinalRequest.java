package org.nimarena.finals;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.files.UserPaths;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.ManifestFile;
import org.nimarena.run.MatchExecutor;
import org.nimarena.run.OutFolder;
import org.nimarena.run.RunFolder;
import org.nimarena.run.Runner;
import org.nimarena.run.WorkKind;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;

/**
 * The final that an instructor asked for, of a graded class.
 *
 * @param grading may be left out of a resume
 * @param flags settings that win over the assignment's
 */
public record FinalRequest(
        @Nullable Path grading, Optional<Integer> top, boolean names, SettingsBuilder flags, boolean resume) {
    /** Checks everything, and only then takes the folder and plays. */
    public Runner.Result play(MatchExecutor executor, ProgressListener listener, Cancellation cancellation)
            throws IOException {
        try (OutFolder out = new OutFolder(WorkKind.FINAL, flags.read(OUT), resume)) {
            return play(out, executor, listener, cancellation);
        }
    }

    private Runner.Result play(
            OutFolder out, MatchExecutor executor, ProgressListener listener, Cancellation cancellation)
            throws IOException {
        FinalFile saved = out.resumed().isPresent() ? saved(out.resumed().get()) : null;
        Path source = grading == null && saved != null ? Path.of(saved.grading()) : grading;
        if (source == null) {
            out.refuseIfNothingToResume();
            throw new BadInputException("name the folder that 'grade' wrote");
        }
        GradedClass graded = new GradedClass(source);
        List<Finalist> finalists = graded.best(saved == null ? top : Optional.of(saved.top()), listener::note);
        boolean named = saved == null ? names : saved.names();
        SettingsBuilder changes = savedSettings(out).overlay(flags);
        try (ClassFinal classFinal = new ClassFinal(graded, finalists, changes, named, listener)) {
            RunFolder folder = out.take();
            if (saved == null) {
                new FinalFile(
                                FinalFile.FORMAT_VERSION,
                                source.toAbsolutePath().normalize().toString(),
                                finalists.size(),
                                named)
                        .write(folder.path());
            }
            return classFinal.play(folder, executor, cancellation);
        }
    }

    /** The final to go on with, which the request must not contradict. */
    private FinalFile saved(Path folder) throws IOException {
        FinalFile saved = FinalFile.read(folder);
        if ((names && !saved.names()) || top.orElse(saved.top()) != saved.top()) {
            throw new BadInputException("cannot resume: the final began with the top " + saved.top() + " under "
                    + (saved.names() ? "their names" : "pseudonyms")
                    + ". Keep to that, or start a new final in another folder");
        }
        return saved;
    }

    private static SettingsBuilder savedSettings(OutFolder out) throws IOException {
        Path folder = out.resumed().filter(RunFolder::holdsRun).orElse(null);
        if (folder == null) {
            return new SettingsBuilder();
        }
        Map<String, Object> settings = new HashMap<>(ManifestFile.read(folder).settings());
        Stream.of(BOTS, VARIANTS, FORMAT).forEach(fixed -> settings.remove(fixed.key()));
        return new SettingsBuilder()
                .setAll(Value.of(
                        settings,
                        UserPaths.shown(folder.resolve(ManifestFile.NAME)).toString(),
                        folder));
    }
}
