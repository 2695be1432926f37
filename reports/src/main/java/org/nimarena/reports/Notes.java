package org.nimarena.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.pages.Figures;
import org.nimarena.ranking.RankingText;
import org.nimarena.records.Declined;
import org.nimarena.records.ScoreRules;
import org.nimarena.records.TieRules;
import org.nimarena.rounds.DecidedBy;
import org.nimarena.text.Words;

/** Says in plain words what a table of standings can't. The words are ASCII, apart from users' names. */
public final class Notes {
    private static final int MOST_NAMED = 6;
    private static final int MOST_GROUPS = 3;

    private final Report report;
    private final Scope scope;
    private final List<String> notes = new ArrayList<>();

    private Notes(Report report, Scope scope) {
        this.report = report;
        this.scope = scope;
    }

    /** The notes on the overall standings. */
    public static List<String> of(Report report) {
        return Stream.concat(partial(report).stream(), of(report, Scope.overall(report)).stream())
                .toList();
    }

    static Optional<String> partial(Report report) {
        return report.partial()
                ? Optional.of("This report is partial: " + Figures.count(report.games()) + " of "
                        + (report.hasFixedLength() ? "" : "about ") + Words.count(report.scheduledGames(), "game")
                        + " so far. Bots may not have met the same opponents yet, so the ranks can change.")
                : Optional.empty();
    }

    static List<String> of(Report report, Scope scope) {
        Notes notes = new Notes(report, scope);
        notes.overload();
        notes.newerBots();
        if (scope.isRankedByTies()) {
            notes.rankedByTies();
            notes.unevenSchedule();
        } else if (scope.isRankedByScore()) {
            notes.rankedByScore();
        } else {
            notes.flawlessTies();
            notes.closeCalls();
            notes.unevenSchedule();
        }
        notes.circles();
        notes.declined();
        notes.unfinished();
        notes.repeats();
        notes.unjudged();
        return List.copyOf(notes.notes);
    }

    /** Who leads, in one sentence. */
    static String headline(Report report, Scope scope) {
        if (scope.isRankedByTies()) {
            return report.champion().isEmpty() ? "There is no champion yet." : report.champion() + " is the champion.";
        }
        List<Standing> ranked = scope.ranked();
        List<Standing> leaders = ranked.stream().filter(row -> row.rank() == 1).toList();
        if (leaders.isEmpty()) {
            return "No results yet.";
        }
        if (leaders.size() > 1) {
            return (leaders.size() > MOST_GROUPS ? leaders.size() + " bots" : names(leaders)) + " share first place.";
        }
        Standing leader = leaders.get(0);
        if (scope.isRankedByScore()) {
            int worst = leader.rankRange().worst();
            return leader.bot() + " leads"
                    + (worst == 1 ? "." : ", but the games leave ranks 1 to " + worst + " open to it.");
        }
        boolean isClose =
                ranked.size() > 1 && leader.interval().overlaps(ranked.get(1).interval());
        return leader.bot() + " leads, winning " + Figures.percent(leader.winRate()) + " of its games"
                + (isClose ? ", but " + ranked.get(1).bot() + " is within the margin of error." : ".");
    }

    private void overload() {
        if (report.overloaded()) {
            notes.add(
                    "Games were lost on time while the machine was overloaded, by a limit on wall time, so the timeouts may be no fault of the bots. Play again with fewer --threads, on a quiet machine.");
        }
    }

    private void newerBots() {
        if (report.newerBots()) {
            notes.add(
                    "This run went on under a newer release, whose built-in bots may play differently. Their figures mix the games of both.");
        }
    }

    private void rankedByTies() {
        notes.add((report.format().equals(TieRules.KNOCKOUT)
                        ? "Ranks are by the round that a bot reached, not by win rate."
                        : "Ranks are by points (one for each tie won), then by opponents' points, then by seed; not by win rate.")
                + " Seeds are in the order of entry.");
        long bySeed = report.rounds().stream()
                .flatMap(round -> round.ties().stream())
                .filter(tie -> tie.decidedBy() == DecidedBy.SEEDING)
                .count();
        if (bySeed > 0) {
            notes.add("In " + Words.count(bySeed, "tie") + " nothing parted the bots, so the better seed won.");
        }
    }

    private void rankedByScore() {
        ScoreRules rules = Objects.requireNonNull(report.scoring());
        notes.add(
                scope.variants().size() < report.variants().size()
                        ? "On one variant, bots are ranked by the share of games that their results there predict against the whole field."
                        : RankingText.method(rules));
        notes.add(RankingText.certainty(report.confidence()));
    }

    private void flawlessTies() {
        Map<Integer, List<Standing>> byRank = scope.ranked().stream()
                .collect(Collectors.groupingBy(Standing::rank, TreeMap::new, Collectors.toList()));
        for (List<Standing> tied : byRank.values()) {
            if (tied.stream().map(Standing::winRate).distinct().count() > 1) {
                notes.add(names(tied) + " share rank " + tied.get(0).rank() + " though their win rates differ: bots"
                        + " that never missed a win or forfeited are parted only by their opponents' mistakes.");
            }
        }
    }

    /** Names each longest run of neighbours whose intervals all overlap, unless it is just a tie. */
    private void closeCalls() {
        List<Standing> ranked = scope.ranked();
        List<String> groups = new ArrayList<>();
        for (int from = 0, end = 0; from < ranked.size(); from++) {
            int reach = Math.max(end, from + 1);
            while (reach < ranked.size() && overlapsAll(ranked.get(reach), ranked.subList(from, reach))) {
                reach++;
            }
            if (reach > end && ranked.get(from).rank() != ranked.get(reach - 1).rank()) {
                groups.add(names(ranked.subList(from, reach)));
            }
            end = reach;
        }
        if (groups.size() > MOST_GROUPS) {
            notes.add(
                    "Many neighbours can't be told apart by win rate, since their intervals overlap. More games would narrow them.");
        } else if (!groups.isEmpty()) {
            notes.add("These bots can't be told apart by win rate, since their intervals overlap: "
                    + String.join("; ", groups) + ".");
        }
    }

    private static boolean overlapsAll(Standing standing, List<Standing> others) {
        return others.stream().allMatch(other -> other.interval().overlaps(standing.interval()));
    }

    private void unevenSchedule() {
        boolean someNeverMet = scope.variants().stream().anyMatch(variant -> {
            int bots = variant.standings().size();
            return variant.pairings().size() < bots * (bots - 1) / 2;
        });
        if (someNeverMet && !report.partial()) {
            notes.add(
                    "Not every bot met every other, so win rates are against different opponents. Elo allows for that.");
        }
    }

    private void circles() {
        scope.circles().forEach(circle -> circle("Results", circle));
        if (scope.variants().size() > 1) {
            for (VariantReport variant : scope.variants()) {
                variant.circles().stream()
                        .limit(1)
                        .forEach(circle -> circle("On " + variant.variant() + ", results", circle));
            }
        }
    }

    private void circle(String subject, List<String> circle) {
        String rest = String.join(", which beats ", circle.subList(1, circle.size()));
        notes.add(subject + " go in a circle, which no rating can show: " + circle.get(0) + " beats " + rest
                + ", which beats " + circle.get(0) + ".");
    }

    private void declined() {
        int before = notes.size();
        for (VariantReport variant : scope.variants()) {
            List<String> reasons =
                    variant.declined().stream().map(Declined::reason).distinct().toList();
            if (!reasons.isEmpty()) {
                String reason = reasons.size() == 1 ? " (" + reasons.get(0) + ")" : "";
                notes.add(list(variant.declined().stream().map(Declined::bot).toList()) + " declined "
                        + variant.variant() + reason + ", and sat it out.");
            }
        }
        if (notes.size() > before && scope.isRankedByTies()) {
            notes.add("In a tie, every game of a declined variant goes to an opponent that plays it.");
        }
        if (notes.size() > before && scope.variants().size() > 1) {
            notes.add(
                    scope.isRankedByScore()
                            ? "In the score, every game of a declined variant goes to an opponent that plays it."
                            : "A bot's overall figures cover only the variants that it played.");
        }
    }

    private void unfinished() {
        long games = scope.variants().stream()
                .mapToLong(VariantReport::unfinishedGames)
                .sum();
        if (games > 0) {
            notes.add(Words.count(games, "game") + " reached the move limit with no winner. Win rates and ratings leave"
                    + " out both games of any such opening."
                    + (report.inRounds() ? " In a tie, such a game is a win for neither." : ""));
        }
    }

    private void repeats() {
        List<String> repeating = new ArrayList<>();
        for (VariantReport variant : scope.variants()) {
            String where = scope.variants().size() > 1 ? " on " + variant.variant() : "";
            variant.pairings().stream()
                    .filter(Pairing::repeats)
                    .forEach(pairing -> repeating.add(pairing.bot() + " against " + pairing.opponent() + where));
        }
        if (!repeating.isEmpty()) {
            String which = repeating.size() > MOST_GROUPS
                    ? Words.count(repeating.size(), "pairing") + ", such as " + repeating.get(0) + ","
                    : list(repeating);
            notes.add(
                    which + " only repeated the same two games. Such a pairing's interval is about that start alone.");
        }
    }

    private void unjudged() {
        long turns = scope.standings().stream()
                .mapToLong(row -> row.accuracy().unjudged())
                .sum();
        if (turns > 0) {
            notes.add("The solver couldn't judge " + Words.count(turns, "turn") + ", which accuracy leaves out.");
        }
    }

    private static String names(List<Standing> standings) {
        return list(standings.stream().map(Standing::bot).toList());
    }

    private static String list(List<String> items) {
        if (items.size() > MOST_NAMED) {
            return String.join(", ", items.subList(0, MOST_GROUPS)) + " and " + (items.size() - MOST_GROUPS) + " more";
        }
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
