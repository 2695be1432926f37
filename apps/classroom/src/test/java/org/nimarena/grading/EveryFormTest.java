package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.grading.Classes.FITFUL;
import static org.nimarena.grading.Classes.files;
import static org.nimarena.grading.Classes.zip;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.outside.Bots;
import org.nimarena.starter.Starter;

/** Everything that students hand in, in every layout. */
@Tag("slow")
class EveryFormTest {
    @TempDir
    static Path folder;

    private static final List<Form> FORMS = new ArrayList<>();
    private static String markOfTheBot;
    private static Path assignment;

    private record Form(String status, Map<String, byte[]> files) {}

    @BeforeAll
    static void handIn() throws IOException {
        assignment = Files.writeString(folder.resolve("assignment.yaml"), Classes.QUICK);
        Path source = Files.writeString(folder.resolve("MyBot.java"), FITFUL);
        markOfTheBot = TestGrading.markAlone(source, assignment, 5).toPlainString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
        byte[] compiled = Files.readAllBytes(folder.resolve("MyBot.class"));
        byte[] newer = compiled.clone();
        newer[7] = 120;
        String starter = Files.readString(Starter.JAVA.write(folder.resolve("MyStarter")));
        String service = "META-INF/services/org.nimarena.api.Bot";
        String decoy = Bots.source("Aimless", "", Classes.RANDOM_MOVE);

        add("ok", "MyBot.java", FITFUL);
        add("ok", "Elsewhere.java", "package edu.example.nim; " + FITFUL);
        add(
                "ok",
                "MyBot.java",
                FITFUL.replace("long x = 0;", "long x = Helper.ZERO;"),
                "Helper.java",
                "class Helper { static long ZERO; }");
        add(
                "ok",
                "project.zip",
                zip(files(
                        "nim/src/main/java/MyBot.java",
                        FITFUL,
                        "__MACOSX/nim/._MyBot.java",
                        "\0\5",
                        "nim/.idea/misc.xml",
                        "<x/>",
                        "nim/target/classes/MyBot.class",
                        newer,
                        "nim/src/test/java/MyBotTest.java",
                        "import org.junit.Test;\nclass MyBotTest {}")));
        add("ok", "outer.zip", zip(files("middle.zip", zip(files("inner.zip", zip(files("MyBot.java", FITFUL)))))));
        add("ok", "bot.zip", zip(files("MyBot.java", FITFUL, "Aimless.java", decoy, service, "\uFEFFMyBot\r\n")));
        add("ok", "MyBot.java", FITFUL, "Aimless.java", decoy);
        add(
                "ok",
                "MyBot.java",
                ("// caf\u00e9 \u2013 na\u00efve\r\n" + FITFUL).getBytes(Charset.forName("windows-1252")));
        add("ok", "bot.jar", zip(files("MyBot.class", compiled)));
        add("unreadable", "bot.zip", "Rar!\u001a\u0007");
        add("newer-jdk", "MyBot.class", newer);
        add("starter", "MyStarter.java", starter);
        add("not-code", "report.pdf", "%PDF-1.7");
        add("empty", "MyBot.java", "");
        add("compile-error", "MyBot.java", Classes.BROKEN);
        add("no-bot", "Main.java", "public class Main {}");
        add(
                "declined",
                "MyBot.java",
                Bots.source("MyBot", "public boolean plays(Variant v) { return false; }", "return null;"));
        add("unsafe", "bot.zip", zip(files("../../MyBot.java", FITFUL)));
        add(
                "too-large",
                "4.zip",
                zip(files("3.zip", zip(files("2.zip", zip(files("1.zip", zip(files("MyBot.java", FITFUL)))))))));
    }

    private static void add(String status, Object... namesAndContents) {
        FORMS.add(new Form(status, files(namesAndContents)));
    }

    @ParameterizedTest
    @CsvSource({
        "canvas.zip, student%1$d_%1$d_9%1$d_%2$s",
        "moodle.zip, Student %1$d_%1$d_assignsubmission_file/%2$s",
        "gradescope.zip, assignment_7_export/submission_5%1$d/%2$s",
        "plain, %1$d/%2$s"
    })
    void eachFormGetsItsStatusAndTheSameBotTheMarkThatItGetsAlone(String name, String pattern) throws IOException {
        Map<String, byte[]> download = new LinkedHashMap<>();
        Map<String, String> statuses = new HashMap<>();
        Map<String, String> scores = new HashMap<>();
        StringBuilder metadata = new StringBuilder();
        for (Form form : FORMS) {
            int id = 100 + statuses.size();
            form.files.forEach((file, content) -> download.put(String.format(Locale.ROOT, pattern, id, file), content));
            metadata.append("submission_5" + id + ":\n  :submitters:\n  - :name: Student\n    :sid: '" + id + "'\n");
            statuses.put("" + id, form.status);
            scores.put("" + id, form.status.equals("ok") ? markOfTheBot : "0");
        }
        if (name.startsWith("gradescope")) {
            download.putAll(files("assignment_7_export/submission_metadata.yml", metadata));
        }
        Path out = folder.resolve("out-" + name);

        // Trust gives the same games, and sooner.
        new TestGrading(Classes.write(folder.resolve(name), download), assignment, out)
                .set("seed", 5)
                .set("trust", !name.equals("plain"))
                .gradeWithoutTournament();

        assertThat(Classes.column(out, "status")).isEqualTo(statuses);
        assertThat(Classes.column(out, "score")).isEqualTo(scores);
        assertThat(Double.parseDouble(markOfTheBot)).isBetween(40.0, 95.0);
    }
}
