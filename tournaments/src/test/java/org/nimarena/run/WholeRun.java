package org.nimarena.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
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
        new Launcher(new LocalExecutor(ProgressListener.SILENT), ProgressListener.SILENT, new Cancellation())
                .launch(
                        new SettingsBuilder()
                                .setAll(Value.of(settings, "the test"))
                                .flag(TournamentKeys.OUT, out.toString()),
                        false,
                        Map.of());
        return new ObjectMapper().readTree(out.resolve("report.json").toFile());
    }
}
