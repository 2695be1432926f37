package org.nimarena.league.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimarena.settings.TournamentKeys.CONFIDENCE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.handout.Materials;
import org.nimarena.league.Course;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.Uploads;
import org.nimarena.league.ranking.Standings;
import org.nimarena.league.store.Matches;
import org.nimarena.league.store.Version;
import org.nimarena.marking.AssignedVariant;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.VariantRules;
import org.nimarena.pages.GameView;
import org.nimarena.ranking.RankingText;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Replays;

/** What anybody may see. All of it comes from the standings that are shown, so a freeze holds for every page. */
public final class PublicPages {
    private final Course course;
    private final League league;

    PublicPages(Course course, League league) {
        this.course = course;
        this.league = league;
    }

    /** The front page. */
    public record Front(TableView table, boolean canJoin, String stamp) {}

    /** The assignment, as students may know it. */
    public record Rules(
            Assignment assignment, Materials materials, String ranking, List<Section> contest, List<Section> marked) {}

    /** One variant's rules. */
    public record Section(String variant, String weight, VariantRules rules) {}

    /** One bot against each of the others. */
    public record HeadToHead(Standings.Row bot, String ranking, List<Meeting> meetings, List<String> neverMet) {}

    /** All the games against one opponent. */
    public record Meeting(String opponent, int wins, int losses) {}

    /** The games of two bots, in the order of their numbers. */
    public record Games(String bot, String opponent, List<GameView> games) {}

    /** One of those games. */
    public record Replay(String bot, String opponent, GameView game) {}

    List<Route> routes() {
        return List.of(
                Route.get("/", Route.Access.ANYONE, this::front),
                Route.get("/rules", Route.Access.ANYONE, visit -> visit.render("rules", rules())),
                Route.get("/starter", Route.Access.ANYONE, this::starter),
                Route.get("/bot", Route.Access.ANYONE, this::headToHead),
                Route.get("/games", Route.Access.ANYONE, visit -> visit.render("games", games(visit, 0))),
                Route.get("/game", Route.Access.ANYONE, this::game),
                Route.get("/handout.zip", Route.Access.ANYONE, visit -> visit.download(handout())));
    }

    private Rules rules() {
        Assignment assignment = league.assignment();
        return new Rules(
                assignment,
                league.materials(),
                RankingText.method(league.scoreRules()),
                sections(assignment.contest()),
                sections(assignment.variants()));
    }

    private void starter(Visit visit) {
        String text = Optional.ofNullable(league.materials().starters().get(visit.query("name")))
                .orElseThrow(() -> Refusal.notFound("starter"));
        visit.attachment(Uploads.fileName(visit.query("name"))).result(text.getBytes(UTF_8));
    }

    private List<Section> sections(List<AssignedVariant> variants) {
        Catalog catalog = league.loader().catalog();
        return variants.stream()
                .map(variant -> new Section(
                        variant.text().text(),
                        variant.weight().toPlainString(),
                        VariantRules.of(
                                catalog.game(variant.text().text()),
                                variant.text().read(catalog::variant))))
                .toList();
    }

    private void front(Visit visit) {
        TableView table = TableView.shown(league);
        visit.renderIfChanged(
                "front", new Front(table, course.admission().joinCode().isPresent(), table.stamp()), table.stamp());
    }

    private static Standings.Row row(Standings standings, String pseudonym) {
        return standings.row(pseudonym).orElseThrow(() -> Refusal.notFound("bot in the standings"));
    }

    private void headToHead(Visit visit) {
        Standings standings = league.scoreboard().shown();
        Standings.Row bot = row(standings, visit.query("name"));
        Map<Long, List<Matches.Score>> scores =
                league.folder().matches().of(bot.version(), standings.openingLimit()).stream()
                        .collect(Collectors.groupingBy(Matches.Score::opponent));
        List<Meeting> meetings = new ArrayList<>();
        List<String> neverMet = new ArrayList<>();
        for (Standings.Row other : standings.rows()) {
            List<Matches.Score> against = scores.get(other.version());
            if (against != null) {
                meetings.add(new Meeting(
                        other.pseudonym(),
                        against.stream().mapToInt(Matches.Score::wins).sum(),
                        against.stream().mapToInt(Matches.Score::losses).sum()));
            } else if (!other.equals(bot)) {
                neverMet.add(other.pseudonym());
            }
        }
        visit.render(
                "bot",
                new HeadToHead(
                        bot,
                        RankingText.of(league.scoreRules(), league.assignment().get(CONFIDENCE)),
                        meetings,
                        neverMet));
    }

    /** Only the game with this number, from 1, is replayed for its positions. A fault is shown to its author alone. */
    private Games games(Visit visit, int replayed) {
        Standings standings = league.scoreboard().shown();
        Standings.Row bot = row(standings, visit.query("bot"));
        Standings.Row opponent = row(standings, visit.query("opponent"));
        UnaryOperator<String> shown =
                name -> name.equals(Version.entrant(bot.version())) ? bot.pseudonym() : opponent.pseudonym();
        List<GameView> games = new ArrayList<>();
        for (GameRecord game :
                league.folder().matches().between(bot.version(), opponent.version(), standings.openingLimit())) {
            int number = games.size() + 1;
            String loser = shown.apply(game.mover(game.first().equals(game.winner()) ? 1 : 0));
            GameView view = number == replayed
                    ? replay(game, shown)
                    : GameView.of(game, GameView.Board.UNKNOWN, List.of(), shown);
            games.add(view.with(number, loser.equals(visit.frame().pseudonym()) ? game.fault() : null));
        }
        return new Games(bot.pseudonym(), opponent.pseudonym(), games);
    }

    private GameView replay(GameRecord game, UnaryOperator<String> shown) {
        Variant variant = league.variants().stream()
                .filter(seeded -> seeded.name().equals(game.variant()))
                .findFirst()
                .orElseThrow()
                .rules();
        return GameView.of(
                game,
                GameView.Board.of(variant),
                Replays.positions(variant, game.start(), game.moves(), Long.MAX_VALUE),
                shown);
    }

    private void game(Visit visit) {
        Games games = games(visit, visit.index("game", Integer.MAX_VALUE) + 1);
        visit.render(
                "game",
                new Replay(games.bot, games.opponent, games.games.get(visit.index("game", games.games.size()))));
    }

    /** Packed anew whenever the assignment has been revised. */
    private synchronized Path handout() throws IOException {
        Path zip = league.folder()
                .temp()
                .resolve("handout-"
                        + Visit.stamp(league.name(), league.assignment().saved(), league.materials()))
                .resolve("handout.zip");
        if (!Files.exists(zip)) {
            league.writeHandout(zip);
        }
        return zip;
    }
}
