package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.grading.Classes.PERFECT;
import static org.nimarena.grading.Classes.files;
import static org.nimarena.grading.Classes.zip;
import static org.nimarena.outside.PerfectScripts.python;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Interpreters;
import org.nimarena.outside.PerfectScripts;
import org.nimarena.submission.Submission;

/** A perfect bot that works in its author's folder earns full marks, whatever lies beside it. */
@Tag("slow")
class WorksAtHomeTest {
    private static final String IDLE = Classes.bot("return piles.moves().get(0);");
    private static final String MOVE = Classes.WINNING_MOVE + Classes.RANDOM_MOVE;

    @TempDir
    Path folder;

    private Path assignment;

    @BeforeEach
    void writeAssignment() throws IOException {
        Interpreters.assumeInstalled("python3");
        Interpreters.assumeInstalled("node");
        assignment =
                Files.writeString(folder.resolve("assignment.yaml"), Classes.QUICK + "variants: nim:3x1..4\nseed: 5\n");
    }

    private static String reading(String path) {
        return Bots.source(
                "MyBot",
                "public MyBot() throws Exception { java.nio.file.Files.readString(java.nio.file.Path.of(\"" + path
                        + "\")); }",
                MOVE);
    }

    private static Map<String, Map<String, byte[]>> homes() throws IOException {
        Map<String, Map<String, byte[]>> homes = new TreeMap<>();
        homes.put("log", files("bot.py", python("import logging; logging.basicConfig(filename='bot.log')")));
        homes.put(
                "python-zip",
                files(
                        "bot.zip",
                        zip(files(
                                "nim/bot.py",
                                python("import helper; open('table.txt')"),
                                "nim/helper.py",
                                "",
                                "nim/table.txt",
                                "1"))));
        homes.put(
                "pycharm",
                files(
                        "proj/src/player.py",
                        python("from src.table import BIAS; import table; open('data/x.txt'); open('../data/x.txt')"),
                        "proj/src/table.py",
                        "BIAS = 0",
                        "proj/data/x.txt",
                        "1",
                        "proj/venv/pyvenv.cfg",
                        "",
                        "proj/venv/Lib/site-packages/x/main.py",
                        "raise Exception"));
        homes.put(
                "node",
                files(
                        "index.js",
                        "require('lib');" + PerfectScripts.JAVASCRIPT,
                        "node_modules/lib/index.js",
                        "",
                        "node_modules/other/main.js",
                        "throw 1",
                        "node_modules/other/Android.java",
                        "not Java"));
        homes.put("java-beside", files("MyBot.java", reading("table.txt"), "table.txt", "1"));
        homes.put(
                "java-project",
                files(
                        "report.pdf",
                        "%PDF",
                        "p.zip",
                        zip(files(
                                "Nim/src/edu/MyBot.java",
                                "package edu; " + reading("data/table.txt"),
                                "Nim/data/table.txt",
                                "1"))));
        homes.put("older-name", files("MyBot.java", PERFECT, "MyBot old.java", IDLE));
        homes.put("older-folder", files("MyBot.java", PERFECT, "backup/MyBot.java", IDLE));
        homes.put(
                "window",
                files(
                        "src/model/MyBot.java",
                        "package model; /* see Window */ " + PERFECT.replace("long x = 0;", "long x = util.Zero.ZERO;"),
                        "src/util/Zero.java",
                        "package util; public class Zero { public static long ZERO; }",
                        "src/view/Window.java",
                        "package view; public class Window extends javafx.application.Application { model.MyBot bot; }"));
        homes.put("draft", files("MyBot.java", PERFECT, "Draft.java", Bots.source("Draft", "", "return unfinished;")));
        homes.put("older-top", files("MyBot.java", IDLE, "src/MyBot.java", PERFECT));
        homes.put("split", files("main.py", python("import bot"), "bot.py", "DEPTH = 1"));
        homes.put(
                "sample",
                files(
                        "main.py",
                        "print('Hi, PyCharm')",
                        "nim_player.py",
                        python(""),
                        "earlier/attempt.py",
                        python("1 / 0")));
        homes.put(
                "shadow",
                files(
                        "week2/bot.py",
                        python("from statistics import mean; import config"),
                        "statistics.py",
                        "",
                        "config.py",
                        ""));
        homes.put(
                "logs",
                files(
                        "b.zip",
                        zip(files(
                                "bot.py",
                                python(
                                        "import zipfile; open('logs/bot.log', 'a'); open('out/x', 'w'); zipfile.ZipFile('book.zip')"),
                                "logs/bot.log",
                                "x",
                                "out/",
                                "",
                                "book.zip",
                                zip(files("a.txt", "1"))))));
        homes.put(
                "java-logs",
                files(
                        "MyBot.java",
                        Bots.source(
                                "MyBot",
                                "public MyBot() throws Exception { new java.io.FileWriter(\"logs/bot.log\").close(); }",
                                MOVE),
                        "logs/",
                        ""));
        homes.put("colon", files("b.zip", zip(files("Lab 3: Nim/bot.py", python("")))));
        homes.put("versions", files());
        for (int version = 1; version <= 5; version++) {
            homes.get("versions")
                    .putAll(files(
                            "v" + version + "/MyBot.java",
                            "package v" + version + "; " + (version == 5 ? PERFECT : IDLE)));
        }
        return homes;
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "off"})
    void everyOneEarnsFullMarksWithAndWithoutTheSandbox(String sandbox) throws IOException {
        for (Map.Entry<String, Map<String, byte[]>> home : homes().entrySet()) {
            Classes.write(folder.resolve("class").resolve(home.getKey()), home.getValue());
        }
        Path out = folder.resolve("out");

        new TestGrading(folder.resolve("class"), assignment, out)
                .set("sandbox", sandbox)
                .gradeWithoutTournament();

        Map<String, String> notes = Classes.column(out, "note");
        assertThat(Classes.column(out, "score"))
                .as(notes.toString())
                .hasSameSizeAs(homes())
                .allSatisfy((id, score) ->
                        assertThat(score).as(id + ": " + notes.get(id)).isEqualTo("100"));
        assertThat(notes.get("older-name"))
                .contains("MyBot old.java is left out, since it has the same class as MyBot.java");
        assertThat(notes.get("window")).contains("Window.java is left out").doesNotContain("Zero");
        assertThat(notes.get("draft")).contains("Draft.java is left out, since it does not compile (Draft.java:4");
        assertThat(notes.get("sample")).contains("nim_player.py is started, and not earlier/attempt.py");
        assertThat(notes.get("versions")).contains("v1.MyBot", "the best counts: v5.MyBot");
        assertThat(out.resolve("submissions/log/bot.log")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void moreFilesInNodeModulesThanABotMayHaveCostNothing(boolean zipped) throws IOException {
        Map<String, byte[]> project = files("bot/index.js", PerfectScripts.JAVASCRIPT);
        IntStream.rangeClosed(0, Submission.MAX_FILES)
                .forEach(file -> project.put("bot/node_modules/big/" + file + ".js", new byte[1]));
        project.putAll(zipped ? files() : files("essay.pdf", "%PDF"));
        Path out = folder.resolve("out");

        new TestGrading(
                        Classes.write(folder.resolve("class.zip"), zipped ? files("bot.zip", zip(project)) : project),
                        assignment,
                        out)
                .gradeWithoutTournament();

        assertThat(Classes.column(out, "score")).containsEntry("bot", "100");
    }
}
