package org.nimarena.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.settings.Value;

/** Plays a tournament from its settings to its reports, for tests. */
final class WholeRun {
    private WholeRun() {}

    /** Returns {@code report.json}. */
    static JsonNode play(Map<String, ?> settings, Path out) throws IOException {
        launch(settings, out, false, ProgressListener.SILENT);
        return new ObjectMapper().readTree(out.resolve("report.json").toFile());
    }

    /** Returns its notes, a line each. */
    static String resume(Map<String, ?> settings, Path out) throws IOException {
        List<String> notes = new CopyOnWriteArrayList<>();
        launch(settings, out, true, ProgressListener.notesOnly(notes::add));
        return String.join("\n", notes);
    }

    private static void launch(Map<String, ?> settings, Path out, boolean resume, ProgressListener listener)
            throws IOException {
        SettingsBuilder builder =
                new SettingsBuilder().setAll(Value.of(settings, "the test")).flag(TournamentKeys.OUT, out.toString());
        assertThat(new Launcher(new LocalExecutor(listener), listener, new Cancellation())
                        .launch(builder, resume, Map.of())
                        .isComplete())
                .isTrue();
    }
}
