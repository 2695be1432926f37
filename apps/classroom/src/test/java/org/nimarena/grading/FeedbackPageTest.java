package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.judge.Mistake;
import org.nimarena.marking.Mark;
import org.nimarena.marking.Part;
import org.nimarena.marking.VariantRules;
import org.nimarena.pages.Browser;

class FeedbackPageTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)>";

    @TempDir
    Path folder;

    @Test
    void whatAStudentWroteShowsAsTextAndTheMissedWinIsDrawn() throws Exception {
        Mark.Section section = new Mark.Section(
                "nim",
                new VariantRules(
                        MARKUP,
                        "",
                        List.of(new VariantRules.Setting("max", MARKUP, MARKUP)),
                        new VariantRules.Example(MARKUP, MARKUP, MARKUP, MARKUP)),
                "binary",
                "",
                List.of(new Mark.Line(
                        Part.CONVERSION,
                        12.345,
                        33.33,
                        "8 of 20 winnable games won: 8 against mcts:simulations=10000")),
                new Mistake(7, "nim", "3,5,7,9", "take 1 from A", "take 8 from D"),
                List.of(new Mark.Fault(9, "crash", 2, "1,1", MARKUP, MARKUP, MARKUP)));
        FeedbackPage page = new FeedbackPage(
                "Nim bot",
                MARKUP,
                "ok",
                "",
                12.345,
                100,
                0,
                0,
                "Quiet Otter",
                null,
                new Mark(List.of(section)),
                "",
                null,
                false);

        try (Browser browser = Browser.start()) {
            browser.open(Files.writeString(folder.resolve("page.html"), page.render()));
            browser.resize(360, 700);

            assertThat(browser.text("#name")).isEqualTo(MARKUP);
            assertThat(browser.text("#score")).isEqualTo("12.35 of 100");
            assertThat(browser.text(".fault > pre")).isEqualTo(MARKUP);
            assertThat(browser.texts(".miss .objects i")).hasSize(3 + 5 + 7 + 9);
            assertThat(browser.text(".rules")).startsWith(MARKUP).contains("max=" + MARKUP);
            assertThat(browser.scrollsSideways()).isFalse();
            assertThat(browser.cutsOffATable()).isFalse();
            assertThat(browser.brokenNumbers()).isEmpty();
            assertThat(browser.errors()).isEmpty();
        }
    }
}
