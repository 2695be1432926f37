package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.grading.Classes.FITFUL;
import static org.nimarena.grading.Classes.PERFECT;
import static org.nimarena.grading.Classes.QUICK;
import static org.nimarena.grading.Classes.RANDOM_MOVE;
import static org.nimarena.grading.Classes.WINNING_MOVE;
import static org.nimarena.grading.Classes.bot;
import static org.nimarena.grading.Classes.column;
import static org.nimarena.grading.Classes.files;
import static org.nimarena.grading.Classes.table;
import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.OUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.finals.FinalRequest;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.GameLog;
import org.nimarena.records.ManifestFile;
import org.nimarena.reports.Tally;
import org.nimarena.run.LocalExecutor;
import org.nimarena.schedule.Format;
import org.nimarena.settings.SettingsBuilder;

/** A class that is large enough for a ladder. Most of it is the instructor's built-in bots, which need no compiler. */
class LadderGradingTest {
    private static final String CONTEST = QUICK + "trust: true\nvariants: nim:2x1..3\n"
            + "contest: [{variant: 'nim:4x2..7', weight: 3}, 'nim:3x1..5']\nrank-bonus: [5]\n";

    @TempDir
    Path folder;

    private Path assignment(int guests, String more) throws IOException {
        return Files.writeString(
                folder.resolve("assignment.yaml"),
                CONTEST
                        + more
                        + IntStream.rangeClosed(1, guests)
                                .mapToObj(bot -> "'minimax:nodes=" + bot * bot + "'")
                                .collect(Collectors.joining(", ", "bots: [", "]\n")));
    }

    private Path download(String last) throws IOException {
        return Classes.write(folder.resolve("in"), files("a.java", FITFUL, "b.java", PERFECT, "c.java", last));
    }

    private static String format(Path out) throws IOException {
        return String.valueOf(GradingFile.read(out).assignment().get("format"));
    }

    private static Set<String> plays(Path run) throws IOException {
        Set<String> plays = new HashSet<>();
        GameLog.in(run)
                .forEach(game -> plays.add(game.first() + " | " + game.second() + " | " + game.variant() + " "
                        + game.opening() + " " + Arrays.toString(game.micros())));
        return plays;
    }

    @Test
    @Tag("slow")
    void everyFileShowsOneOrderAndGradingAgainPlacesOnlyTheBotThatChanged() throws IOException {
        Path out = folder.resolve("out");
        Path assignment = assignment(18, "");
        assertThat(new TestGrading(download(bot(RANDOM_MOVE)), assignment, out)
                        .set("seed", 7)
                        .grade())
                .contains("If every bot uses all of its time", "a ladder of about 2,720 games");

        assertThat(format(out)).isEqualTo("ladder");
        assertThat(column(out, "rank")).isEqualTo(Map.of("a", "2", "b", "1", "c", "3"));
        assertThat(column(out, "bonus")).containsEntry("b", "5");
        assertThat(column(out, "worstRank")).containsEntry("c", "3");
        Map<String, String> pseudonyms = column(out, "pseudonym");
        List<String> order = table(out.resolve("standings.csv"), "bot").keySet().stream()
                .map(bot -> pseudonyms.getOrDefault(bot, bot))
                .toList();
        String leaderboard = Files.readString(out.resolve("leaderboard.html"));
        Map<String, Map<String, String>> standings = table(out.resolve("standings.csv"), "bot");
        assertThat(Pattern.compile("scope=\"row\">([^<]*)")
                        .matcher(leaderboard)
                        .results()
                        .map(row -> order.indexOf(row.group(1))))
                .map(place -> Integer.valueOf(
                        List.copyOf(standings.values()).get(place).get("rank")))
                .hasSize(21)
                .isSorted();
        assertThat(leaderboard).contains("In 40 rounds").doesNotContain("2..7");
        assertThat(Files.readString(out.resolve("feedback/c.html"))).contains("Rank 3", "In 40 rounds");

        Path same = folder.resolve("same");
        assertThat(new TestGrading(folder.resolve("in"), assignment, same)
                        .from(out)
                        .grade())
                .contains("has 0 games to play");
        assertThat(plays(same)).isEqualTo(plays(out));

        Path changed = folder.resolve("changed");
        new TestGrading(download(PERFECT + "class Unused {}"), assignment, changed)
                .from(out)
                .grade();
        Set<String> fresh = plays(changed);
        fresh.removeAll(plays(out));
        assertThat(fresh.stream().filter(game -> Integer.parseInt(game.replaceAll(".* (\\d+) \\[.*", "$1")) >= 2))
                .hasSize(40 * 2 * 2)
                .allMatch(game -> game.startsWith("c |") || game.contains("| c |"));
        assertThat(column(changed, "rank")).containsEntry("a", "3");
    }

    @ParameterizedTest
    @CsvSource({
        "17, '', round-robin",
        "18, '', ladder",
        "1, 'rounds: 5', ladder",
        "18, 'format: round-robin', round-robin"
    })
    void aContestOfMoreThanTwentyIsALadderUnlessItSaysOtherwise(int guests, String more, String format)
            throws IOException {
        assertThat(plan(assignment(guests, more + "\n"), null).file().assignment())
                .containsEntry("format", format);
    }

    @Test
    void aRoundRobinThatIsGradedAgainStaysOne() throws IOException {
        Path out = folder.resolve("first");
        new TestGrading(download(PERFECT), assignment(18, ""), out)
                .set("format", "round-robin")
                .gradeWithoutTournament();

        assertThat(plan(assignment(18, ""), out).assignment().get(FORMAT)).isEqualTo(Format.ROUND_ROBIN);
    }

    private Plan plan(Path assignment, Path from) throws IOException {
        return new TestGrading(download(PERFECT), assignment, folder.resolve("out"))
                .from(from)
                .plan();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rounds: 0",
                "rounds: many",
                "rounds: 1001",
                "rounds: 2.5",
                "contest-move-time: 0ms",
                "contest-move-time: soon",
                "contest-move-time: 100"
            })
    void aBadValueIsRefusedByItsKey(String line) {
        assertThatThrownBy(() -> plan(assignment(1, line + "\n"), null))
                .hasMessageContaining(line.substring(0, line.indexOf(':')));
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    @Tag("slow")
    void theContestAndTheFinalHaveTheirOwnMoveTime() throws IOException {
        String byTheClock = bot(
                "if (turn.timeLeft().toSeconds() > 20) {" + WINNING_MOVE + RANDOM_MOVE + "} return Move.take(0, 99);");
        Path out = folder.resolve("out");
        Path end = folder.resolve("final");

        new TestGrading(download(byTheClock), assignment(0, "contest-move-time: 15s\nrounds: 3\n"), out).grade();
        new FinalRequest(out, Optional.empty(), true, new SettingsBuilder().flag(OUT, end.toString()), false)
                .play(new LocalExecutor(ProgressListener.SILENT), ProgressListener.SILENT, new Cancellation());

        assertThat(column(out, "score")).containsEntry("c", "100");
        for (Path run : List.of(out, end)) {
            assertThat(ManifestFile.read(run).settings()).containsEntry("move-time", "15s");
            assertThat(Tally.of(run).report().standing("c").faults()).containsOnlyKeys("illegal-move");
        }
    }
}
