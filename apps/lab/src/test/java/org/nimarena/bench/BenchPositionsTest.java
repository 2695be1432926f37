package org.nimarena.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.nimarena.api.Ending;
import org.nimarena.api.Position;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.judge.PositionOrder;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.match.Supervision;
import org.nimarena.progress.ProgressListener;
import org.nimarena.quiz.Answer;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;

class BenchPositionsTest {
    private static boolean isSmall(Position position) {
        return PositionOrder.pieces(position) < 12;
    }

    @Test
    void timeoutsInLargePositionsDoNotCostALongStudyItsSmallOnes() throws Forfeit {
        Settings settings = new SettingsBuilder(BenchKeys.all())
                .setAll(Value.of(Map.of("variants", "nim:3x1..7", "positions", 500, "seed", 1), "the test"))
                .build(note -> {});
        try (BotLoader loader = settings.openLoader(ProgressListener.SILENT)) {
            SeededVariant seeded =
                    SeededVariant.allOf(settings, loader.catalog()).get(0);
            Player player = mock();
            when(player.choose(any(), anyLong())).thenAnswer(call -> {
                if (!isSmall(call.getArgument(0))) {
                    throw new Forfeit(Ending.TIMEOUT, "too large");
                }
                return seeded.solution().winningMoves(call.getArgument(0), 1).get(0);
            });
            LoadedBot bot = mock();
            when(bot.prepare(any())).thenReturn(() -> player);
            PreparedEntrant prepared = seeded.prepare(new Entrant("slow", "slow", bot));
            BenchPositions positions = new BenchPositions(seeded, loader, settings, ProgressListener.SILENT);

            List<Answer> answers = positions.matches().stream()
                    .flatMap(match -> positions.ask(match, prepared, Supervision.NONE).stream())
                    .toList();

            assertThat(answers)
                    .hasSize(500)
                    .allMatch(answer ->
                            answer.found() == isSmall(answer.question().position()));
            assertThat(answers).filteredOn(answer -> !answer.found()).hasSizeGreaterThan(50);
        }
    }
}
