package org.nimarena.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.nimarena.pages.Page;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;

/** Writes {@code report.html}. */
final class ReportPage {
    private ReportPage() {}

    static void write(Path file, Report report, Manifest manifest, List<GameRecord> sample) throws IOException {
        new Page(manifest.title())
                .data("games", sample.stream().map(GameRecord::id).toList())
                .write(file, "report/page.jte", report);
    }
}
