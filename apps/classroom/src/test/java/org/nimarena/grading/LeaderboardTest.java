package org.nimarena.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.pages.Browser;
import org.nimarena.records.ScoreRules;

class LeaderboardTest {
    @Test
    void aPhoneShowsEveryColumn(@TempDir Path folder) throws IOException {

        Path page = folder.resolve("leaderboard.html");
        new Leaderboard(
                        "Nim bot",
                        2_400_000,
                        new ScoreRules(ScoreRules.LADDER, List.of(BigDecimal.ONE), 20, 40, 16),
                        0.95,
                        List.of(
                                new Leaderboard.Row(
                                        120, "101–120", "Thoughtful Salamander", 0.625, 0.5, 1_200_000, 1.0),
                                new Leaderboard.Row(
                                        0,
                                        "",
                                        "mcts:transpositions=off:simulations=10000",
                                        0.5,
                                        null,
                                        1_200_000,
                                        null)))
                .write(page);

        try (Browser browser = Browser.start()) {
            browser.resize(360, 700);
            browser.open(page);

            assertThat(browser.texts("tbody tr:first-child > *"))
                    .containsExactly("120", "Thoughtful Salamander", "62.5%", "50.0%", "101–120", "100%", "1,200,000");
            assertThat(browser.cutsOffATable()).isFalse();
            assertThat(browser.scrollsSideways()).isFalse();
            assertThat(browser.brokenNumbers()).isEmpty();
        }
    }
}
