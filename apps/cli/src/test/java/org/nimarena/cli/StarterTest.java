package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nimarena.api.Game;
import org.nimarena.catalog.Catalog;
import org.nimarena.outside.Bots;
import org.nimarena.outside.Interpreters;
import org.nimarena.records.SavedGames;
import org.nimarena.starter.Starter;
import org.nimarena.submission.Submission;

class StarterTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void isKnownUntouchedUntilItsCodeChanges(Starter starter) throws IOException {
        Path project = folder.resolve("my bot");
        Path source = starter.write(project);
        String text = Files.readString(source);

        Files.writeString(
                source,
                (starter == Starter.PYTHON ? "#" : source.toString().endsWith(".java") ? "package edu; //" : "//")
                        + " by Student 01\r\n" + text.replace("MyBot", "Champion"));
        assertThat(Starter.isUntouched(Submission.read(project))).isTrue();
        Files.writeString(
                source,
                text.replace("piles.randomMove(turn.random())", "Move.take(0, 1)")
                        .replace("turn.position.random_move(turn.random)", "take(0, 1)")
                        .replace("return moves[", "return moves[0 * "));
        assertThat(Starter.isUntouched(Submission.read(project))).isFalse();
    }

    @Test
    void soIsThePythonProgramThatEarlierHandoutsHave() {
        assertThat(Starter.isUntouched(Submission.read(Bots.EXAMPLES.resolve("random_bot.py"))))
                .isTrue();
        assertThat(Starter.isUntouched(Submission.read(Bots.EXAMPLES.resolve("xor_bot.py"))))
                .isFalse();
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void playsEveryGameLegally(Starter starter) throws IOException {
        if (starter == Starter.PYTHON) {
            Interpreters.assumeInstalled("python3");
        }
        if (starter == Starter.C || starter == Starter.CPP) {
            Interpreters.assumeInstalled("c++");
        }
        Path named = folder.resolve(starter == Starter.PYTHON ? "random" : "MyBot");
        starter.write(named);
        List<Object> words = new ArrayList<>(List.of(
                "run",
                "--bot",
                named,
                "--bot",
                "random",
                "--games",
                2,
                "--move-time",
                "60s",
                "--start-time",
                "60s",
                "--out",
                folder.resolve("out")));
        List<Game> games = Catalog.standard().games();
        games.forEach(game -> Collections.addAll(words, "--variant", game.name()));

        assertThat(Cli.run(words.toArray()).status()).isZero();

        assertThat(SavedGames.of(folder.resolve("out")))
                .hasSize(2 * games.size())
                .allMatch(game -> game.get("ending").asText().equals("normal"));
    }

    @Test
    void newOverwritesNothingAndRefusesANameThatWouldNotCompile() throws IOException {
        Path mine = Bots.write(folder.resolve("MyBot/MyBot.java"), "my work");

        assertThat(Stream.of("MyBot", "Move", "String", "2fast")
                        .map(name -> Cli.run("new", folder.resolve(name)).status()))
                .containsOnly(2);

        assertThat(mine).hasContent("my work");
        assertThat(folder.toFile().list()).containsExactly("MyBot");
    }
}
