package org.nimarena.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.nimarena.api.Bot;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.LocalPlayer;
import org.nimarena.referee.Player;
import org.nimarena.settings.Randomness;

class RetirementTest {
    private final Forfeit timeout = new Forfeit(Ending.TIMEOUT, "too slow");

    private final Variant variant = Variant.of("nim:2");
    private final SeededVariant seeded =
            new SeededVariant("nim:2", variant, Catalog.standard().solution(variant), 1, 100, Randomness.BY_PAIRING);
    private final Player shaky = mock();

    private PreparedEntrant prepared(String name, Player player) {
        LoadedBot loaded = mock();
        when(loaded.prepare(variant)).thenReturn(() -> player);
        return seeded.prepare(new Entrant(name, name, loaded));
    }

    private List<Ending> endings(PreparedEntrant one, Bot other, int openings) {
        Player opponent = new LocalPlayer(() -> other, variant, Duration.ofSeconds(1), false);
        return seeded.playPairs(one, prepared("other", opponent), 0, openings, 1).stream()
                .map(GameRecord::ending)
                .toList();
    }

    @Test
    void fiveTimeoutsInARowRetireABotWhichIsThenLeftAlone() throws Forfeit {
        when(shaky.choose(any(), anyLong())).thenThrow(timeout);
        PreparedEntrant hanging = prepared("hanging", shaky);

        List<Ending> endings = endings(hanging, turn -> Move.take(0, 1), 10);

        assertThat(endings.subList(0, 5)).containsOnly(Ending.TIMEOUT);
        assertThat(endings.subList(5, 20)).containsOnly(Ending.RETIRED);
        verify(shaky, times(5)).choose(any(), anyLong());
    }

    @Test
    void aGameInWhichItNeverHadATurnDoesNotBreakTheRow() throws Forfeit {
        when(shaky.choose(any(), anyLong())).thenThrow(timeout);

        assertThat(endings(prepared("hanging", shaky), turn -> Move.take(0, 2), 6))
                .endsWith(Ending.TIMEOUT, Ending.NORMAL, Ending.RETIRED, Ending.NORMAL);
    }

    @Test
    void twoBotsThatAlwaysHangTieThoughOneWasRetiredFirst() throws Forfeit {
        when(shaky.choose(any(), anyLong())).thenThrow(timeout);
        PreparedEntrant early = prepared("early", shaky);
        early.retirement().retire();

        assertThat(seeded.playPairs(early, prepared("late", shaky), 0, 10, 1))
                .filteredOn(game -> "early".equals(game.winner()))
                .hasSize(10);
    }

    @Test
    void aRetiredBotIsNotJudgedOnTheTurnThatItWasNotAsked() throws Forfeit {
        when(shaky.choose(any(), anyLong())).thenReturn(Move.take(0, 1));
        PreparedEntrant retired = prepared("retired", shaky);
        retired.retirement().retire();

        assertThat(seeded.playPairs(retired, prepared("other", shaky), 0, 1, 1))
                .extracting(GameRecord::verdicts)
                .containsExactly("", "x");
    }

    @Test
    void aGameInTimeBreaksTheRow() throws Forfeit {
        AtomicInteger turns = new AtomicInteger();
        when(shaky.choose(any(), anyLong())).thenAnswer(call -> {
            if (turns.incrementAndGet() % 5 != 0) {
                throw timeout;
            }
            return Move.take(0, 1);
        });

        assertThat(endings(prepared("shaky", shaky), turn -> Move.take(0, 1), 10))
                .doesNotContain(Ending.RETIRED);
    }
}
