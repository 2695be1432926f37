package org.nimarena.submission;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.tools.ToolProvider;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Confinement;
import org.nimarena.outside.OutsideBots;
import org.nimarena.sandbox.SandboxMode;
import org.nimarena.solver.Solvers;
import org.nimarena.submission.SubmissionException.Kind;

/** Every form in which students hand in a bot, or fail to. */
class HandedInTest {
    private static final String MOVE = "return piles.randomMove(turn.random());";
    private static final String BOT = Bots.source("MyBot", "", MOVE);
    private static final String SERVICE = "META-INF/services/org.nimarena.api.";
    private static final List<String> WARNINGS = new ArrayList<>();
    private static final OutsideBots OUTSIDE =
            new OutsideBots(new Confinement(SandboxMode.OFF, true, 0), Catalog.standard(), WARNINGS::add);

    @TempDir
    Path folder;

    @AfterAll
    static void close() {
        OUTSIDE.close();
    }

    @Test
    void theSameSourceIsTheSameBotInEveryWrapping() throws IOException {
        LoadedBot plain = only("MyBot.java", BOT);
        byte[] project = Zips.of(
                "__MACOSX/Project/._MyBot.java",
                new byte[] {0, 5, 22},
                "Project/.idea/misc.xml",
                "<project/>",
                "Project/src/main/java/MyBot.java",
                BOT,
                "Project/src/main/java/module-info.java",
                "module bot { requires nimarena; }",
                "Project/src/test/java/Helper.java",
                "not even Java",
                "Project/MyBotTest.java",
                "import org.junit.Test;",
                "Project/lib/nimarena-api.jar",
                ApiJar.CLASSES.bytes(),
                "Project/lib/nimarena-api-sources.jar",
                ApiJar.SOURCES.bytes(),
                "Project/target/old.jar",
                Zips.of("Old.class", compiled("Old")),
                "Project/target/classes/Old.class",
                compiled("Old"));

        assertThat(List.of(
                        only("doe_LATE_12_98_MyBot-1.JAVA", "\uFEFF" + BOT.replace("\n", "\r\n")),
                        only("utf16.java", BOT.getBytes(StandardCharsets.UTF_16)),
                        only("project.zip", project),
                        only("twice.zip", Zips.of("inner.zip", Zips.of("Мой бот 100%\\MyBot.java", BOT))),
                        only("copies.zip", Zips.of("MyBot.java", BOT, "MyBot (1).java", BOT)),
                        only("bot.tar.gz", tarGz("test/MyBot.java", BOT)),
                        only("team/deep/er/MyBot.java", BOT, "team")))
                .allSatisfy(bot -> assertThat(List.of(bot.name(), bot.id(), bot.hash()))
                        .containsExactly("MyBot", plain.id(), plain.hash()));
        assertThat(only("MyBot.java", BOT.replace("turn.random()", "new java.util.Random(1)"))
                        .hash())
                .isNotEqualTo(plain.hash());
    }

    @Test
    void severalFilesAMismatchedPackageAndWindows1252Compile() throws Exception {
        String bot = "package edu.example; "
                + Bots.source("MyBot", "public String name() { return Words.NAME + Words.read(); }", MOVE);
        byte[] helper = """
                package edu.example; // café
                class Words {
                    static final String NAME = "Zoë ";
                    static String read() { return new java.util.Scanner(Words.class.getResourceAsStream("team.txt")).next(); }
                }
                """.getBytes(Charset.forName("windows-1252"));

        assertThat(only("team.zip", Zips.of("src/bot.java", bot, "src/Words.java", helper, "src/team.txt", "blue"))
                        .name())
                .isEqualTo("Zoë blue");
    }

    @Test
    void aSourceKeepsItsIdentityWhateverItsEncodingIsTakenFor() throws IOException {
        String source = "// it\u2019s mine\n" + BOT;

        assertThat(only("ansi.java", source.getBytes(Charset.forName("windows-1252")))
                        .id())
                .isEqualTo(only("utf8.java", source).id());
    }

    /** Three letters are too few to tell Shift_JIS from GB18030, in which the second byte is no backslash either. */
    @Test
    void aShiftJisCharacterThatEndsLikeABackslashCompiles() throws IOException {
        String source = Bots.source("MyBot", "public String name() { return \"\u77f3\u306e\u8868\"; }", MOVE);

        assertThat(only("MyBot.java", source.getBytes(Charset.forName("Shift_JIS")))
                        .name())
                .hasSize(3);
    }

    @Test
    void classesAreFoundInAJarAFolderOrAJarInAZip() throws IOException {
        byte[] compiled = compiled("MyBot");

        assertThat(List.of(
                        only("bot.jar", Zips.of("MyBot.class", compiled)),
                        only("MyBot.class", compiled),
                        only("classes/out/production/MyBot.class", compiled, "classes"),
                        only("wrapped.zip", Zips.of("target/bot.jar", Zips.of("MyBot.class", compiled)))))
                .extracting(LoadedBot::id)
                .hasSize(4)
                .containsOnly(only("bot.jar", Zips.of("MyBot.class", compiled)).id());
    }

    @Test
    void aLibraryIsOnTheClassPathButItsBotsAreNotEntered() throws IOException {
        String heir = "public class Heir extends Base {}";

        assertThat(only("team.zip", Zips.of("Heir.java", heir, "lib/base.jar", Zips.of("Base.class", compiled("Base"))))
                        .name())
                .isEqualTo("Heir");
    }

    @Test
    void aServiceFileChoosesAmongBotsHoweverItWasSaved() throws IOException {
        Object[] classes = {"A.class", compiled("A"), "B.class", compiled("B"), "C.class", compiled("C")};
        Object[] services = {SERVICE + "Bot", "\uFEFFC\r\n", SERVICE + "PileBot", "# mine\r\nA\r\nC"};

        assertThat(enter("all.jar", Zips.of(classes)))
                .extracting(LoadedBot::name)
                .containsExactly("A", "B", "C");
        assertThat(enter(
                        "some.jar",
                        Zips.of(Stream.of(classes, services).flatMap(Stream::of).toArray())))
                .extracting(LoadedBot::name)
                .containsExactly("C", "A");
    }

    @Test
    void aStaleServiceFileIsPassedOverWithAWarning() throws IOException {
        assertThat(only("bot.zip", Zips.of("MyBot.java", BOT, SERVICE + "Bot", "Renamed"))
                        .name())
                .isEqualTo("MyBot");
        assertThat(WARNINGS).singleElement().asString().contains("Renamed");
    }

    @Test
    void aCompileErrorNamesTheGuessedEncodingOnlyOnALineThatDependsOnIt() {
        String onThatLine = Bots.source("MyBot", "", "return Gr\u00f6\u00dfe;");
        String onAnother = Bots.source("MyBot", "// Gr\u00f6\u00dfe", "return nothing;");
        Charset legacy = Charset.forName("windows-1252");

        assertThatThrownBy(() -> only("MyBot.java", onThatLine.getBytes(legacy)))
                .hasMessageContainingAll("MyBot.java is not UTF-8, and was read as ISO-8859-1", "MyBot.java:4");
        for (byte[] saved :
                List.of(onThatLine.getBytes(UTF_8), onThatLine.getBytes(UTF_16), onAnother.getBytes(legacy))) {
            assertThatThrownBy(() -> only("MyBot.java", saved))
                    .hasMessageContaining("MyBot.java:4")
                    .hasMessageNotContaining("UTF-8");
        }
    }

    @Test
    void aBotIsFoundByWhatItInherits() throws IOException {
        String base = Bots.source("Base", "public String name() { return \"inherited\"; }", "return null;")
                .replace("public class", "public abstract class");

        assertThat(only("bot.zip", Zips.of("Base.java", base, "Heir.java", "public class Heir extends Base {}"))
                        .name())
                .isEqualTo("inherited");
    }

    @Test
    void aCompileErrorShowsTheStudentsFileAndLine() throws IOException {
        SubmissionException refusal =
                refusal("team.zip", Zips.of("src/my bot.java", Bots.source("MyBot", "", "return nothing;")));

        assertThat(refusal.kind()).isEqualTo(Kind.COMPILE_ERROR);
        assertThat(refusal.reason())
                .contains("src/my bot.java:4: error: cannot find symbol", "return nothing;\n               ^")
                .doesNotContain(folder.toString());
    }

    @Test
    void theSolverCannotBeCompiledAgainst() throws IOException {
        assertRefused(
                Kind.COMPILE_ERROR, "does not exist", "MyBot.java", "import " + Solvers.class.getName() + "; " + BOT);
    }

    @Test
    void whatIsNoBotIsRefusedWithItsReason() throws IOException {
        byte[] future = compiled("MyBot");
        future[7] = 127;

        assertRefused(Kind.NEWER_JDK, "Java 83", "bot.jar", Zips.of("MyBot.class", future));
        assertRefused(Kind.NOT_CODE, "essay.pdf", "essay.pdf", "%PDF-1.7");
        assertRefused(
                Kind.UNREADABLE,
                "'bot.ipynb' is not a whole notebook",
                "bot.ipynb",
                "{\"cells\": [{\"source\": \"def choose(");
        assertRefused(Kind.NOT_CODE, "'bot.py' has no 'def choose(turn):', and never says 'ready'", "bot.py", "pass");
        assertRefused(Kind.UNREADABLE, "not a zip", "bot.zip", "Rar!");
        assertRefused(Kind.UNREADABLE, "damaged", "cut.zip", Arrays.copyOf(Zips.of("MyBot.java", BOT), 60));
        assertRefused(Kind.EMPTY, "empty", "MyBot.java", "");
        assertRefused(Kind.EMPTY, "empty", "none.zip", Zips.of("__MACOSX/._x", "x"));
        assertRefused(Kind.NO_BOT, "no class in it implements", "Hello.java", "public class Hello {}");
        assertRefused(Kind.NO_BOT, "must be a public class", "MyBot.java", BOT.replace("public class", "class"));
        assertRefused(
                Kind.NO_BOT,
                "constructor without parameters",
                "MyBot.java",
                Bots.source("MyBot", "public MyBot(int depth) {}", MOVE));
        assertThatThrownBy(() -> Submission.read(folder.resolve("gone.java"))).hasMessageContaining("no such file");
    }

    @Test
    void anArchivePastALimitOrPointingOutsideIsRefused() throws IOException {
        byte[] threeDeep = Zips.of("2.zip", Zips.of("3.zip", Zips.of("MyBot.java", BOT)));
        Object[] many = IntStream.rangeClosed(0, Submission.MAX_FILES)
                .boxed()
                .flatMap(i -> Stream.of("f" + i, "x"))
                .toArray();

        assertThat(only("deep.zip", threeDeep).name()).isEqualTo("MyBot");
        assertRefused(Kind.TOO_LARGE, "3 archives", "deeper.zip", Zips.of("1.zip", threeDeep));
        assertRefused(Kind.TOO_LARGE, "5,000 files", "many.zip", Zips.of(many));
        assertRefused(Kind.TOO_LARGE, "50 MB", "big.zip", Zips.of("zeros", new byte[Submission.MAX_BYTES + 1]));
        for (String name : List.of("../x", "a\\..\\..\\x", "/x", "C:\\x")) {
            assertRefused(Kind.UNSAFE, "points outside", "out.zip", Zips.of("MyBot.java", BOT, name, "x"));
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAClassmatesFileIsRefused() throws IOException {
        Path theirs = Bots.write(folder.resolve("theirs/MyBot.java"), BOT);
        Path mine = Files.createDirectory(folder.resolve("mine"));
        Files.createSymbolicLink(mine.resolve("MyBot.java"), theirs);

        assertThatThrownBy(() -> Submission.read(mine)).hasMessageContaining("points outside");
    }

    private void assertRefused(Kind kind, String reason, String name, Object content) {
        SubmissionException refusal = refusal(name, content);
        assertThat(refusal).as(name).hasMessageContaining(reason);
        assertThat(refusal.kind()).isEqualTo(kind);
    }

    private SubmissionException refusal(String name, Object content) {
        return catchThrowableOfType(SubmissionException.class, () -> enter(name, content));
    }

    private LoadedBot only(String name, Object content) throws IOException {
        return only(name, content, name);
    }

    private LoadedBot only(String name, Object content, String entered) throws IOException {
        write(name, content);
        List<LoadedBot> bots = OUTSIDE.files(folder.resolve(entered), null, List.of(), Bots.PATIENT);
        assertThat(bots).hasSize(1);
        return bots.get(0);
    }

    private List<LoadedBot> enter(String name, Object content) throws IOException {
        return OUTSIDE.files(write(name, content), null, List.of(), Bots.PATIENT);
    }

    private Path write(String name, Object content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), Zips.bytes(content));
    }

    private byte[] compiled(String name) throws IOException {
        Path source = write("javac/" + name + ".java", Bots.source(name, "", MOVE));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                write("javac/api.jar", ApiJar.CLASSES.bytes()).toString(),
                                source.toString()))
                .isZero();
        return Files.readAllBytes(source.resolveSibling(name + ".class"));
    }

    private static byte[] tarGz(String name, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
            TarArchiveEntry entry = new TarArchiveEntry(name);
            entry.setSize(Zips.bytes(text).length);
            tar.putArchiveEntry(entry);
            tar.write(Zips.bytes(text));
            tar.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }
}
