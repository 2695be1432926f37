package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.grading.Classes;
import org.nimarena.league.RunningLeague;
import org.nimarena.records.SavedGames;

/** What each release stored of Java bots that have data files, on their class path and beside it. Never regenerate it. */
@Tag("slow")
class StoredDataBotsTest {
    private static final String IN_DOUBT = "too little to tell whether the files of ";

    @TempDir
    Path temp;

    private Path storedBy(String release) throws IOException {
        RunningLeague.unzip(StoredDataBotsTest.class.getResourceAsStream("bots-with-data.zip"), temp);
        Path work = temp.resolve(release);
        try (Stream<Path> files = Files.walk(work)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".json")).toList()) {
                Files.writeString(
                        file,
                        Files.readString(file).replace("WORK", work.toString().replace('\\', '/')));
            }
        }
        return work;
    }

    /** Returns its notes. */
    private static String done(Object... words) {
        Cli cli = Cli.run(words);
        assertThat(cli.status()).as(cli.err()).isZero();
        return cli.err();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1abbba4", "2b31b2c"})
    void aRunGoesOnWithOneWarningAndThenNoticesAChange(String release) throws IOException {
        Path work = storedBy(release);
        Path run = work.resolve("run");
        List<String> unbroken = SavedGames.plays(run);
        Files.write(
                run.resolve("games.jsonl"),
                Files.readAllLines(run.resolve("games.jsonl")).subList(0, 21));

        assertThat(done("run", "--resume", "--out", run)).contains(IN_DOUBT + "Reader have");
        assertThat(SavedGames.plays(run)).isEqualTo(unbroken);
        assertThat(done("run", "--resume", "--out", run)).doesNotContain(IN_DOUBT);

        Files.writeString(work.resolve("class/ann/table.txt"), "new");
        assertThat(Cli.run("run", "--resume", "--out", run).err()).contains("the bot Reader has changed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1abbba4", "2b31b2c"})
    void aGradingKeepsItsMarksAndGamesAndServesAsLastWeeks(String release) throws IOException {
        Path work = storedBy(release);
        Path grading = work.resolve("grading");
        Map<String, String> marks = Classes.column(grading, "score");
        byte[] games = Files.readAllBytes(grading.resolve("games.jsonl"));
        Files.writeString(work.resolve("class/bo/table.txt"), "new");

        assertThat(done(
                        "grade",
                        work.resolve("class"),
                        "--trust",
                        "--from",
                        grading,
                        "--no-tournament",
                        "--out",
                        work.resolve("next")))
                .contains("1 unchanged bot");

        Files.copy(
                grading.resolve("submissions/bo/table.txt"),
                work.resolve("class/bo/table.txt"),
                StandardCopyOption.REPLACE_EXISTING);
        assertThat(done("grade", "--resume", "--out", grading)).contains("2 unchanged bots", "has 0 games to play");
        assertThat(Classes.column(grading, "score")).isEqualTo(marks);
        assertThat(grading.resolve("games.jsonl")).hasBinaryContent(games);
    }

    @Test
    void aFinalABenchmarkAndATrainingGoOnWithAWarning() throws IOException {
        Path work = storedBy("2b31b2c");
        List<String> games = SavedGames.plays(work.resolve("final"));

        assertThat(done("final", work.resolve("grading"), "--resume", "--out", work.resolve("final")))
                .contains(IN_DOUBT + "ann have");
        assertThat(SavedGames.plays(work.resolve("final"))).isEqualTo(games);
        assertThat(done("bench", "--resume", "--out", work.resolve("bench"))).contains(IN_DOUBT + "Reader have");
        assertThat(done("train", "--resume", "--games", 8, "--out", work.resolve("train")))
                .contains(IN_DOUBT + "the opponent have");
    }
}
