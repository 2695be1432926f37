package org.nimarena.grading;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.grading.Classes.FITFUL;
import static org.nimarena.grading.Classes.PERFECT;
import static org.nimarena.grading.Classes.QUICK;
import static org.nimarena.grading.Classes.RANDOM_MOVE;
import static org.nimarena.grading.Classes.WINNING_MOVE;
import static org.nimarena.grading.Classes.bareBot;
import static org.nimarena.grading.Classes.bot;
import static org.nimarena.grading.Classes.column;
import static org.nimarena.grading.Classes.files;
import static org.nimarena.grading.Classes.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.outside.Bots;
import org.nimarena.pages.Browser;

/** Ranks in the class tournament, and what students see of it. */
@Tag("slow")
class ContestTest {
    private static final String REMEMBERING = Bots.source(
            "MyBot",
            "static final java.util.Set<String> SEEN = new java.util.HashSet<>();",
            "if (!SEEN.add(piles.text()) || SEEN.size() % 3 == 0) {" + WINNING_MOVE + "}" + RANDOM_MOVE);

    @TempDir
    Path folder;

    private Path graded(String name, String settings, Object... bots) throws IOException {
        Path out = folder.resolve(name);
        new TestGrading(Classes.write(folder.resolve(name + "-in"), files(bots)), assignment(settings), out)
                .set("seed", 987654321)
                .grade();
        return out;
    }

    private Path assignment(String settings) throws IOException {
        return Files.writeString(
                folder.resolve("assignment.yaml"), QUICK.replace("games: 4", "games: 12") + "trust: true\n" + settings);
    }

    /** Perfect in normal play or in misere play, and in the other whatever {@code otherwise} does. */
    private static String specialist(boolean misere, String otherwise) {
        return bot("if (piles.misere() != " + misere + ") {" + otherwise + "}" + """
                for (Move move : piles.moves()) {
                    long x = 0, top = 0;
                    for (long n : piles.play(move).sizes()) { x ^= n; top = Math.max(top, n); }
                    if (x == (piles.misere() && top < 2 ? 1 : 0)) return move;
                }""" + RANDOM_MOVE);
    }

    @Test
    void renamedCopiesTieExactlyAndANewCommentRerollsNothing() throws IOException {
        Object[] bots = {
            "a.java",
            FITFUL,
            "b.java",
            REMEMBERING,
            "c.java",
            FITFUL.replace("MyBot", "Other"),
            "d.java",
            REMEMBERING.replace("SEEN", "TABLE"),
            "e.java",
            bot(RANDOM_MOVE),
            "f.java",
            FITFUL.replace("MyBot", "Third"),
            "g.java",
            REMEMBERING.replace("MyBot", "Last")
        };
        Path out = graded("one", "variants: nim:3x1..7\n", bots);
        bots[1] = FITFUL + "// Once more.";
        Path again = graded("two", "variants: nim:3x1..7\n", bots);

        Map<String, Map<String, String>> standings = table(out.resolve("standings.csv"), "bot");
        Map<String, String> ranks = column(out, "rank");
        for (String copies : List.of("acf", "bdg")) {
            assertThat(List.of(copies.split("", 3)).stream()
                            .map(id -> ranks.get(id) + " "
                                    + requireNonNull(standings.get(id)).get("wins"))
                            .distinct())
                    .singleElement()
                    .asString()
                    .matches("\\d+ \\d+");
        }
        assertThat(Set.copyOf(ranks.values())).hasSize(3);
        assertThat(column(again, "rank")).isEqualTo(ranks);
        assertThat(table(again.resolve("standings.csv"), "bot").get("a"))
                .containsEntry("wins", requireNonNull(standings.get("a")).get("wins"));
    }

    @ParameterizedTest
    @CsvSource({"9, 1, 1, 2", "1, 9, 2, 1"})
    void theHeavierVariantDecides(int normal, int misere, String normalsRank, String miseresRank) throws IOException {
        Path out = graded(
                "out",
                "contest: [{variant: 'nim:3x3..7', weight: %s}, {variant: 'nim:3x3..7:misere', weight: %s, hidden: true}]\n"
                        .formatted(normal, misere),
                "normal.java",
                specialist(false, RANDOM_MOVE),
                "misere.java",
                specialist(true, RANDOM_MOVE));

        assertThat(column(out, "rank")).isEqualTo(Map.of("normal", normalsRank, "misere", miseresRank));
        assertThat(Files.readString(out.resolve("leaderboard.html")))
                .contains("by its weight")
                .doesNotContain("3..7");
    }

    @Test
    void decliningAVariantKeepsNoWinsFromARival() throws IOException {
        String choosy = Bots.source(
                "MyBot",
                "public boolean plays(Variant variant) { return !variant.text().contains(\"misere\"); }",
                WINNING_MOVE + RANDOM_MOVE);
        Path out = graded(
                "out", "contest: ['nim:3x3..7', 'nim:3x3..7:misere']\n", "choosy.java", choosy, "willing.java", FITFUL);

        assertThat(column(out, "rank")).isEqualTo(Map.of("choosy", "2", "willing", "1"));
    }

    @Test
    void aBotThatWasNotThereWhenTheTournamentBeganGetsItsMarkAndStaysOut() throws IOException {
        Path begun = graded("begun", "", "a.java", PERFECT, "c.java", FITFUL);
        Path out = graded("out", "", "a.java", PERFECT, "b.java", PERFECT, "c.java", FITFUL);
        for (String file : List.of("tournament.json", "games.jsonl")) {
            Files.write(out.resolve(file), Files.readAllBytes(begun.resolve(file)));
        }

        assertThat(TestGrading.resuming(out).grade()).contains("b had no bot when", "--from", "has 0 games to play");
        assertThat(column(out, "rank")).isEqualTo(Map.of("a", "1", "b", "", "c", "2"));
        assertThat(column(out, "score")).containsEntry("b", "100");
    }

    @Test
    void crashesArePlayedAgainButIllegalMovesAreKept() throws IOException {
        Path out = graded(
                "out",
                "",
                "a.java",
                PERFECT,
                "b.java",
                bot("return Move.take(0, 99);"),
                "c.java",
                bot("throw new IllegalStateException();"));

        assertThat(new TestGrading(folder.resolve("out-in"), null, folder.resolve("next"))
                        .set("trust", true)
                        .from(out)
                        .grade())
                .contains("2 unchanged bots", "24 games to play, and keeps 12");
    }

    @Test
    void aClassThatTiesWithoutAnAssignmentIsPointedToContests() throws IOException {
        Path in = Classes.write(folder.resolve("in"), files("a.java", PERFECT, "b.java", PERFECT, "c.java", FITFUL));

        assertThat(new TestGrading(in, null, folder.resolve("plain"))
                        .set("trust", true)
                        .set("move-time", "30s")
                        .gradeWithoutTournament())
                .contains("2 of 3 bots tie at 100", "docs/instructor.md");
        assertThat(new TestGrading(in, assignment(""), folder.resolve("set")).gradeWithoutTournament())
                .doesNotContain("bots tie");
    }

    @Test
    void aStudentStepsThroughLossesAndLearnsNothingOfClassmates() throws IOException {
        String crashing = "if (piles.sizes()[0] == 1) throw new IllegalStateException(\"%s-fault </script>\");";
        Path out = graded(
                "out",
                "contest: ['nim:3x1..7', 'nim:4x1..5:misere']\n",
                "amelia.java",
                bot(crashing.formatted("own") + RANDOM_MOVE),
                "bartholomew.java",
                bot(crashing.formatted("other") + WINNING_MOVE + RANDOM_MOVE).replace("MyBot", "BartsBot"),
                "cordelia.java",
                PERFECT);
        Path page = out.resolve("feedback/amelia.html");
        String html = Files.readString(page);
        Map<String, String> pseudonyms = column(out, "pseudonym");
        Map<String, String> standing =
                requireNonNull(table(out.resolve("standings.csv"), "bot").get("amelia"));

        assertThat(html)
                .contains("own-fault")
                .doesNotContain("bartholomew", "cordelia", "BartsBot", "other-fault", "987654321");
        TestGrading.resuming(out).gradeWithoutTournament();
        assertThat(Files.readString(page)).isEqualTo(html);
        try (Browser browser = Browser.start()) {
            browser.resize(360, 700);
            browser.open(page);
            browser.click("#by-opponent summary");
            browser.click("#forfeits summary");

            assertThat(browser.texts("#by-opponent tbody th"))
                    .containsExactlyInAnyOrder(pseudonyms.get("bartholomew"), pseudonyms.get("cordelia"));
            assertThat(browser.texts("#by-variant td").stream()
                            .mapToInt(cell -> Integer.parseInt(cell.replace(" of 24", "")))
                            .sum())
                    .isEqualTo(Integer.parseInt(standing.get("wins")));
            assertThat(browser.texts("#forfeits li")).hasSize(Integer.parseInt(standing.get("forfeits")));
            assertThat(browser.texts("#game-list li")).hasSizeBetween(2, 10);
            assertThat(browser.findAll("#board .objects i")).isNotEmpty();
            browser.click("#to-end");
            assertThat(browser.text("#commentary"))
                    .contains(pseudonyms.get("amelia") + " crashed", "own-fault </script>");
            assertThat(browser.scrollsSideways()).isFalse();
            assertThat(browser.cutsOffATable()).isFalse();
            assertThat(browser.errors()).isEmpty();
        }
    }

    /** All bots draw the same random numbers, so those that fall back on the starter's move make the same mistakes. */
    @Test
    void theSameMistakesAreALeadUnlessTheStarterMakesThemToo() throws IOException {
        String odd = "var all = piles.moves(); return all.get(Math.floorMod(piles.text().hashCode(), all.size()));";
        Path in = Classes.write(
                folder.resolve("in"),
                files(
                        "a.java", bareBot(odd),
                        "b.java",
                                bareBot(
                                        "int pick = piles.text().hashCode(), n = piles.moves().size(); return piles.moves().get((pick % n + n) % n);"),
                        "c.java", bareBot(RANDOM_MOVE),
                        "d.java", bareBot("if (piles.sizes().length > 9) return null;" + RANDOM_MOVE),
                        "e.java",
                                bareBot("var all = piles.moves(); return all.get(turn.random().nextInt(all.size()));"),
                        "f.java", bareBot("return piles.moves().get(turn.random().nextInt((int) piles.moveCount()));"),
                        "g.java", bareBot(WINNING_MOVE + RANDOM_MOVE),
                        "h.java",
                                bareBot(
                                        "for (Move m : piles.moves()) if (java.util.Arrays.stream(piles.play(m).sizes()).reduce(0, (a, b) -> a ^ b) == 0) return m;"
                                                + RANDOM_MOVE)));
        Path out = folder.resolve("out");

        assertThat(new TestGrading(in, assignment(""), out).gradeWithoutTournament())
                .contains("1 pair of similar", "not a verdict");
        assertThat(table(out.resolve("similarity.csv"), "first").get("a"))
                .containsEntry("second", "b")
                .containsEntry("same_code", "0");
        assertThat(Classes.unzip(out.resolve("feedback.zip")).values())
                .noneMatch(page -> page.contains("not a verdict"));
    }
}
