package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.pages.Browser;

@Tag("slow")
class FeedbackRulesTest {
    @Test
    void feedbackStatesEachVariantsMoveEndingAndOptions(@TempDir Path temp) throws IOException {
        Path handedIn = Classes.write(temp.resolve("class"), Classes.files("ann/MyBot.java", Classes.PERFECT));
        Path assignment = Files.writeString(
                temp.resolve("assignment.yaml"),
                Classes.QUICK + "variants: ['nim:2,3', 'nim:3,5:max=2:misere', 'flip:dice=2']\n");
        Path out = temp.resolve("out");
        new TestGrading(handedIn, assignment, out).grade();

        try (Browser browser = Browser.start();
                Stream<Path> pages = Files.list(out.resolve("feedback"))) {
            browser.open(pages.findFirst().orElseThrow());

            List<String> rules = browser.texts(".rules");
            assertThat(rules).hasSize(3);
            assertThat(rules.get(0))
                    .startsWith("Take one or more from one pile.")
                    .contains("Whoever makes the last move wins.", "in 3,5,7 the move take 4 from C leaves 3,5,3.")
                    .doesNotContain("misere", "max=");
            assertThat(rules.get(1))
                    .contains(
                            "Whoever makes the last move loses.",
                            "piles=3,5",
                            "max=2",
                            "the most that one move may take");
            assertThat(rules.get(2))
                    .contains("a player left without dice loses", "dice=2", "starter=lower")
                    .doesNotContain("last move");
        }
    }
}
