package org.nimarena.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.nimarena.console.FileErrors;
import org.nimarena.marking.GameCopies;
import org.nimarena.records.GameReader;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.run.RunFolder;
import org.nimarena.run.Terms;
import org.nimarena.run.Tournament;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.Schedule;
import org.nimarena.text.BadInputException;

/** The matches of an earlier tournament that this one would play again move for move, since both bots are unchanged. */
final class EarlierGames {
    private final Path folder;
    private final Tournament tournament;
    private final Manifest now;

    /** Where a match stands in both tournaments. */
    private record Place(int variant, int one, int other, int firstOpening) {}

    EarlierGames(Path folder, Tournament tournament, Manifest now) {
        this.folder = folder;
        this.tournament = tournament;
        this.now = now;
    }

    /** Gives those of the unplayed matches that it has to {@code results}, and takes them off the map. */
    void handOver(Map<Long, Match> unplayed, Consumer<List<GameRecord>> results) {
        if (!RunFolder.holdsRun(folder) || !Files.exists(folder.resolve(GameReader.NAME))) {
            return;
        }
        try {
            Manifest before = ManifestFile.read(folder);
            if (Terms.of(now).wereMetBy(before)) {
                handOver(before, unplayed, results);
            }
        } catch (IOException e) {
            throw new BadInputException("cannot read the earlier games: " + FileErrors.describe(e));
        }
    }

    private void handOver(Manifest before, Map<Long, Match> unplayed, Consumer<List<GameRecord>> results)
            throws IOException {
        Map<String, Integer> entrants = indexes(
                before.entrants(), now.entrants(), Manifest.Entrant::name, bot -> List.of(bot.id(), bot.hash()));
        Map<String, Integer> variants =
                indexes(before.variants(), now.variants(), Manifest.Variant::name, Manifest.Variant::canonical);
        Map<Place, Match> wanted = new HashMap<>();
        unplayed.values()
                .forEach(match -> wanted.put(
                        new Place(match.variant(), match.one(), match.other(), match.firstOpening()), match));
        try (GameReader saved = new GameReader(folder, before)) {
            Match match = null;
            List<GameRecord> games = new ArrayList<>();
            for (GameRecord game = saved.next(); game != null; game = saved.next()) {
                // A match's games lie together, and its first is the first of a pair.
                if (game.id() % 2 == 1 && game.opening() % Schedule.OPENINGS_PER_MATCH == 0) {
                    match = wanted.remove(new Place(
                            variants.getOrDefault(game.variant(), -1),
                            entrants.getOrDefault(game.first(), -1),
                            entrants.getOrDefault(game.second(), -1),
                            game.opening()));
                    games = new ArrayList<>();
                }
                if (match != null) {
                    games.add(GameCopies.of(
                            game,
                            match.firstId() + games.size(),
                            now.variants().get(match.variant()).name(),
                            name -> now.entrants()
                                    .get(entrants.getOrDefault(name, -1))
                                    .name()));
                    if (games.size() == match.games()) {
                        accept(match, games, results);
                        unplayed.remove(match.firstId());
                        match = null;
                    }
                }
            }
        }
    }

    private void accept(Match match, List<GameRecord> games, Consumer<List<GameRecord>> results) {
        games.forEach(game -> tournament.recall(match, game));
        results.accept(games);
    }

    /** For each earlier thing by its name, the index of the same thing now, or -1. */
    private static <T> Map<String, Integer> indexes(
            List<T> before, List<T> now, Function<T, String> name, Function<T, Object> identity) {
        List<Object> identities = now.stream().map(identity).toList();
        return before.stream().collect(Collectors.toMap(name, each -> identities.indexOf(identity.apply(each))));
    }
}
