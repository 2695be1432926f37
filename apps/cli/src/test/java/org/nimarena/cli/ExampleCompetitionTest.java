package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.marking.AssignmentKeys.CONTEST;
import static org.nimarena.settings.TournamentKeys.SEED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.catalog.Catalog;
import org.nimarena.grading.Classes;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Interpreters;
import org.nimarena.records.SavedGames;
import org.nimarena.settings.SettingsBuilder;

@Tag("slow")
class ExampleCompetitionTest {
    private static final Path COMPETITION = Path.of("..", "..", "examples", "competition");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"week1.yaml", "week2.yaml", "week3.yaml"})
    void eachWeekCanBeMarkedAndItsContestCannotBeSolved(String week) {
        Assignment assignment =
                new AssignmentBuilder().setFile(COMPETITION.resolve(week)).check(note -> {});
        Catalog catalog = Catalog.standard();

        assertThat(assignment.variants())
                .allMatch(
                        marked -> catalog.solution(catalog.variant(marked.text().text()))
                                .whyIncomplete()
                                .isEmpty());
        assertThat(assignment.get(CONTEST))
                .allMatch(
                        ranked -> catalog.solution(catalog.variant(ranked.text().text()))
                                .whyIncomplete()
                                .isPresent());
    }

    /** The instructor's guide shows the same for week 2. */
    @Test
    void aPlainSearchInPythonEarnsFullMarksInTime() throws IOException {
        Interpreters.assumeInstalled("python3");

        Cli check = Cli.run(
                "check",
                Bots.EXAMPLES.resolve("search_bot.py"),
                COMPETITION.resolve("week3.yaml"),
                "--games",
                2,
                "--json");

        assertThat(check.json().at("/practice/score").asText()).as(check.out()).isEqualTo("100");
    }

    @Test
    void theDefaultLeagueIsWeek3AsItsStudentsSeeIt() {
        Path shipped = Path.of("..", "league", "src", "main", "resources", "org", "nimarena", "league", "shipped.yaml");

        assertThat(seeded(shipped).saved())
                .isEqualTo(seeded(COMPETITION.resolve("week3.yaml"))
                        .withoutHidden()
                        .saved());
    }

    private static Assignment seeded(Path file) {
        return new AssignmentBuilder()
                .setFile(file)
                .overlay(new SettingsBuilder().flag(SEED, "1"))
                .check(note -> {});
    }

    @Test
    void theFieldPlaysWithoutAFaultAndTheStrongBotLeads() throws IOException {
        Path assignment = Files.writeString(
                folder.resolve("small.yaml"),
                Classes.QUICK + "variants: nim:2x1..3\ncontest: dawson:2x20..30:misere\n");
        Path out = folder.resolve("out");

        Cli.grade(COMPETITION.resolve("submissions"), assignment, "--seed", 1, "--trust", "--out", out);

        assertThat(Classes.column(out, "status").values())
                .containsExactly("starter", "ok", "ok", "ok", "ok", "ok", "ok", "ok", "ok");
        assertThat(SavedGames.of(out))
                .allMatch(game -> game.get("ending").asText().equals("normal"));
        assertThat(Classes.column(out, "rank")).containsEntry("8-strong", "1");
    }
}
