package org.nimarena.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.Entrant;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Confinement;
import org.nimarena.sandbox.SandboxMode;

/** A text that is both a name and a path. */
class BotLoaderTest {
    @TempDir
    Path cwd;

    private final BotLoader loader = new BotLoader(
            Catalog.standard(), new Confinement(SandboxMode.OFF, true, 0), mock(BotLoader.Trainings.class), note -> {});

    @AfterEach
    void close() {
        loader.close();
    }

    private Entrant enter(String text) {
        return loader.enterOne(new BotEntry("", text, List.of(), cwd, null, List.of(), Bots.PATIENT, "--bot"));
    }

    @ParameterizedTest
    @CsvSource({
        "random,            random/Mine.java",
        "nimbers,           nimbers/src/Mine.class",
        "mcts:solver=false, mcts/bot.py",
        "q-learning,        q-learning/trained-bot.json"
    })
    void aNameThatIsAlsoThePathOfABotIsRefusedWithBothWaysOut(String text, String file) throws IOException {
        Bots.write(cwd.resolve(file), "print('ready')");

        assertThatThrownBy(() -> enter(text)).hasMessageContainingAll("'builtin:" + text + "'", "'./" + text + "'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mcts/games.jsonl", "mcts/.DS_Store", "mcts"})
    void filesThatAreNoBotLeaveTheNameAlone(String file) throws IOException {
        Bots.write(cwd.resolve(file), "{}");

        assertThat(enter("mcts").id()).isEqualTo("mcts");
    }

    @Test
    void eachPrefixForcesItsMeaningAndIsNoPartOfTheName() throws IOException {
        Bots.write(cwd.resolve("mcts/Mine.java"), Bots.source("Mine", "", "return Move.take(0, 1);"));

        assertThat(enter("./mcts").name()).isEqualTo("Mine");
        assertThat(enter("builtin:mcts:simulations=5"))
                .extracting(Entrant::name, Entrant::id)
                .containsOnly("mcts:simulations=5");
    }

    @Test
    void theDefaultFieldLeavesOutTheBotsThatPlayOnlyWhenNamed() {
        assertThat(loader.names().defaultField())
                .containsExactly("optimal", "minimax", "mcts", "monte-carlo", "human", "random");
    }
}
