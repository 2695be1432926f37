package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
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
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.ManifestFile;
import org.nimarena.run.OutFolder;
import org.nimarena.run.WorkKind;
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
        new TestGrading(download, assignment, first).grade();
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

        String notes = new TestGrading(next, null, second)
                .set("trust", true)
                .from(first)
                .grade();
        new TestGrading(next, assignment, afresh)
                .set("seed", ManifestFile.read(first).seed())
                .grade();

        assertThat(notes).contains("2 unchanged bots", "120 games to play, and keeps 24");
        assertThat(games(second)).isEqualTo(games(afresh));
        assertThat(column(second, "score")).isEqualTo(column(afresh, "score"));
        assertThat(column(second, "pseudonym")).containsAllEntriesOf(column(first, "pseudonym"));
        assertThat(second.resolve("marking/2/games.jsonl"))
                .hasSameBinaryContentAs(first.resolve("marking/2/games.jsonl"));
    }

    @Test
    void newPointsNeedNoNewGamesButNewLimitsDo() throws IOException {
        Files.writeString(assignment, "points: 10\n", StandardOpenOption.APPEND);

        assertThat(new TestGrading(download, assignment, folder.resolve("points"))
                        .from(first)
                        .grade())
                .contains("3 unchanged bots", "has 0 games to play");
        assertThat(new TestGrading(download, null, folder.resolve("limits"))
                        .set("trust", true)
                        .set("move-time", "20s")
                        .from(first)
                        .grade())
                .contains("has 72 games to play")
                .doesNotContain("unchanged");
    }

    @Test
    void trustIsNotInheritedAndGamesPlayedUnderItAreNotReused() throws IOException {
        Path second = folder.resolve("second");

        String notes = new TestGrading(download, null, second).from(first).grade();

        assertThat(notes).contains("has 72 games to play").doesNotContain("unchanged");
        assertThat(ManifestFile.read(second).isolation()).isNotEqualTo("trusted");
    }

    @Test
    void gamesPlayedWithOtherPlugInsAreNotReused() throws IOException {
        Path plugin =
                Classes.write(folder.resolve("plugin"), files("META-INF/services/org.nimarena.api.Game", "# none"));

        assertThat(new TestGrading(download, assignment, folder.resolve("second"))
                        .set("plugins", plugin.toString())
                        .from(first)
                        .grade())
                .contains("has 72 games to play")
                .doesNotContain("unchanged");
    }

    @Test
    void leavingOutLastWeeksRosterGetsAWarning() throws IOException {
        Path roster = Files.writeString(folder.resolve("roster.csv"), "ID,Name\n2,Bea\n");
        Path second = folder.resolve("second");
        new TestGrading(download, assignment, second).from(first).roster(roster).gradeWithoutTournament();
        Path third = folder.resolve("third");

        assertThat(new TestGrading(download, null, third).from(second).dryRun()).contains("had a roster", "--roster");
        assertThat(new TestGrading(download, null, third).from(first).dryRun()).doesNotContain("had a roster");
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

        String notes = TestGrading.resuming(first).grade();

        assertThat(notes).contains("2 unchanged bots");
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
        assertThat(new TestGrading(download, assignment, out).resume().grade()).contains("1 unchanged bot");
    }

    @Test
    void aResumeRefusesWhatHasChangedByName() throws IOException {
        assertThatThrownBy(new TestGrading(download, assignment, first)::grade)
                .hasMessageContaining("already holds a grading");
        assertThatThrownBy(() -> new OutFolder(WorkKind.RUN, Optional.of(first), true).resumed())
                .hasMessageContaining("grade --resume");
        assertThatThrownBy(TestGrading.resuming(first).set("games", 2)::grade)
                .hasMessageContaining("games changed from 24 to 2");

        Classes.write(download, files("b_2_12_B.java", FITFUL, "c_3_13_B.java", PERFECT));
        assertThatThrownBy(TestGrading.resuming(first)::grade)
                .hasMessageContainingAll("the submission of c (3) has changed", "d (4) is gone", "--from");
    }
}
