package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.grading.Classes.BROKEN;
import static org.nimarena.grading.Classes.PERFECT;
import static org.nimarena.grading.Classes.QUICK;
import static org.nimarena.grading.Classes.bot;
import static org.nimarena.grading.Classes.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsTest {
    @Test
    void feedbackShowsNoVariantAndNothingThatABotWroteUntilTheDeadline(@TempDir Path folder) throws IOException {
        Path in = Classes.write(
                folder.resolve("in"),
                files(
                        "a.java",
                        bot("throw new IllegalStateException(\"overheard\");"),
                        "b.java",
                        PERFECT,
                        "c.java",
                        BROKEN));
        Path assignment = Files.writeString(
                folder.resolve("assignment.yaml"),
                QUICK + "trust: true\ndue: 2999-03-01 23:59\ncontest: [nim, {variant: kayles, hidden: true}]\n");
        Path out = folder.resolve("out");

        assertThat(new TestGrading(in, assignment, out).grade()).contains("the feedback gives the marks alone");

        assertThat(Classes.unzip(out.resolve("feedback.zip")).values())
                .hasSize(3)
                .allSatisfy(page -> assertThat(page).doesNotContain("kayles", "overheard"));
        assertThat(Files.readString(out.resolve("feedback/b.html"))).contains("100 of 100", "after the deadline");
        assertThat(Files.readString(out.resolve("feedback/c.html"))).contains("compile-error", "expected");

        Path stored = out.resolve("grading.json");
        Files.writeString(stored, Files.readString(stored).replace("2999-03", "2001-03"));
        assertThat(TestGrading.resuming(out).grade()).doesNotContain("marks alone");
        assertThat(Files.readString(out.resolve("feedback/a.html"))).contains("kayles", "overheard");
    }
}
