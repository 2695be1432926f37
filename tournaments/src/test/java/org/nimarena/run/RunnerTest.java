package org.nimarena.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimarena.settings.TournamentKeys.BOTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.GameRecord;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.MatchListener;
import org.nimarena.schedule.Schedule;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;

class RunnerTest {
    @TempDir
    Path folder;

    private final List<Match> heard = new CopyOnWriteArrayList<>();

    /** Entrants 0 and 1 play, and then the winner plays entrant 2. */
    private static final class WinnerStaysOn implements Schedule {
        private volatile int winner = -1;

        @Override
        public long games() {
            return 40;
        }

        @Override
        public int numberOf(long gameId) {
            return (int) (gameId - 1) / 20;
        }

        @Override
        public Match matchOf(GameRecord first) {
            return match(numberOf(first.id()));
        }

        private Match match(int number) {
            return number == 0 ? new Match(0, 0, 1, 0, 10, 1) : new Match(0, winner, 2, 0, 10, 21);
        }

        @Override
        public void played(Match match, List<GameRecord> games) {
            if (match.firstId() == 1) {
                String name = games.get(0).first();
                winner = games.stream()
                                        .filter(game -> name.equals(game.winner()))
                                        .count()
                                > 10
                        ? 0
                        : 1;
            }
        }

        @Override
        public Iterator<Match> remaining(BitSet done, int tileSize) {
            return new Iterator<>() {
                private int next = done.nextClearBit(0);

                @Override
                public boolean hasNext() {
                    return next == 0 || (next == 1 && winner >= 0);
                }

                @Override
                public Match next() {
                    return match(next++);
                }
            };
        }
    }

    private Runner.Result run(Cancellation cancellation, MatchListener listener) throws IOException {
        Settings settings = new SettingsBuilder()
                .setAll(Value.of(
                        Map.of(
                                "bots",
                                List.of("random", "optimal", "human"),
                                "variants",
                                "nim",
                                "seed",
                                1,
                                "threads",
                                4),
                        "the test"))
                .build(note -> {});
        try (BotLoader loader = settings.openLoader(ProgressListener.SILENT);
                RunFolder held = RunFolder.take(folder)) {
            Field field = new Field(SeededVariant.allOf(settings, loader.catalog()));
            loader.enterAll(settings.get(BOTS)).forEach(field::add);
            Tournament tournament = new Tournament(settings, loader, field, new WinnerStaysOn());
            return new Runner(new LocalExecutor(ProgressListener.SILENT), ProgressListener.SILENT, cancellation)
                    .run(tournament, tournament.manifest(List.of()), held, listener);
        }
    }

    @Test
    void aScheduleMayWaitForAResult() throws IOException {
        Runner.Result result = run(new Cancellation(), (match, games) -> heard.add(match));

        assertThat(result.isComplete()).isTrue();
        assertThat(result.report().standing("optimal").games()).isEqualTo(40);
        assertThat(heard).extracting(Match::firstId).containsExactly(1L, 21L);
    }

    @Test
    void aResumedScheduleAndItsListenerHearTheSavedMatchesFirst() throws IOException {
        Cancellation cancellation = new Cancellation();
        assertThat(run(cancellation, (match, games) -> cancellation.request()).games())
                .isEqualTo(20);

        Runner.Result result = run(new Cancellation(), (match, games) -> heard.add(match));

        assertThat(result.report().standing("optimal").games()).isEqualTo(40);
        assertThat(heard).extracting(Match::firstId).containsExactly(1L, 21L);
    }
}
