package org.nimarena.grading;

import static org.nimarena.settings.TournamentKeys.OUT;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.run.OutFolder;
import org.nimarena.run.WorkKind;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.text.BadInputException;

/**
 * What an instructor asked for.
 *
 * @param download or a league's folder; may be left out of a resume
 * @param encoding the roster's; without one it is told from the bytes
 * @param overrides replace those that a resumed or an earlier grading has
 * @param flags settings that win over the assignment file's
 */
public record Request(
        @Nullable Path download,
        @Nullable Path assignment,
        @Nullable Path roster,
        @Nullable Charset encoding,
        @Nullable Path from,
        @Nullable Path overrides,
        SettingsBuilder flags,
        boolean resume) {

    public Request {
        if (encoding != null && roster == null && !resume) {
            throw new BadInputException("--encoding is the roster's; add --roster");
        }
    }

    /** Where the class comes from, as it is named or as the grading to resume has it. */
    public Path source() throws IOException {
        GradingFile saved = saved();
        if (download == null && saved == null) {
            folder().refuseIfNothingToResume();
            throw new BadInputException("name the class's submissions: the course system's download, or a folder");
        }
        return download == null ? Path.of(Objects.requireNonNull(saved).download()) : download;
    }

    Optional<Path> out() {
        return new AssignmentBuilder()
                .setFile(assignment)
                .overlay(flags)
                .settings()
                .read(OUT);
    }

    /** The folder of the grading to go on with, if there is one. */
    public Optional<Path> resumed() throws IOException {
        return folder().resumed();
    }

    /** The grading to go on with, if there is one. Otherwise the folder must be free. */
    @Nullable
    GradingFile saved() throws IOException {
        Path resumed = resumed().orElse(null);
        return resumed == null ? null : GradingFile.read(resumed);
    }

    private OutFolder folder() {
        return new OutFolder(WorkKind.GRADING, out(), resume);
    }
}
