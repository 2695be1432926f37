package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.grading.Classes.files;
import static org.nimarena.grading.Classes.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.grading.Classes;
import org.nimarena.outside.Interpreters;
import org.nimarena.outside.PerfectScripts;
import org.nimarena.starter.Starter;

class LanguagesTest {
    static final String PERFECT_C = """
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            long sum(long *sizes, int piles);
            int main(void) {
                char line[999], position[999];
                long id, sizes[99];
                if (!fopen("table.txt", "r")) return 1;
                while (fgets(line, sizeof line, stdin)) {
                    if (line[0] == 'n') puts("ready");
                    if (sscanf(line, "go %ld %*d %s", &id, position) == 2) {
                        int piles = 0, pile = 0;
                        for (char *size = strtok(position, ","); size; size = strtok(0, ",")) sizes[piles++] = atol(size);
                        long x = sum(sizes, piles);
                        while (x ? (sizes[pile] ^ x) >= sizes[pile] : !sizes[pile]) pile++;
                        printf("move %ld take %ld from %d\\n", id, x ? sizes[pile] - (sizes[pile] ^ x) : 1, pile);
                    }
                    fflush(stdout);
                }
            }
            """;
    static final String SUM =
            "long sum(long *sizes, int piles) { long x = 0; while (piles--) x ^= sizes[piles]; return x; }\n";

    @TempDir
    Path folder;

    @BeforeEach
    void needsCompilers() {
        Interpreters.assumeInstalled("cc");
        Interpreters.assumeInstalled("c++");
    }

    private Cli grade(String settings, Object... namesAndContents) throws IOException {
        Path assignment = Files.writeString(
                folder.resolve("assignment.yaml"), Classes.QUICK + "variants: nim:3x1..4\n" + settings);
        return Cli.run(
                "grade",
                Classes.write(folder.resolve("class"), files(namesAndContents)),
                assignment,
                "--out",
                folder.resolve("out"));
    }

    private Map<String, String> column(String heading) throws IOException {
        return Classes.column(folder.resolve("out"), heading);
    }

    @ParameterizedTest
    @ValueSource(strings = {"c", "cpp"})
    void anUnusedSourceThatDoesNotBuildIsLeftOutButANeededOneIsNot(String ending) throws IOException {
        String includes = "#include \"no_such_library.h\"\n";
        String links = "void missing(void);\nvoid sound(void) { missing(); }\n";
        List<Object> files = new ArrayList<>();
        for (String student : List.of("a", "b")) {
            Map.of(
                            "main." + ending,
                            PERFECT_C,
                            "sum." + ending,
                            student.equals("a") ? SUM : includes + SUM,
                            "ui/window." + ending,
                            includes,
                            "sound." + ending,
                            links,
                            "table.txt",
                            "1")
                    .forEach((name, text) -> Collections.addAll(files, student + "/" + name, text));
        }

        grade("", files.toArray());

        assertThat(column("status")).isEqualTo(Map.of("a", "ok", "b", "compile-error"));
        assertThat(column("score")).containsEntry("a", "100");
        assertThat(column("note").get("a"))
                .contains("ui/window." + ending + " is left out", "sound." + ending + " is left out")
                .doesNotContain("sum.");
    }

    @Test
    void cAndCppAreMarkedRankedAndResumed() throws IOException {
        Cli cli = grade(
                "",
                "c.zip",
                zip(files(
                        "nim/src/bot.c",
                        PERFECT_C,
                        "nim/src/sum.c",
                        "// Called from main() below\n" + SUM,
                        "nim/src/bot/notes.txt",
                        "x",
                        "nim/plot.py",
                        "# already sorted",
                        "nim/tests/test.cpp",
                        "int main() {}",
                        "nim/tests/test.c",
                        "int main(void) { return 0; }",
                        "nim/table.txt",
                        "1")),
                "cpp/player.cpp",
                PERFECT_C + "#include \"sum.cpp\"\nconst char *built = __TIME__;\n",
                "cpp/sum.cpp",
                SUM,
                "cpp/table.txt",
                "1",
                "broken.cpp",
                "#include <iostream>\n#include <vector>\nint main() { std::cout << \"ready\" << std::vector<int>(); }",
                "other-course.c",
                "int main(void) {}",
                "starter.c",
                Starter.C.files("my_bot").get("my_bot.c"));

        assertThat(column("status"))
                .as(cli.err())
                .isEqualTo(Map.of(
                        "c",
                        "ok",
                        "cpp",
                        "ok",
                        "broken",
                        "compile-error",
                        "starter",
                        "starter",
                        "other-course",
                        "not-code"));
        assertThat(column("score")).containsEntry("c", "100").containsEntry("cpp", "100");
        assertThat(column("rank")).containsEntry("c", "1").containsEntry("cpp", "1");
        assertThat(Files.readString(folder.resolve("out/feedback/broken.html")))
                .contains("broken.cpp:3", "error: no match");
        assertThat(Cli.grade("--resume", "--out", folder.resolve("out")).err()).contains("2 unchanged bots");
    }

    @ParameterizedTest
    @CsvSource({"c, my_bot.c", "C++, my_bot.cpp"})
    void aStarterPassesTheCheck(String language, String file) {
        Cli.run("new", folder.resolve("MyBot"), "--language", language);

        Cli cli = Cli.run(
                "check",
                folder.resolve("MyBot").resolve(file),
                "--variant",
                "kayles",
                "--variant",
                "flip",
                "--games",
                2,
                "--move-time",
                "30s");

        assertThat(cli.out()).as(cli.err()).contains("ok       compiles", "is ready for a tournament");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anAssignmentAddsALanguage() throws IOException {
        Interpreters.assumeInstalled("python3");

        Cli cli = grade(
                "languages:\n- name: snake\n  endings: .snake\n  build: cp {main} built.py\n  run: python3 built.py\n",
                "ann.snake",
                PerfectScripts.python(""));

        assertThat(column("score")).as(cli.err()).containsEntry("ann", "100");
    }

    @Test
    void aMissingCompilerStopsTheGradingAndGivesNoZeros() throws IOException {
        Cli cli = grade(
                "languages: {rust: {endings: rs, build: 'no-such-rustc {main}', run: ./bot}}",
                "ann.rs",
                "fn main() { println!(\"ready\"); }",
                "bob.java",
                Classes.PERFECT);

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("ann is written in rust", "no 'no-such-rustc' on the PATH");
        assertThat(folder.resolve("out/grades.csv")).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aBuildReadsNothingOutsideItsSubmission() throws IOException {
        Interpreters.assumeSandbox();
        Path secret = Files.writeString(folder.resolve("secret.h"), "#error the seed is 12345\n");

        grade("", "ann.c", "#include \"" + secret + "\"\nint main(void) { \"ready\"; }");

        assertThat(column("note").get("ann")).contains("No such file").doesNotContain("12345");
    }
}
