package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.marking.Exam;
import org.nimarena.marking.Mark;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.LocalExecutor;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;

/** A grading of a download, for tests. Each way to carry it out returns its notes, a line each. */
final class TestGrading {
    private final SettingsBuilder flags = new SettingsBuilder(AssignmentKeys.all());
    private final List<String> notes = new CopyOnWriteArrayList<>();
    private final ProgressListener listener = ProgressListener.notesOnly(notes::add);
    private final Path download;
    private final Path assignment;
    private Path from;
    private Path roster;
    private Path overrides;
    private boolean resume;

    /** Either may be null, as on the command line. Without a download it resumes. */
    TestGrading(Path download, Path assignment, Path out) {
        this.download = download;
        this.assignment = assignment;
        this.resume = download == null;
        set("out", out);
    }

    static TestGrading resuming(Path out) {
        return new TestGrading(null, null, out);
    }

    TestGrading set(String key, Object value) {
        flags.set(key, Value.of(value, "the test"));
        return this;
    }

    TestGrading from(Path earlier) {
        from = earlier;
        return this;
    }

    TestGrading roster(Path file) {
        roster = file;
        return this;
    }

    TestGrading overrides(Path file) {
        overrides = file;
        return this;
    }

    TestGrading resume() {
        resume = true;
        return this;
    }

    /** The mark that one bot gets outside any class. */
    static BigDecimal markAlone(Path bot, Path assignmentFile, long seed) {
        Assignment assignment = new AssignmentBuilder()
                .setFile(assignmentFile)
                .setAll(Value.of(Map.of("seed", seed), "the test"))
                .check(note -> {});
        try (BotLoader loader = assignment.settings().openLoader(ProgressListener.SILENT)) {
            return Mark.round(new Exam(assignment, loader, new Cancellation())
                    .mark(SubmittedBots.enter(bot, loader, assignment.settings().limits()))
                    .mark()
                    .total());
        }
    }

    String grade() throws IOException {
        assertThat(grader().grade(new LocalExecutor(listener)).complete()).isTrue();
        return String.join("\n", notes);
    }

    String gradeWithoutTournament() throws IOException {
        assertThat(grader().grade(null).complete()).isTrue();
        return String.join("\n", notes);
    }

    String dryRun() throws IOException {
        grader().dryRun();
        return String.join("\n", notes);
    }

    Grader grader() throws IOException {
        return new Grader(plan(), listener, new Cancellation());
    }

    Plan plan() throws IOException {
        Request request = new Request(download, assignment, roster, null, from, overrides, flags, resume);
        return Plan.of(request, new DownloadSource(request), listener::note);
    }
}
