package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.cli.OutputNames.columns;
import static org.nimarena.cli.OutputNames.fields;
import static org.nimarena.cli.ReleasedNames.assertNoneGone;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.outside.Interpreters;

/**
 * Every released key is still read, and every released JSON field and CSV column still written. The bots among the
 * inputs blunder, decline and crash, to bring out the fields that only then appear.
 */
class ReleasedFieldsTest {
    private static final int DONE = 0;
    private static final int FAILED = 1;

    @TempDir
    Path folder;

    @BeforeEach
    void copyInputs() throws IOException {
        PathUtils.copyDirectory(ReleasedNames.resource("inputs"), folder);
    }

    @Test
    void aContestAndAStudyKeepTheirKeys() {
        assertThat(output("grade @class @contest.yaml --dry-run")).contains("Careless");
        assertThat(output("bench @study.yaml")).contains("minimax:nodes=20");
    }

    @Test
    void runKeepsItsKeysFieldsAndColumns() throws IOException {
        Interpreters.assumeInstalled("python3");
        assertNoneGone("report.json.txt", fields(output("run @tournament.yaml --json")));
        assertNoneGone("report.json.txt", fields(file("run/report.json")));
        assertNoneGone("tournament.json.txt", fields(file("run/tournament.json")));
        assertNoneGone("standings.csv.txt", columns(file("run/standings.csv")));
        assertNoneGone("report.json.txt", fields(output("report @run --json")));
        String games = file("run/games.jsonl");
        assertNoneGone("games.jsonl.txt", fields(games));
        StringBuilder replays = new StringBuilder();
        for (long id = 1; id <= games.lines().count(); id++) {
            replays.append(output("replay @run " + id + " --json"));
        }
        assertNoneGone("games.jsonl.txt", fields(replays.toString()));
    }

    @Test
    void gradeKeepsItsKeysFieldsAndColumns() throws IOException {
        String grade = "grade @class @assignment.yaml --seed 2 --json";
        assertNoneGone("grade-dry-run.txt", fields(output(grade + " --dry-run")));
        assertNoneGone("grade.txt", fields(output(grade)));
        assertNoneGone("grades.csv.txt", columns(file("grading/grades.csv")));
    }

    @Test
    void checkKeepsItsFields() throws IOException {
        String flags = " --games 2 --json";
        assertNoneGone(
                "check.txt",
                fields(output("check @class/Careless.java @assignment.yaml --variant nim:3x1..7 --variant nim:misere"
                                + flags)
                        + output("check @class/Crasher.java @assignment.yaml" + flags, FAILED)));
    }

    @Test
    void benchKeepsItsFieldsAndColumns() throws IOException {
        String printed =
                output("bench --bot random --bot @class/Careless.java --variant nim:3,4 --variant nim:3,4:misere"
                        + " --positions 2 --games 2 --seed 1 --trust --move-time 10s --out @bench --json");
        assertNoneGone("bench.json.txt", fields(printed));
        assertNoneGone("bench.json.txt", fields(file("bench/bench.json")));
        assertNoneGone("bench.csv.txt", columns(file("bench/bench.csv")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            list.txt    | list
            solve.txt   | solve nim:2,3 --moves
            census.txt  | census nim:2x1..3 --list
            explain.txt | explain 2,3 --proof
            compare.txt | compare optimal random --variant nim:2,3 --games 2 --seed 1
            """)
    void commandKeepsItsFields(String list, String command) throws IOException {
        assertNoneGone(list, fields(output(command + " --json")));
    }

    @Test
    void everyKindOfGrundyTableKeepsItsFields() throws IOException {
        List<String> fields = new ArrayList<>();
        for (String game : List.of("subtraction", "wythoff", "fibonacci")) {
            for (String table : List.of(game, game + " --value 0")) {
                fields(output("grundy " + table + " --json")).forEach(field -> fields.add(table + ": " + field));
            }
        }
        assertNoneGone("grundy.txt", fields);
    }

    private String output(String line) {
        return output(line, DONE);
    }

    /** What a command line prints. A word that starts with {@code @} is a path in the test's folder. */
    private String output(String line, int status) {
        Cli cli = Cli.run(Stream.of(line.split(" "))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray());
        assertThat(cli.status()).as("%s: %s", line, cli.err()).isEqualTo(status);
        return cli.out();
    }

    private String file(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }
}
