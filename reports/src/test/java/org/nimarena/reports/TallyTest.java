package org.nimarena.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nimarena.api.Ending;
import org.nimarena.ranking.RankRange;
import org.nimarena.records.GameRecord;
import org.nimarena.stats.Pairs;
import org.nimarena.stats.Wilson;

class TallyTest {
    private long pairs;

    private void score(Tally tally, String a, String b, int won, int split, int lost) {
        for (int opening = 0; opening < won + split + lost; opening++) {
            Runs.pair(tally, pairs++, "nim", opening, a, b, opening < won + split, opening < won);
        }
    }

    @Test
    void aPairingIsCountedInPairsAndBySeatFromTheEarlierEntrantsSide() {
        Tally tally = Runs.emptyTally(100, "a", "b");
        score(tally, "b", "a", 5, 15, 30);
        Report report = tally.report();
        Pairing pairing = report.variants().get(0).pairings().get(0);
        assertThat(pairing.bot()).isEqualTo("a");
        assertThat(pairing.pairs()).isEqualTo(new Pairs(30, 15, 5));
        assertThat(pairing.winRate()).isEqualTo(0.75);
        assertThat(pairing.interval().low()).isCloseTo(0.644313, within(1e-6));
        assertThat(pairing.asFirst().wins()).isEqualTo(45);
        assertThat(pairing.asSecond().interval()).isEqualTo(Wilson.interval(30, 50, 0.95));
        assertThat(report.standing("b").asFirst().wins()).isEqualTo(20);
        assertThat(report.variants().get(0).firstMover().wins()).isEqualTo(65);
        assertThat(report.partial()).isFalse();
    }

    @Test
    void equalWinRatesShareARankAndARating() {
        Tally tally = Runs.emptyTally(0, "c", "a", "b");
        score(tally, "a", "b", 0, 50, 0);
        score(tally, "a", "c", 50, 0, 0);
        score(tally, "b", "c", 50, 0, 0);
        Report report = tally.report();
        assertThat(report.standings())
                .extracting(Standing::bot, Standing::rank)
                .containsExactly(tuple("a", 1), tuple("b", 1), tuple("c", 3));
        assertThat(report.standing("a").elo()).isEqualTo(report.standing("b").elo());
        assertThat(report.standing("a").rankRange()).isEqualTo(new RankRange(1, 2));
        assertThat(report.standing("c").rankRange()).isEqualTo(new RankRange(3, 3));
    }

    @Test
    void perfectBotsTieThoughLuckPartsTheirWinRates() {
        Runs runs = new Runs()
                .bot("xor", 1)
                .bot("xor #2", 1)
                .bot("good", 0.8)
                .bot("poor", 0.5)
                .variant("nim");
        Report report = runs.tally(runs.play(40)).report();
        assertThat(report.standing("xor").wins())
                .isNotEqualTo(report.standing("xor #2").wins());
        assertThat(report.standings()).extracting(Standing::rank).containsExactly(1, 1, 3, 4);
        assertThat(Notes.of(report)).anyMatch(note -> note.contains("share rank 1 though their win rates differ"));
    }

    @Test
    void botsWhoseIntervalsOverlapAreNamed() {
        Tally tally = Runs.emptyTally(0, "a", "b", "c");
        score(tally, "a", "b", 11, 30, 9);
        score(tally, "a", "c", 50, 0, 0);
        score(tally, "b", "c", 50, 0, 0);
        assertThat(Notes.of(tally.report()))
                .contains("These bots can't be told apart by win rate, since their intervals overlap: a and b.");
    }

    @Test
    void unbeatenAndWinlessBotsHaveFiniteRatings() {
        Tally tally = Runs.emptyTally(0, "a", "b", "c");
        score(tally, "a", "b", 50_000, 0, 0);
        score(tally, "a", "c", 50_000, 0, 0);
        score(tally, "b", "c", 50_000, 0, 0);
        Report report = tally.report();
        assertThat(report.standing("a").elo()).isBetween(2500.0, 4000.0);
        assertThat(report.standing("b").elo()).isEqualTo(1500);
        assertThat(report.standing("c").elo())
                .isCloseTo(3000 - report.standing("a").elo(), within(0.01));
    }

    @Test
    void aLoneHalfOfAPairAndAnUnfinishedPairAreCountedApart() {
        Tally tally = Runs.emptyTally(10, "a", "b", "c");
        tally.add(Runs.bare(1, "nim", 0, "a", "b", "a"));
        tally.add(Runs.bare(3, "nim", 1, "a", "b", null));
        tally.add(Runs.bare(4, "nim", 1, "b", "a", "a"));
        Runs.pair(tally, 2, "nim", 2, "a", "b", false, false);
        Report report = tally.report();
        assertThat(report)
                .extracting(Report::partial, Report::games, Report::uncountedGames)
                .containsExactly(true, 5L, 3L);
        assertThat(report.variants().get(0).pairings().get(0).unfinishedPairs()).isEqualTo(1);
        assertThat(report.standings())
                .extracting(Standing::bot, Standing::rank, Standing::games)
                .containsExactly(tuple("b", 1, 2L), tuple("a", 2, 2L), tuple("c", 3, 0L));
        assertThat(Notes.of(report))
                .anyMatch(note -> note.startsWith("This report is partial: 5 of 10 games"))
                .anyMatch(note -> note.startsWith("1 game reached the move limit"));
    }

    @Test
    void aForfeitOnAChanceMissesItOneTurnFromTheEnd() {
        Tally tally = Runs.emptyTally(0, "a", "b");
        tally.add(Runs.forfeit(1, "nim", "a", "b", Ending.CRASH, "boom"));
        Report report = tally.report();
        assertThat(report.standing("a").faults()).containsExactly(entry("crash", 1L));
        assertThat(report.standing("a").accuracy().byDistance())
                .containsExactly(new Accuracy.Band(1, 2, 1, 0, 0.25), new Accuracy.Band(3, 4, 1, 1, 0.5));
        assertThat(report.standing("a").conversion()).isEqualTo(new Standing.Conversion(1, 0));
        assertThat(report.standing("b").forfeits()).isZero();
        assertThat(report.standing("b").accuracy().rate()).isNull();
    }

    @Test
    void onlyAPairingThatNeverVariedIsMarkedAsRepeats() {
        Runs runs = new Runs().bot("a", 1).bot("b", 1).bot("c", 0).variant("nim:2");
        Report report = runs.tally(runs.play(20)).report();
        assertThat(report.variants().get(0).pairings())
                .extracting(Pairing::repeats)
                .containsExactly(true, false, false);
        assertThat(Notes.of(report)).anyMatch(note -> note.startsWith("a against b only repeated the same two games"));
    }

    @Test
    void aBotThatDeclinesAVariantIsLeftOutOfItAndTheNotesSaySo() {
        Runs runs =
                new Runs().bot("a", 1).bot("b", 0).bot("c", 0).variant("nim").variant("flip:dice=2", "c");
        Report report = runs.tally(runs.play(5)).report();
        assertThat(report.variants().get(1).standings())
                .extracting(Standing::bot)
                .containsExactly("a", "b");
        assertThat(report.standing("c").games()).isEqualTo(20);
        assertThat(Notes.of(report)).contains("c declined flip:dice=2 (it plays only pile games), and sat it out.");
    }

    @Test
    void gamesThatContradictTheManifestOrEachOtherAreRefused() {
        Tally tally = Runs.emptyTally(0, "a", "b", "c");
        assertThatThrownBy(() -> tally.add(Runs.bare(1, "nim", 0, "a", "z", "a")))
                .hasMessageContaining("game 1 names 'z'");
        assertThatThrownBy(() -> tally.add(Runs.bare(1, "nim", 0, "a", "a", "a")))
                .hasMessageContaining("both seats");
        tally.add(Runs.bare(1, "nim", 0, "a", "b", "a"));
        assertThatThrownBy(() -> tally.add(Runs.bare(2, "nim", 0, "c", "a", "a")))
                .hasMessageContaining("games 1 and 2");
    }

    @Test
    void addingMoreGamesAllocatesNothing() {
        Runs runs = new Runs().bot("a", 0.5).bot("b", 0).variant("nim");
        List<GameRecord> games = runs.play(500);
        Tally tally = runs.tally(games);
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        for (int added = 0; added < 200_000; added++) {
            tally.add(games.get(added % games.size()));
        }
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(200_000);
    }
}
