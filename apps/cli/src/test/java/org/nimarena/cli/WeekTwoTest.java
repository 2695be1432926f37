package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static org.nimarena.cli.Cli.grade;
import static org.nimarena.grading.Classes.FITFUL;
import static org.nimarena.grading.Classes.PERFECT;
import static org.nimarena.grading.Classes.column;
import static org.nimarena.grading.Classes.files;
import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.THREADS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.grading.Classes;
import org.nimarena.grading.DownloadSource;
import org.nimarena.grading.Grader;
import org.nimarena.grading.Plan;
import org.nimarena.grading.Request;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.ManifestFile;
import org.nimarena.settings.SettingsBuilder;

/** Grading again: after a stop, and a week later. */
@Tag("slow")
class WeekTwoTest {
    @TempDir
    Path folder;

    private Path assignment;
    private Path download;
    private Path first;

    @BeforeEach
    void gradeWeekOne() throws IOException {
        assignment = Files.writeString(
                folder.resolve("assignment.yaml"),
                Classes.QUICK.replace("games: 4", "games: 24") + "trust: true\nrank-bonus: 5\n");
        download = Classes.write(
                folder.resolve("one.zip"),
                files("b_2_12_B.java", FITFUL, "c_3_13_B.java", FITFUL, "d_4_14_B.java", FITFUL));
        first = folder.resolve("first");
        grade(download, assignment, "--out", first);
    }

    private static List<String> games(Path out) throws IOException {
        try (Stream<String> lines = Files.lines(out.resolve("games.jsonl"))) {
            return lines.map(line -> line.replaceFirst("\"micros\":\\[.*?]", ""))
                    .sorted()
                    .toList();
        }
    }

    @Test
    void reusedGamesAreTheOnesThatPlayingAgainWouldGive() throws IOException {
        Path next = Classes.write(
                folder.resolve("two.zip"),
                files(
                        "a_1_21_B.java",
                        FITFUL,
                        "b_2_22_B-1.java",
                        FITFUL,
                        "renamed_3_13_B.java",
                        FITFUL,
                        "d_4_24_B.java",
                        PERFECT));
        Path second = folder.resolve("second");
        Path afresh = folder.resolve("afresh");

        Cli cli = grade(next, "--trust", "--from", first, "--out", second);
        grade(next, assignment, "--seed", ManifestFile.read(first).seed(), "--out", afresh);

        assertThat(cli.err()).contains("2 unchanged bots", "120 games to play, and keeps 24");
        assertThat(games(second)).isEqualTo(games(afresh));
        assertThat(column(second, "score")).isEqualTo(column(afresh, "score"));
        assertThat(column(second, "pseudonym")).containsAllEntriesOf(column(first, "pseudonym"));
        assertThat(second.resolve("marking/2/games.jsonl"))
                .hasSameBinaryContentAs(first.resolve("marking/2/games.jsonl"));
    }

    @Test
    void newPointsNeedNoNewGamesButNewLimitsDo() throws IOException {
        Files.writeString(assignment, "points: 10\n", StandardOpenOption.APPEND);

        assertThat(grade(download, assignment, "--from", first, "--out", folder.resolve("points"))
                        .err())
                .contains("3 unchanged bots", "has 0 games to play");
        assertThat(grade(download, "--trust", "--move-time", "20s", "--from", first, "--out", folder.resolve("limits"))
                        .err())
                .contains("has 72 games to play")
                .doesNotContain("unchanged");
    }

    @Test
    void trustIsNotInheritedAndGamesPlayedUnderItAreNotReused() throws IOException {
        Path second = folder.resolve("second");

        Cli cli = grade(download, "--from", first, "--out", second);

        assertThat(cli.err()).contains("has 72 games to play").doesNotContain("unchanged");
        assertThat(ManifestFile.read(second).isolation()).isNotEqualTo("trusted");
    }

    @Test
    void gamesPlayedWithOtherPlugInsAreNotReused() throws IOException {
        Path plugin =
                Classes.write(folder.resolve("plugin"), files("META-INF/services/org.nimarena.api.Game", "# none"));

        assertThat(grade(download, assignment, "--plugin", plugin, "--from", first, "--out", folder.resolve("second"))
                        .err())
                .contains("has 72 games to play")
                .doesNotContain("unchanged");
    }

    @Test
    void leavingOutLastWeeksRosterGetsAWarning() throws IOException {
        Path roster = Files.writeString(folder.resolve("roster.csv"), "ID,Name\n2,Bea\n");
        Path second = folder.resolve("second");
        grade(download, assignment, "--from", first, "--roster", roster, "--no-tournament", "--out", second);

        assertThat(grade(download, "--from", second, "--dry-run").err()).contains("had a roster", "--roster");
        assertThat(grade(download, "--from", first, "--dry-run").err()).doesNotContain("had a roster");
    }

    @Test
    void aGradingThatWasCutOffEndsLikeAnUnbrokenOne() throws IOException {
        List<String> games = games(first);
        String grades = Files.readString(first.resolve("grades.csv"));
        Files.delete(first.resolve("marking/3/tournament.json"));
        Files.delete(first.resolve("grades.csv"));
        Files.delete(first.resolve("leaderboard.html"));
        String saved = Files.readString(first.resolve("games.jsonl"));
        Files.writeString(first.resolve("games.jsonl"), saved.substring(0, saved.length() / 2));

        Cli cli = grade("--resume", "--out", first);

        assertThat(cli.err()).contains("2 unchanged bots");
        assertThat(games(first)).isEqualTo(games);
        assertThat(Files.readString(first.resolve("grades.csv"))).isEqualTo(grades);
    }

    @Test
    void aStopDuringMarkingKeepsTheFinishedBots() throws IOException {
        Path out = folder.resolve("stopped");
        SettingsBuilder flags = new SettingsBuilder().flag(OUT, out.toString()).flag(THREADS, "1");
        Request request = new Request(download, assignment, null, null, null, null, flags, false);
        Plan plan = Plan.of(request, new DownloadSource(request), note -> {});

        Cancellation cancellation = new Cancellation();
        ProgressListener stopsAfterOneMark = mock();
        when(stopsAfterOneMark.progress(any(), any(), anyLong(), anyLong())).thenReturn(steps -> {
            if (Files.exists(out.resolve("marking/2/tournament.json"))) {
                cancellation.request();
            }
        });

        Grader.Outcome outcome = new Grader(plan, stopsAfterOneMark, cancellation).grade(null);

        assertThat(outcome.complete()).isFalse();
        assertThat(grade(download, assignment, "--resume", "--out", out).err()).contains("1 unchanged bot");
    }

    @Test
    void aResumeRefusesWhatHasChangedByName() throws IOException {
        assertThat(Cli.run("grade", download, assignment, "--out", first).err()).contains("already holds a grading");
        assertThat(Cli.run("run", "--resume", "--out", first).err()).contains("grade --resume");
        assertThat(Cli.run("grade", "--resume", "--games", 2, "--out", first).err())
                .contains("games changed from 24 to 2");

        Classes.write(download, files("b_2_12_B.java", FITFUL, "c_3_13_B.java", PERFECT));
        assertThat(Cli.run("grade", "--resume", "--out", first).err())
                .contains("the submission of c (3) has changed", "d (4) is gone", "--from");
    }
}
