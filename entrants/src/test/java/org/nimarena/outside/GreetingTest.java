package org.nimarena.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Game;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.games.Nim;
import org.nimarena.text.Registry;

class GreetingTest {
    @Test
    void aGameIsNamedAsOnTheCommandLine() {
        Greeting greeting = Greeting.parse("ready games=NIM,Exact2Fibonacci");
        Registry<Game> games = Catalog.standard().gameRegistry();
        assertThat(List.of("nim", "exact2-fibonacci", "fibonacci"))
                .filteredOn(game -> greeting.plays(Variant.of(game), games))
                .containsExactly("nim", "exact2-fibonacci");
    }

    @Test
    void aPlugInsGameIsToldFromTheBuiltInByItsSpelling() {
        Game theirs = mock(Game.class);
        when(theirs.name()).thenReturn("Nim");
        Registry<Game> games = new Registry<>("game", Game::name, List.of(new Nim()), List.of(theirs));
        Variant nim = Variant.of("nim");

        assertThat(Greeting.parse("ready games=nim").plays(nim, games)).isTrue();
        assertThat(Greeting.parse("ready games=Nim").plays(nim, games)).isFalse();
        assertThatThrownBy(() -> Greeting.parse("ready games=NIM").plays(nim, games))
                .isInstanceOf(DeclinedException.class)
                .hasMessageContaining("'nim' or 'Nim'");
    }
}
