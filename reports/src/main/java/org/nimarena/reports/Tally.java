package org.nimarena.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimarena.ranking.Ranking;
import org.nimarena.ranking.Result;
import org.nimarena.ranking.ScoredGames;
import org.nimarena.records.GameLog;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.records.ScoreRules;
import org.nimarena.rounds.Lineup;
import org.nimarena.rounds.Rounds;
import org.nimarena.show.Show;
import org.nimarena.show.ShownGames;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * Counts a run's games as they come, on one thread at a time. The report doesn't depend on their order, and memory
 * doesn't grow with their number as long as the two games of a pair come side by side. In a knockout or a
 * Swiss tournament, a game must come after those that called for it.
 */
public final class Tally {

    private final Map<String, Integer> botIndex = new HashMap<>();
    private final Map<String, Integer> variantIndex = new HashMap<>();
    private final List<VariantTally> variants = new ArrayList<>();
    private final GameSample sample;
    private final Optional<Rounds> rounds;
    private final @Nullable ScoredGames scored;
    private final ShownGames shown = new ShownGames();
    /** Games whose other half hasn't come, by id, apart from the latest. */
    private final Map<Long, GameRecord> strays = new HashMap<>();

    private Manifest manifest;
    private @Nullable GameRecord latest;
    private long games;
    private long countedPairs;

    public Tally(Manifest manifest) {
        this.manifest = manifest;
        scored = manifest.scoring().apply() ? new ScoredGames(manifest.scoring(), Lineup.of(manifest)) : null;
        List<String> names =
                manifest.entrants().stream().map(Manifest.Entrant::name).toList();
        names.forEach(name -> botIndex.put(name, botIndex.size()));
        for (Manifest.Variant variant : manifest.variants()) {
            variantIndex.put(variant.name(), variants.size());
            variants.add(new VariantTally(
                    variant, manifest.scoring().relativeWeight(variants.size()), names, manifest.settings()));
        }
        sample = new GameSample(names.size(), variants.size());
        rounds = Rounds.of(manifest);
    }

    /** Counts the games that a run folder holds. */
    public static Tally of(Path folder) throws IOException {
        GameLog log = GameLog.in(folder);
        Tally tally = new Tally(log.manifest());
        log.forEach(tally::add);
        return tally;
    }

    /** Counts a game. It may keep the record, whose arrays and lists must not change afterwards. */
    public void add(GameRecord game) {
        int variant = index(variantIndex, game.variant(), game);
        int first = index(botIndex, game.first(), game);
        int second = index(botIndex, game.second(), game);
        if (first == second) {
            throw new BadInputException("game " + game.id() + " has " + Words.quote(game.first()) + " in both seats");
        }
        if (rounds.isPresent()) {
            int round = rounds.get().paired().size() - 1;
            shown.offer(game, rounds.get().add(game), round, rounds.get());
        }
        VariantTally tally = variants.get(variant);
        games++;
        tally.addGame(game, first, second);
        sample.offer(game, variant, first, second);
        GameRecord otherHalf = otherHalf(game);
        if (otherHalf != null && tally.addPair(first, second, game, otherHalf)) {
            countedPairs++;
        }
        if (otherHalf != null && scored != null) {
            scored.add(variant, first, second, game.opening(), Result.of(game.first(), List.of(game, otherHalf)));
        }
    }

    /** Takes the run's manifest as it is now: the conditions of play may have changed since the first game. */
    public void amend(Manifest amended) {
        manifest = amended;
    }

    /** The results so far. More games may be added afterwards. */
    public Report report() {
        int entrants = botIndex.size();
        StandingsTable overall = new StandingsTable(
                manifest, variants, IntStream.range(0, entrants).toArray());
        long due = scored != null && manifest.scoring().ladder()
                ? scored.ladderGames()
                : rounds.map(Rounds::gamesDue).orElse(manifest.scheduledGames());
        List<Standing> standings = scored != null
                ? placed(overall.standings(), scored.ranking(games >= due, manifest.confidence()))
                : rounds.map(ties -> placed(overall.standings(), ties)).orElse(overall.standings());
        return new Report(
                Report.FORMAT_VERSION,
                manifest.title(),
                manifest.seed(),
                manifest.confidence(),
                games < due,
                games,
                due,
                games - 2 * countedPairs,
                manifest.isolation().text(),
                manifest.overloaded(),
                manifest.botRevisions().size() > 1,
                standings,
                overall.circles(),
                IntStream.range(0, variants.size())
                        .mapToObj(variant -> report(variant, overall, standings))
                        .toList(),
                manifest.scoring().ladder()
                        ? ScoreRules.LADDER
                        : manifest.ties().format(),
                scored == null ? null : manifest.scoring(),
                rounds.map(RoundReport::allOf).orElse(List.of()),
                rounds.flatMap(Rounds::champion).orElse(""));
    }

    private VariantReport report(int index, StandingsTable overall, List<Standing> overallStandings) {
        VariantTally variant = variants.get(index);
        int[] players =
                IntStream.range(0, botIndex.size()).filter(variant::isPlayedBy).toArray();
        boolean isAll = variants.size() == 1 && players.length == botIndex.size();
        StandingsTable field = isAll ? overall : new StandingsTable(manifest, List.of(variant), players);
        List<Standing> standings = field.standings();
        if (scored != null && manifest.scoring().ladder()) {
            standings = isAll ? overallStandings : placed(standings, scored.ranking(index, manifest.confidence()));
        }
        return variant.report(standings, field.circles(), manifest.confidence());
    }

    private static List<Standing> placed(List<Standing> standings, Ranking ranking) {
        return standings.stream()
                .map(standing -> standing.placed(ranking, standings.size()))
                .sorted(Comparator.comparingInt(Standing::rank))
                .toList();
    }

    private static List<Standing> placed(List<Standing> standings, Rounds rounds) {
        return rounds.table().stream()
                .map(placing -> Standing.find(standings, rounds.lineup().bots().get(placing.bot()))
                        .placed(placing))
                .toList();
    }

    Optional<Show> show() {
        return rounds.map(ties -> Show.of(manifest, ties, shown));
    }

    Manifest manifest() {
        return manifest;
    }

    List<SampledGame> sample() {
        return sample.games();
    }

    /** The other game of this one's pair if it has come; if not, this one waits for it. */
    private @Nullable GameRecord otherHalf(GameRecord game) {
        long wanted = game.id() % 2 == 0 ? game.id() - 1 : game.id() + 1;
        GameRecord before = latest;
        latest = null;
        if (before != null && before.id() == wanted) {
            return checked(game, before);
        }
        if (before != null) {
            strays.put(before.id(), before);
        }
        GameRecord stray = strays.isEmpty() ? null : strays.remove(wanted);
        if (stray != null) {
            return checked(game, stray);
        }
        latest = game;
        return null;
    }

    private static GameRecord checked(GameRecord game, GameRecord other) {
        if (!game.first().equals(other.second())
                || !game.second().equals(other.first())
                || !game.variant().equals(other.variant())) {
            throw new BadInputException("games " + other.id() + " and " + game.id()
                    + " should be one opening from both seats, but their players or variants differ");
        }
        return other;
    }

    private static int index(Map<String, Integer> indices, String name, GameRecord game) {
        Integer index = indices.get(name);
        if (index == null) {
            throw new BadInputException(
                    "game " + game.id() + " names " + Words.quote(name) + ", which is not in " + ManifestFile.NAME);
        }
        return index;
    }
}
