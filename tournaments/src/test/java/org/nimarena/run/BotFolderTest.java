package org.nimarena.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Interpreters;
import org.nimarena.outside.PerfectScripts;
import org.nimarena.records.SavedGames;

/** What a run makes of the files beside a bot's code. */
class BotFolderTest {
    private static final String MOVE = "return piles.randomMove(turn.random());";

    @TempDir
    Path folder;

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"auto", "off"})
    void whatABotWritesEndsWithTheMatch(String sandbox) throws IOException {
        Interpreters.assumeInstalled("python3");
        String java =
                "static { try { var file = java.nio.file.Path.of(\"data/n.txt\"); if (!java.nio.file.Files.readString(file).equals(\"new\")) throw new Error(); java.nio.file.Files.writeString(file, \"old\"); } catch (java.io.IOException e) { throw new Error(e); } }";
        Bots.write(folder.resolve("j/MyBot.java"), Bots.source("MyBot", java, MOVE));
        Bots.write(folder.resolve("j/data/n.txt"), "new");
        Bots.write(folder.resolve("p/bot.py"), PerfectScripts.python("open('once', 'x')"));
        List<String> bots =
                List.of(folder.resolve("j").toString(), folder.resolve("p").toString());
        Path out = folder.resolve("out");

        WholeRun.play(
                Map.of(
                        "bots",
                        bots,
                        "variants",
                        "nim:1,2",
                        "games",
                        60,
                        "threads",
                        1,
                        "move-time",
                        "30s",
                        "sandbox",
                        sandbox),
                out);

        assertThat(SavedGames.of(out))
                .hasSize(60)
                .allMatch(game -> game.get("ending").asText().equals("normal"));
    }

    @Test
    void aChangedDataFileIsAChangedBot() throws IOException {
        Path bot = folder.resolve("bot");
        Bots.write(bot.resolve("src/MyBot.java"), Bots.source("MyBot", "", MOVE));
        Bots.write(bot.resolve("table.txt"), "1");
        Path out = folder.resolve("out");
        WholeRun.play(Map.of("bots", List.of(bot.toString(), "random"), "games", 2, "move-time", "30s"), out);
        Bots.write(bot.resolve("table.txt"), "2");

        assertThatThrownBy(() -> WholeRun.resume(Map.of(), out)).hasMessageContaining("the bot MyBot has changed");
    }
}
