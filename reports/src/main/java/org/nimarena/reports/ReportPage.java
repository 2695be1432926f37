package org.nimarena.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.nimarena.pages.Page;
import org.nimarena.records.Manifest;

/** Writes {@code report.html}. The standings are in its markup; scripts draw the rest from embedded data. */
final class ReportPage {
    private static final String TEMPLATE = "report/page.jte";

    /** The sampled games get what the rest of the page leaves of this, within the next two bounds. */
    private static final long PAGE_BYTES = 9_000_000;

    private static final long LEAST_GAME_BYTES = 1_000_000;
    private static final long MOST_GAME_BYTES = 6_000_000;

    /** What the scripts read of one scope. */
    record ScopeData(List<String> variants, List<BotCard> cards, HeatMap heat) {}

    private ReportPage() {}

    static void write(Path file, Report report, Manifest manifest, List<SampledGame> sample) throws IOException {
        Page page = new Page(report.title() + (report.partial() ? " (partial)" : ""))
                .withViewer()
                .withCharts()
                .style(ReportPage.class, "report.css")
                .data(
                        "scopes",
                        Scope.all(report).stream()
                                .map(scope -> data(scope, report.confidence()))
                                .toList());
        for (String script : List.of("results.js", "games.js", "heat.js", "bots.js", "report.js")) {
            page.script(ReportPage.class, script);
        }
        long left = PAGE_BYTES
                - page.render(TEMPLATE, new ReportView(report, manifest, 0)).getBytes(UTF_8).length;
        ViewerGames replays =
                ViewerGames.of(sample, manifest, Math.max(LEAST_GAME_BYTES, Math.min(MOST_GAME_BYTES, left)));
        page.data("replays", replays)
                .write(
                        file,
                        TEMPLATE,
                        new ReportView(report, manifest, replays.games().size()));
    }

    private static ScopeData data(Scope scope, double confidence) {
        return new ScopeData(
                scope.variants().stream().map(VariantReport::variant).toList(),
                scope.standings().stream().map(BotCard::of).toList(),
                HeatMap.of(scope, confidence));
    }
}
