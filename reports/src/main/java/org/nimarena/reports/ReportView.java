package org.nimarena.reports;

import com.fasterxml.jackson.databind.node.POJONode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.records.GameLog;
import org.nimarena.records.Manifest;

/** What the templates of {@code report.html} read. It is public only for their sake. */
public final class ReportView {
    private final Report report;
    private final Manifest manifest;
    private final int sampledGames;

    /** One table of standings, with what is said around it. */
    public record Table(
            String name,
            String headline,
            boolean rankedByTies,
            boolean rankedByScore,
            List<Standing> standings,
            List<String> notes,
            List<VariantReport> variants) {
        public boolean hasTop() {
            return standings.stream().anyMatch(standing -> standing.topScore() != null);
        }

        public boolean hasForfeits() {
            return standings.stream().anyMatch(standing -> standing.forfeits() > 0);
        }
    }

    ReportView(Report report, Manifest manifest, int sampledGames) {
        this.report = report;
        this.manifest = manifest;
        this.sampledGames = sampledGames;
    }

    public Report report() {
        return report;
    }

    public boolean isLadder() {
        return manifest.scoring().ladder();
    }

    public int sampledGames() {
        return sampledGames;
    }

    public boolean gamesAreSaved() {
        return GameLog.isKeptBy(manifest);
    }

    public List<Table> tables() {
        return Scope.all(report).stream()
                .map(scope -> new Table(
                        scope.name(),
                        Notes.headline(report, scope),
                        scope.isRankedByTies(),
                        scope.isRankedByScore(),
                        scope.standings(),
                        Notes.of(report, scope),
                        scope.variants()))
                .toList();
    }

    public Optional<String> partial() {
        return Notes.partial(report);
    }

    /** For each variant, its standings by bot. */
    public List<Map<String, Standing>> byVariant() {
        return report.variants().stream()
                .map(variant -> variant.standings().stream().collect(Collectors.toMap(Standing::bot, row -> row)))
                .toList();
    }

    public String isolation() {
        return switch (manifest.isolation()) {
            case BUBBLEWRAP ->
                "Outside bots ran in processes of their own, in a bubblewrap sandbox with no network and no access to others' files.";
            case LANDLOCK ->
                "Outside bots ran in processes of their own, in a Landlock sandbox with no network and no access to others' files.";
            case PROCESS ->
                "Outside bots ran in processes of their own, but with no sandbox: they had the rights of the user who ran them.";
            case TRUSTED ->
                "Outside Java bots were trusted: they ran inside the referee's own process, with no isolation.";
            case NONE -> "Every bot ran inside the referee's own process; there were no outside bots to isolate.";
        };
    }

    /** The command that repeats the run; empty if there is none. */
    public String command() {
        return manifest.command().isEmpty() ? "" : "./nimarena " + ShellWords.posix(manifest.command());
    }

    public String windowsCommand() {
        return "java -jar nimarena.jar " + ShellWords.windows(manifest.command());
    }

    /** Each setting's values as text, one for each item of a list. */
    public Map<String, List<String>> settings() {
        Map<String, List<String>> settings = new LinkedHashMap<>();
        manifest.settings().forEach((key, value) -> {
            Stream<?> items = value instanceof List<?> list ? list.stream() : Stream.ofNullable(value);
            settings.put(
                    key,
                    items.map(item -> item instanceof String text ? text : new POJONode(item).toString())
                            .toList());
        });
        return settings;
    }
}
