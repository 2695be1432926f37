package org.nimarena.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OutFolderTest {
    @TempDir
    Path folder;

    private OutFolder out(WorkKind work, boolean resume) {
        return new OutFolder(work, Optional.of(folder), resume);
    }

    @ParameterizedTest
    @EnumSource
    void begunWorkGoesOnOnlyByItsOwnCommandWithResume(WorkKind work) throws IOException {
        Files.createFile(folder.resolve(work.file()));
        String advice = "already holds a " + work.noun() + "; go on with it by '" + work.command() + " --resume'";

        assertThat(out(work, true).resumed()).contains(folder);
        assertThatThrownBy(() -> out(work, false)).hasMessageContaining(advice);
        for (WorkKind other : EnumSet.complementOf(EnumSet.of(work))) {
            for (boolean resume : List.of(false, true)) {
                assertThatThrownBy(() -> out(other, resume)).hasMessageContaining(advice);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GRADING", "FINAL"})
    void theRunInsideOtherWorkIsNotResumedAsARun(WorkKind work) throws IOException {
        Files.createFile(folder.resolve(work.file()));
        Files.createFile(folder.resolve(WorkKind.RUN.file()));

        assertThatThrownBy(() -> out(WorkKind.RUN, true)).hasMessageContaining(work.command() + " --resume");
    }

    @Test
    void aResumeOfWorkThatNeverBeganStartsItAndWritesNothingUntilThen() throws IOException {
        Path missing = folder.resolve("new");
        try (OutFolder out = new OutFolder(WorkKind.TRAINING, Optional.of(missing), true)) {
            assertThat(out.resumed()).isEmpty();
            assertThatThrownBy(out::refuseIfNothingToResume).hasMessageContaining("there is no training to resume");
            assertThat(missing).doesNotExist();

            assertThat(out.take().path()).isDirectory();
        }
    }

    @Test
    void somebodyElsesFilesAreNeverResumedOver() throws IOException {
        Files.createFile(folder.resolve("thesis.tex"));

        assertThatThrownBy(() -> out(WorkKind.RUN, true)).hasMessageContaining("is not empty");
    }

    @Test
    void aResumeNeedsItsFolder() {
        assertThatThrownBy(() -> new OutFolder(WorkKind.BENCHMARK, Optional.empty(), true))
                .hasMessage("--resume needs the benchmark's folder; add --out DIR");
    }

    @Test
    void theFolderIsHeldUntilItIsClosed() throws IOException {
        try (OutFolder second = out(WorkKind.RUN, false)) {
            try (OutFolder first = out(WorkKind.RUN, false)) {
                first.take();
                assertThatThrownBy(second::take).hasMessageContaining("another run is using");
            }
            assertThat(second.take().path()).isEqualTo(folder);
        }
    }
}
