package org.nimarena.league;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.nimarena.handout.Handout;
import org.nimarena.league.ranking.Background;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.Exam;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;

/**
 * An assignment that has been checked as a grading would check it, with all that it takes to run it. Making one writes nothing.
 *
 * @param whole with its hidden variants
 * @param exam for the practice marks
 */
record CheckedAssignment(Assignment whole, BotLoader loader, Background background, Exam exam) {
    static CheckedAssignment of(Assignment whole, Path data, List<Path> hidden, Consumer<String> notes) {
        BotLoader loader = whole.withoutHidden()
                .openSandboxedLoader(hidden, LeagueFolder.tempIn(data), ProgressListener.notesOnly(notes));
        try {
            Background background = new Background(notes, new Cancellation());
            Handout.check(whole, loader);
            return new CheckedAssignment(
                    whole, loader, background, new Exam(whole.withoutHidden(), loader, background.cancellation()));
        } catch (RuntimeException e) {
            loader.close();
            throw e;
        }
    }

    void close() {
        background.close();
        loader.close();
    }
}
