package org.nimarena.course;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nimarena.files.ContentHash;
import org.nimarena.submission.SizeLimit;
import org.nimarena.submission.Submission;
import org.nimarena.submission.SubmissionException;
import org.nimarena.submission.SubmissionException.Kind;
import org.nimarena.text.Words;

/** Counts one hand-in's files as they come out of a download, and refuses them all once one is too many or unsafe. */
final class HandinFiles {
    private final Handin owner;
    private final List<File> files = new ArrayList<>();
    private final SizeLimit limit;

    private final Set<String> leftOut = new HashSet<>();
    private long bytes;
    private @Nullable SubmissionException refusal;

    private record File(String path, String otherPath, String hash) {}

    HandinFiles(Handin owner) {
        this.limit = new SizeLimit(owner.name());

        this.owner = owner;
    }

    void add(String path, String otherPath, boolean escapes, Bundle.Content content) {
        if (refusal != null) {
            return;
        }
        boolean inPackage = SizeLimit.isInPackage(path + "/");
        if (escapes && inPackage) {
            leftOut.add(path);
            return;
        }
        if (escapes || List.of(path.split("/", -1)).contains("..")) {
            refuse(Kind.UNSAFE, Words.quote(path) + " points outside its folder; hand in plain files");
            return;
        }
        try {
            limit.read(inPackage ? path : "", content::read)
                    .ifPresentOrElse(
                            file -> {
                                bytes += file.length;
                                files.add(new File(path, otherPath, ContentHash.of(file)));
                            },
                            () -> leftOut.add(path));
        } catch (SubmissionException tooLarge) {
            refusal = tooLarge;
        } catch (IOException e) {
            refuse(Kind.UNREADABLE, "cannot read " + Words.quote(path) + " in the download");
        }
    }

    Handin handin() {
        if (refusal != null) {
            return owner.with(SentFiles.refused(refusal.kind(), refusal.reason()));
        }
        SentFiles sent = SentFiles.of(files.stream()
                .map(file -> new SentFiles.File(file.path, file.hash))
                .toList());
        return owner.with(sent.copiedAs(files.stream()
                .flatMap(file ->
                        copies(file.path, file.otherPath).stream().map(path -> new SentFiles.File(path, file.hash)))
                .toList()));
    }

    /** Where a file is copied to: under its other name too, unless that could take the hand-in past its limits. */
    List<String> copies(String path, String otherPath) {
        if (leftOut.contains(path)) {
            return List.of();
        }
        boolean room = bytes <= Submission.MAX_BYTES / 2 && files.size() <= Submission.MAX_FILES / 2;
        return room && !otherPath.isEmpty() ? List.of(path, otherPath) : List.of(path);
    }

    private void refuse(Kind kind, String reason) {
        refusal = new SubmissionException(kind, owner.name(), reason);
    }
}
