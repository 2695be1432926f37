package org.nimarena.grading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.nimarena.pages.GameView;
import org.nimarena.random.Seeds;
import org.nimarena.ranking.RankingText;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.records.Replays;
import org.nimarena.records.Verdict;
import org.nimarena.reports.Pairing;
import org.nimarena.reports.Report;
import org.nimarena.reports.Standing;
import org.nimarena.reports.VariantReport;

/**
 * Gathers every student's {@link OwnGames} in one pass over a tournament, on one thread at a time. What it keeps is
 * bounded, and doesn't depend on the games' order or numbers.
 */
public final class ClassGames {
    static final int MOST_OPPONENTS = 150;
    static final int MOST_FORFEITS = 100;
    static final int MOST_LOSSES = 10;

    private static final int LOSSES_OF_A_KIND = 4;
    private static final int MOST_MOVES = 500;
    private static final int MOST_POSITION_CHARS = 20_000;
    private static final int LONGEST_LINE = 200;
    private static final int LONGEST_TRACE = 2_000;

    private final Replays replays;
    private final Map<String, String> labels;
    private final Map<String, GameView.Board> boards = new HashMap<>();
    private final Map<String, Lost> lost = new HashMap<>();

    /** What is kept of one bot's losses: in each map, those with the lowest lots. */
    private static final class Lost {
        private final Map<String, TreeMap<Long, GameRecord>> byKind = new TreeMap<>();
        private final TreeMap<Long, OwnGames.Forfeit> forfeits = new TreeMap<>();
    }

    /** The labels say what each entrant is shown as, by its name in the manifest. */
    public ClassGames(Manifest manifest, Map<String, String> labels) {
        this.replays = new Replays(manifest);
        this.labels = Map.copyOf(labels);
        manifest.variants()
                .forEach(variant -> boards.put(
                        variant.name(),
                        replays.rules(variant.name()).map(GameView.Board::of).orElse(GameView.Board.UNKNOWN)));
    }

    public void add(GameRecord game) {
        String winner = game.winner();
        if (winner == null) {
            return;
        }
        int seat = winner.equals(game.first()) ? 1 : 0;
        Lost own = lost.computeIfAbsent(game.mover(seat), bot -> new Lost());
        long lot =
                Seeds.derive(Seeds.derive(Seeds.derive(2L * game.opening() + seat, game.variant()), label(winner)), 0);
        GameRecord.Fault fault = game.fault();
        if (fault != null) {
            keep(
                    own.forfeits,
                    MOST_FORFEITS,
                    lot,
                    new OwnGames.Forfeit(
                            game.variant(),
                            label(winner),
                            game.ending().text(),
                            cut(fault.position(), LONGEST_LINE),
                            cut(fault.reason(), LONGEST_LINE)));
        }
        if (game.moves().size() <= MOST_MOVES && game.start().length() <= MOST_POSITION_CHARS) {
            // The kinds sort by how much there is to learn from them.
            String kind = fault != null ? "1 " + game.ending().text() : threwAwayAWin(game, seat) ? "2" : "3";
            keep(
                    own.byKind.computeIfAbsent(kind + " " + game.variant(), key -> new TreeMap<>()),
                    LOSSES_OF_A_KIND,
                    lot,
                    game);
        }
    }

    /** Each bot's view by its name, made when it is asked for. The report must be of the games that were added. */
    public Function<String, OwnGames> views(Report report) {
        List<String> order = report.standings().stream()
                .sorted(Comparator.comparingInt(Standing::rank).thenComparing(bot -> label(bot.bot())))
                .map(Standing::bot)
                .toList();
        List<Map<String, List<Pairing>>> pairings =
                report.variants().stream().map(ClassGames::byBot).toList();
        return bot -> view(bot, report, order, pairings);
    }

    private OwnGames view(String bot, Report report, List<String> order, List<Map<String, List<Pairing>>> pairings) {
        Map<String, OwnGames.Result[]> results = new HashMap<>();
        List<OwnGames.Result> totals = new ArrayList<>();
        for (int variant = 0; variant < pairings.size(); variant++) {
            long wins = 0;
            long games = 0;
            for (Pairing pairing : pairings.get(variant).getOrDefault(bot, List.of())) {
                boolean own = pairing.bot().equals(bot);
                long won = own ? pairing.wins() : pairing.games() - pairing.wins();
                results.computeIfAbsent(own ? pairing.opponent() : pairing.bot(), name -> noResults(pairings.size()))[
                                variant] =
                        new OwnGames.Result(won, pairing.games());
                wins += won;
                games += pairing.games();
            }
            totals.add(new OwnGames.Result(wins, games));
        }
        List<String> met = order.stream().filter(results::containsKey).toList();
        long ahead = order.stream()
                .takeWhile(name -> !name.equals(bot))
                .filter(results::containsKey)
                .count();
        Lost own = lost.getOrDefault(bot, new Lost());
        return new OwnGames(
                RankingText.of(Objects.requireNonNull(report.scoring()), report.confidence()),
                report.variants().stream().map(VariantReport::variant).toList(),
                totals,
                met.stream()
                        .skip(Math.max(0, Math.min(ahead - MOST_OPPONENTS / 2, met.size() - MOST_OPPONENTS)))
                        .limit(MOST_OPPONENTS)
                        .map(name ->
                                new OwnGames.Opponent(label(name), List.of(Objects.requireNonNull(results.get(name)))))
                        .toList(),
                met.size(),
                order.size() - 1 - met.size(),
                own.forfeits.values().stream()
                        .sorted(Comparator.comparing(OwnGames.Forfeit::variant)
                                .thenComparing(OwnGames.Forfeit::opponent))
                        .toList(),
                report.standing(bot).forfeits(),
                losses(own));
    }

    /** One of each kind before a second of any. */
    private List<GameView> losses(Lost own) {
        List<GameRecord> games = IntStream.range(0, LOSSES_OF_A_KIND)
                .boxed()
                .flatMap(round -> own.byKind.values().stream()
                        .flatMap(kind -> kind.values().stream().skip(round).limit(1)))
                .limit(MOST_LOSSES)
                .toList();
        return IntStream.range(0, games.size())
                .mapToObj(index -> loss(index + 1, games.get(index)))
                .toList();
    }

    private GameView loss(int number, GameRecord game) {
        List<String> positions = replays.positions(game.variant(), game.start(), game.moves(), MOST_POSITION_CHARS);
        GameRecord.Fault fault = game.fault();
        return GameView.of(game, Objects.requireNonNull(boards.get(game.variant())), positions, this::label)
                .with(
                        number,
                        fault == null
                                ? null
                                : new GameRecord.Fault(
                                        "",
                                        cut(fault.reason(), LONGEST_LINE),
                                        cut(fault.move(), LONGEST_LINE),
                                        cut(fault.trace(), LONGEST_TRACE),
                                        ""));
    }

    private String label(String bot) {
        return Objects.requireNonNull(labels.get(bot), "an entrant has no label");
    }

    private static Map<String, List<Pairing>> byBot(VariantReport variant) {
        Map<String, List<Pairing>> byBot = new HashMap<>();
        for (Pairing pairing : variant.pairings()) {
            byBot.computeIfAbsent(pairing.bot(), bot -> new ArrayList<>()).add(pairing);
            byBot.computeIfAbsent(pairing.opponent(), bot -> new ArrayList<>()).add(pairing);
        }
        return byBot;
    }

    private static OwnGames.Result[] noResults(int variants) {
        return Collections.nCopies(variants, new OwnGames.Result(0, 0)).toArray(OwnGames.Result[]::new);
    }

    private static <T> void keep(NavigableMap<Long, T> kept, int most, long lot, T item) {
        if (kept.size() < most || lot < kept.lastKey()) {
            kept.put(lot, item);
            if (kept.size() > most) {
                kept.pollLastEntry();
            }
        }
    }

    private static boolean threwAwayAWin(GameRecord game, int seat) {
        for (int turn = seat; turn < game.moves().size(); turn += 2) {
            if (game.verdict(turn) == Verdict.MISSED) {
                return true;
            }
        }
        return false;
    }

    private static String cut(String text, int longest) {
        return text.length() <= longest ? text : text.substring(0, longest) + "...";
    }
}
