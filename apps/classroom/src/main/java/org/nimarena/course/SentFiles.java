package org.nimarena.course;

import java.util.List;
import java.util.Optional;
import org.nimarena.files.ContentHash;
import org.nimarena.submission.SubmissionException;

/**
 * The files that a student or a team handed in, or why there are none.
 *
 * @param digest changes when they do
 * @param copies what a grading's copy of them holds
 * @param refusal the name of a {@link SubmissionException.Kind}; empty if the files can be had
 */
public record SentFiles(String digest, List<File> copies, String refusal, String reason) {
    public static final SentFiles NOTHING = refused(SubmissionException.Kind.MISSING, "nothing was handed in");

    /** A file by its path with forward slashes. */
    public record File(String path, String hash) {}

    public static SentFiles of(List<File> files) {
        return new SentFiles(ContentHash.ofAll(files.stream().map(file -> file.path + " " + file.hash)), files, "", "");
    }

    public static SentFiles refused(SubmissionException.Kind kind, String reason) {
        return new SentFiles("", List.of(), kind.name(), reason);
    }

    public SentFiles copiedAs(List<File> others) {
        return new SentFiles(digest, others, refusal, reason);
    }

    /** Why they can't be had, if so. */
    public Optional<SubmissionException> problem() {
        return refusal.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new SubmissionException(SubmissionException.Kind.valueOf(refusal), "the submission", reason));
    }
}
