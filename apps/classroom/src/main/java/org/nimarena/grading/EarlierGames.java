package org.nimarena.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.files.FileErrors;
import org.nimarena.marking.GameCopies;
import org.nimarena.records.GameLog;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.run.Terms;
import org.nimarena.run.Tournament;
import org.nimarena.schedule.LadderSchedule;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.MatchListener;
import org.nimarena.schedule.Schedule;
import org.nimarena.text.BadInputException;

/** The matches of an earlier tournament that this one would play again move for move, since both bots are unchanged. */
final class EarlierGames {
    private final Plan plan;
    private final Path folder;
    private final Tournament tournament;
    private final Manifest now;
    /** Empty if there is none, or its games were played on other terms. */
    private final Optional<Manifest> earlier;

    /** Where a match stands in both tournaments. */
    private record Slot(int variant, int one, int other, int firstOpening) {}

    EarlierGames(Plan plan, Tournament tournament) throws IOException {
        this.plan = plan;
        this.folder = Path.of(plan.file().from());
        this.tournament = tournament;
        this.now = tournament.manifest(List.of());
        this.earlier = plan.earlier() != null && GameLog.isIn(folder)
                ? Optional.of(ManifestFile.read(folder)).filter(Terms.of(now)::wereMetBy)
                : Optional.empty();
    }

    /** The tournament's. It says so if it takes over games that an earlier release's built-in bot played. */
    Manifest manifest() {
        return earlier.filter(before -> before.entrants().stream()
                        .anyMatch(bot -> bot.hash().isEmpty() && now.entrants().contains(bot)))
                .map(before -> now.withBots(before.botRevisions()))
                .orElse(now);
    }

    /** Gives those of the unplayed matches that it has to {@code results}, and takes them off the map. */
    void handOver(Map<Long, Match> unplayed, MatchListener results) {
        Map<Slot, Match> wanted = new HashMap<>();
        unplayed.values()
                .forEach(match ->
                        wanted.put(new Slot(match.variant(), match.one(), match.other(), match.firstOpening()), match));
        handOver(false, slot -> Optional.ofNullable(wanted.remove(slot)), (match, games) -> {
            unplayed.remove(match.firstId());
            results.played(match, games);
        });
    }

    /** Gives a ladder the rounds that unchanged bots played against each other, so that it places only the rest. */
    void handOverRounds(LadderSchedule ladder, MatchListener results) {
        handOver(true, slot -> ladder.bring(slot.variant, slot.one, slot.other, slot.firstOpening), results);
    }

    private void handOver(boolean ofRounds, Function<Slot, Optional<Match>> matches, MatchListener results) {
        if (earlier.isEmpty()) {
            return;
        }
        Manifest before = earlier.get();
        Map<String, Integer> entrants = indexes(
                before.entrants(), now.entrants(), Manifest.Entrant::name, bot -> List.of(bot.id(), bot.hash()));
        Map<String, Integer> variants =
                indexes(before.variants(), now.variants(), Manifest.Variant::name, Manifest.Variant::canonical);
        forEachMatch(before, games -> {
            GameRecord first = games.get(0);
            Slot slot = new Slot(
                    variants.getOrDefault(first.variant(), -1),
                    entrants.getOrDefault(first.first(), -1),
                    entrants.getOrDefault(first.second(), -1),
                    first.opening());
            if (slot.variant >= 0 && ofRounds == (before.scoring().roundOf(first.opening()) >= 0)) {
                matches.apply(slot)
                        .filter(match -> games.size() >= match.games() && plan.keeps(games))
                        .ifPresent(match -> {
                            List<GameRecord> copies = renumbered(games, match, entrants);
                            tournament.field().recall(match, copies);
                            results.played(match, copies);
                        });
            }
        });
    }

    /** A match's games lie together. It is one opening in a ladder's round, and else ends before a multiple of its size. */
    private void forEachMatch(Manifest before, Consumer<List<GameRecord>> action) {
        List<GameRecord> games = new ArrayList<>();
        try {
            new GameLog(folder, before).forEach(game -> {
                boolean begins = game.id() % 2 == 1
                        && (game.opening() % Schedule.OPENINGS_PER_MATCH == 0
                                || before.scoring().roundOf(game.opening()) >= 0);
                if (begins && !games.isEmpty()) {
                    action.accept(List.copyOf(games));
                    games.clear();
                }
                games.add(game);
            });
        } catch (IOException e) {
            throw new BadInputException("cannot read the earlier games: " + FileErrors.describe(e));
        }
        if (!games.isEmpty()) {
            action.accept(games);
        }
    }

    private List<GameRecord> renumbered(List<GameRecord> games, Match match, Map<String, Integer> entrants) {
        return IntStream.range(0, match.games())
                .mapToObj(index -> GameCopies.of(
                        games.get(index),
                        match.firstId() + index,
                        now.variants().get(match.variant()).name(),
                        name -> now.entrants()
                                .get(entrants.getOrDefault(name, -1))
                                .name()))
                .toList();
    }

    /** For each earlier thing by its name, the index of the same thing now, or -1. */
    private static <T> Map<String, Integer> indexes(
            List<T> before, List<T> now, Function<T, String> name, Function<T, Object> identity) {
        List<Object> identities = now.stream().map(identity).toList();
        return before.stream().collect(Collectors.toMap(name, each -> identities.indexOf(identity.apply(each))));
    }
}
