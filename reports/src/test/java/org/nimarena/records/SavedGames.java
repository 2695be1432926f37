package org.nimarena.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a run folder's games as a user's own script would. */
public final class SavedGames {
    private SavedGames() {}

    public static List<JsonNode> of(Path folder) throws IOException {
        ObjectMapper json = new ObjectMapper();
        List<JsonNode> games = new ArrayList<>();
        for (String line : Files.readAllLines(folder.resolve("games.jsonl"), UTF_8)) {
            games.add(json.readTree(line));
        }
        return games;
    }

    /** What "the same games" compares, in an order that doesn't depend on the run. */
    public static List<String> plays(Path folder) throws IOException {
        return of(folder).stream()
                .map(game -> Stream.of("variant", "opening", "first", "second", "start", "moves", "winner", "ending")
                        .map(field -> game.get(field).toString())
                        .collect(Collectors.joining(" ")))
                .sorted()
                .toList();
    }
}
