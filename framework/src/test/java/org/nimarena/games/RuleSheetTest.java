package org.nimarena.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nimarena.api.Game;
import org.nimarena.api.Position;
import org.nimarena.api.RuleSheet;
import org.nimarena.api.Variant;

class RuleSheetTest {
    static List<String> games() {
        return GameCatalog.builtIn().games().stream().map(Game::name).toList();
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyGameTellsItsRuleAndNotationWithAnExampleThatIsLegalAndWrittenAsABotSeesIt(String name) {
        Game game = GameCatalog.builtIn().game(name);
        RuleSheet sheet = game.ruleSheet();
        Position position = Variant.of(name).parsePosition(sheet.position());

        assertThat(sheet.rule()).hasSizeGreaterThan(game.description().length());
        assertThat(sheet.notation()).startsWith("A position lists");
        assertThat(position.text()).isEqualTo(sheet.position());
        assertThat(position.moves()).anyMatch(move -> move.text().equals(sheet.move()));
    }

    @Test
    void aSumTellsTheRuleOfEachPart() {
        RuleSheet sheet = GameCatalog.builtIn().game("fibonacci+kayles").ruleSheet();

        assertThat(sheet.rule()).contains("twice the amount taken", "splits the row");
        assertThat(sheet.notation()).contains("joined by +", "a semicolon");
    }
}
