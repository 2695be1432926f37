package org.nimarena.league.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private long now;
    private int room = 64;
    private final Turns turns = new Turns(2, () -> room, () -> now, () -> {});

    @Test
    void aLentThreadIsTakenFromChecksAndGamesButTheLastIsShared() {
        Turns two = new Turns(2, () -> 8, () -> 0, () -> {});
        Turns.Place older = two.join(1);
        Turns.Place newer = two.join(2);

        two.lend(2);
        assertThat(older.goesOn()).isTrue();
        assertThat(newer.goesOn()).isFalse();
        newer.close();
        assertThat(two.leftForGames(true)).isZero();

        two.lend(-2);
        assertThat(two.leftForGames(true)).isOne();
    }

    @Test
    void checksThatHaveHadTheSameTimeGoOldestFirst() {
        List<Turns.Place> places = join(4);

        assertThat(goOn(places)).containsExactly(true, true, false, false);
        pass(1);
        assertThat(goOn(places)).containsExactly(true, true, false, false);
        pass(1);
        assertThat(goOn(places)).containsExactly(false, false, true, true);
    }

    @Test
    void aNewCheckGoesAtOnceThoughTheOthersAreInTheMiddleOfLongMoves() {
        List<Turns.Place> slow = join(2);
        goOn(slow);
        pass(60);

        assertThat(turns.join(9).goesOn()).isTrue();
        assertThat(goOn(slow)).containsExactly(true, false);
    }

    @Test
    void noMoreChecksBeginThanMemoryHolds() {
        room = 2;
        List<Turns.Place> places = join(3);
        goOn(places);
        pass(5);

        assertThat(goOn(places)).containsExactly(true, true, false);
        places.get(0).close();
        assertThat(places.get(2).goesOn()).isTrue();
    }

    @Test
    void whereMemoryIsFullASlowCheckMakesRoomForANewOneButOnlyOnce() {
        room = 2;
        List<Turns.Place> slow = join(2);
        goOn(slow);
        pass(60);
        Turns.Place fresh = turns.join(9);

        assertThatThrownBy(slow.get(0)::goesOn).isInstanceOf(Turns.Displaced.class);
        assertThat(goOn(List.of(slow.get(0), slow.get(1), fresh))).containsExactly(false, true, true);
        fresh.close();
        assertThat(slow.get(0).goesOn()).isTrue();
        turns.join(10);
        assertThat(slow.get(0).goesOn()).isTrue();
        assertThatThrownBy(slow.get(1)::goesOn).isInstanceOf(Turns.Displaced.class);
    }

    @Test
    void onlySlowChecksLeaveThreadsForGamesAndOnlyIfThereAreAny() {
        List<Turns.Place> places = join(2);
        goOn(places);
        assertThat(turns.leftForGames(true)).isZero();
        pass(10);

        assertThat(turns.leftForGames(true)).isOne();
        assertThat(goOn(places)).containsExactly(true, false);
        assertThat(turns.leftForGames(false)).isZero();
        assertThat(goOn(places)).containsExactly(true, true);
    }

    private List<Turns.Place> join(int checks) {
        return LongStream.range(0, checks).mapToObj(turns::join).toList();
    }

    private static List<Boolean> goOn(List<Turns.Place> places) {
        return places.stream().map(Turns.Place::goesOn).toList();
    }

    private void pass(int seconds) {
        now += Duration.ofSeconds(seconds).toNanos();
    }
}
