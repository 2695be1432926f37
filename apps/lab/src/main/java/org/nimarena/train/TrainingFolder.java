package org.nimarena.train;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.nimarena.bench.BenchFiles;
import org.nimarena.bench.Yardstick;
import org.nimarena.entrants.Entrant;
import org.nimarena.files.UserPaths;
import org.nimarena.pages.Csv;
import org.nimarena.pages.Page;
import org.nimarena.records.AtomicFiles;
import org.nimarena.records.VersionedJson;
import org.nimarena.run.WorkKind;
import org.nimarena.trained.TrainedBotFile;

/** The files of a training. A kill at any moment leaves those of a whole checkpoint. */
public record TrainingFolder(Path path) {
    private static final String STATES = "states";

    /** What the page's script is given. The settings stay out, since they hold paths of this machine. */
    record Curves(String bot, String variant, double chanceRate, List<TrainReport.Checkpoint> checkpoints) {}

    public Path page() {
        return path.resolve("train.html");
    }

    private Path reportFile() {
        return path.resolve(WorkKind.TRAINING.file());
    }

    TrainReport report(Map<String, Entrant> now, Consumer<String> notes) throws IOException {
        return VersionedJson.read(UserPaths.shown(reportFile()), TrainReport.format(now, notes));
    }

    void begin(TrainedBotFile bot, TrainReport report) throws IOException {
        bot.write(path);
        save(report);
    }

    void save(TrainReport report) throws IOException {
        VersionedJson.write(reportFile(), report);
    }

    /** Repeats count from 1. */
    byte[] state(int repeat, int games) throws IOException {
        return Files.readAllBytes(path.resolve(stateName(repeat, games)));
    }

    void saveState(int repeat, int games, byte[] state) throws IOException {
        Files.createDirectories(path.resolve(STATES));
        AtomicFiles.replace(path.resolve(stateName(repeat, games)), out -> out.write(state));
    }

    /** Makes the report's last checkpoint, whose states have been saved, the one that counts. */
    void commit(TrainReport report) throws IOException {
        int games = report.played().orElseThrow();
        TrainedBotFile.read(path).withState(stateName(1, games)).write(path);
        save(report);
        try (DirectoryStream<Path> states = Files.newDirectoryStream(path.resolve(STATES), "repeat-*")) {
            for (Path state : states) {
                if (!state.toString().endsWith(ending(games))) {
                    Files.delete(state);
                }
            }
        }
    }

    /** Writes the CSV and the page. */
    void show(TrainReport report) throws IOException {
        List<List<?>> rows = new ArrayList<>();
        rows.add(List.of("games", "repeat", "accuracy", "winRate", "forfeits"));
        for (TrainReport.Checkpoint checkpoint : report.checkpoints()) {
            int repeat = 0;
            for (Yardstick.Score score : checkpoint.repeats()) {
                rows.add(List.of(checkpoint.games(), ++repeat, score.accuracy(), score.winRate(), score.forfeits()));
            }
        }
        Csv.write(path.resolve("train.csv"), rows);
        BenchFiles.withPlots(new Page("How " + report.bot() + " learned"))
                .script(TrainingFolder.class, "learning.js")
                .data("training", new Curves(report.bot(), report.variant(), report.chanceRate(), report.checkpoints()))
                .write(page(), "train/page.jte", report);
    }

    private static String stateName(int repeat, int games) {
        return STATES + "/repeat-" + repeat + ending(games);
    }

    private static String ending(int games) {
        return "-games-" + games + ".state";
    }
}
