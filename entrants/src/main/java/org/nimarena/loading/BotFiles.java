package org.nimarena.loading;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.nimarena.entrants.Trained;
import org.nimarena.submission.Language;
import org.nimarena.submission.MainSource;
import org.nimarena.submission.Submission;
import org.nimarena.submission.SubmissionException;

/** Tells a bot's files from others, such as a folder of results, without building or starting anything. */
final class BotFiles {
    private BotFiles() {}

    /** Whether the file or folder holds a training, Java or a program. */
    static boolean areAt(Path path, List<Language> languages) {
        if (Files.isRegularFile(path.resolve(Trained.FILE))) {
            return true;
        }
        try {
            return hasCode(Submission.read(path), languages);
        } catch (SubmissionException emptyOrTooLarge) {
            return false;
        }
    }

    private static boolean hasCode(Submission files, List<Language> languages) {
        try {
            return Stream.of(".java", ".class", ".jar")
                            .anyMatch(ending -> !files.endingIn(ending).isEmpty())
                    || MainSource.of(files, languages).isPresent();
        } catch (SubmissionException severalPrograms) {
            return true;
        }
    }
}
