package org.nimarena.league.web;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.games.Shorthand;
import org.nimarena.league.League;
import org.nimarena.league.PublicVariant;
import org.nimarena.league.Refusal;
import org.nimarena.league.store.Version;
import org.nimarena.pages.BoardStyle;
import org.nimarena.pages.GameView;
import org.nimarena.progress.Cancellation;
import org.nimarena.random.SeededRandom;
import org.nimarena.random.Seeds;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;
import org.nimarena.text.BadInputException;

/**
 * A visitor's game against a bot. The address holds the start's number and the moves, so the server keeps nothing, and
 * the bot begins afresh for each move. The starts have nothing to do with the league's seed.
 */
public final class PlayPage {
    private static final String OWN = "own";
    private static final List<String> BUILT_IN = List.of("human", "random", "minimax:nodes=1000");
    private static final int MOST_BUTTONS = 40;
    private static final int STARTS = 1_000_000;

    private final League league;
    private final List<PublicVariant> variants;

    /** Visitors' games take one core at most, so that they can't make a bot in the league lose on time. */
    private final Semaphore core = new Semaphore(1, true);

    PlayPage(League league) {
        this.league = league;
        Set<String> names = new HashSet<>();
        variants = PublicVariant.allOf(league).stream()
                .filter(variant -> names.add(variant.name()))
                .toList();
    }

    /** The page, around a game. */
    public record View(
            List<PublicVariant> variants,
            int variant,
            List<String> opponents,
            String opponent,
            int start,
            State state) {}

    /**
     * A game so far, with the visitor to move unless it is over.
     *
     * @param choices the legal moves, if they can't be clicked on the board and are few
     * @param example how to type a move
     */
    public record State(GameView game, List<Gesture> gestures, List<String> choices, String example) {}

    List<Route> routes() {
        return List.of(
                Route.get("/play", Route.Access.ANYONE, visit -> visit.render("play", play(visit))),
                Route.get("/play/move", Route.Access.ANYONE, visit -> Visit.json(visit.http(), play(visit).state)));
    }

    private View play(Visit visit) {
        int index = visit.index("variant", variants.size());
        Optional<Version> own = Optional.ofNullable(visit.student())
                .flatMap(team -> league.folder().versions().active().stream()
                        .filter(version -> version.team() == team.number())
                        .findFirst());
        List<String> opponents = Stream.concat(BUILT_IN.stream(), own.stream().map(version -> OWN))
                .toList();
        String opponent = visit.query("opponent").isEmpty() ? opponents.get(0) : visit.query("opponent");
        if (!opponents.contains(opponent)) {
            throw Refusal.notFound("opponent");
        }
        int start = visit.index("start", STARTS);
        Scoresheet game = new Scoresheet(variants.get(index), start);
        visit.http().queryParams("played").forEach(game::play);
        if (!visit.query("move").isBlank() && game.moves.size() % 2 == 0) {
            game.play(visit.query("move"));
        }
        if (game.moves.size() % 2 == 1 && !game.now().isOver()) {
            Reply reply =
                    reply(own.filter(version -> opponent.equals(OWN)), opponent, game.shown.variant(), game.now());
            game.fault = reply.fault;
            if (reply.fault == null) {
                game.play(reply.move);
            }
        }
        return new View(
                variants, index, opponents, opponent, start, game.state(opponent.equals(OWN) ? "your bot" : opponent));
    }

    /** The moves so far. */
    private static final class Scoresheet {
        private final PublicVariant shown;
        private final List<Position> positions = new ArrayList<>();
        private final List<String> moves = new ArrayList<>();
        private @Nullable Forfeit fault;

        Scoresheet(PublicVariant shown, int start) {
            this.shown = shown;
            positions.add(shown.variant().deal(new SeededRandom(start)));
        }

        Position now() {
            return positions.get(moves.size());
        }

        void play(String typed) {
            if (now().isOver()) {
                throw new BadInputException("the game is over");
            }
            Move move = BadInputException.at("Try again", () -> Shorthand.read(typed, now()));
            positions.add(now().play(move));
            moves.add(move.text());
        }

        State state(String opponent) {
            Position now = now();
            GameView.Board board = GameView.Board.of(shown.variant());
            boolean listed = board.kind().equals(BoardStyle.TEXT.kind()) && now.moveCount() <= MOST_BUTTONS;
            Ending ending = fault != null ? fault.ending() : now.isOver() ? Ending.NORMAL : null;
            return new State(
                    new GameView(
                            0,
                            shown.name(),
                            board,
                            List.of("You", opponent),
                            fault != null || now.moverHasWon() == (moves.size() % 2 == 0),
                            ending == null ? "" : ending.text(),
                            positions.stream().map(Position::text).toList(),
                            moves,
                            "",
                            List.of(),
                            fault == null
                                    ? null
                                    : new GameRecord.Fault(now.text(), fault.reason(), fault.move(), fault.trace(), ""),
                            List.of()),
                    Gesture.of(positions.get(0)),
                    listed && ending == null
                            ? now.moves().stream().map(Move::text).toList()
                            : List.of(),
                    now.isOver() ? "" : Shorthand.example(now));
        }
    }

    /** The move is empty after a fault. */
    private record Reply(String move, @Nullable Forfeit fault) {}

    private Reply reply(Optional<Version> own, String builtIn, Variant variant, Position position) {
        try {
            if (!core.tryAcquire(2, TimeUnit.SECONDS)) {
                throw Refusal.tooOften(
                        "Too many people are playing just now. Try again in a moment.", Duration.ofSeconds(2));
            }
        } catch (InterruptedException e) {
            throw Cancellation.interrupted();
        }
        try {
            return own.isPresent()
                    ? league.bots().lend(own.get(), bot -> ask(bot, variant, position))
                    : ask(
                            league.loader()
                                    .enterBuiltIn(BotEntry.of(
                                            builtIn,
                                            league.assignment().settings().limits(),
                                            "the opponent"))
                                    .bot(),
                            variant,
                            position);
        } finally {
            core.release();
        }
    }

    private static Reply ask(LoadedBot bot, Variant variant, Position position) {
        try (Player player = bot.prepare(variant).get()) {
            player.begin(Seeds.derive(0, position.text()));
            Move move = player.choose(position, System.nanoTime());
            player.end(false, Ending.UNFINISHED);
            return position.whyIllegal(move)
                    .map(why -> new Reply("", new Forfeit(Ending.ILLEGAL_MOVE, why, move.text(), "")))
                    .orElseGet(() -> new Reply(move.text(), null));
        } catch (Forfeit fault) {
            return new Reply("", fault);
        } catch (DeclinedException declined) {
            throw new Refusal(409, "The bot declines this variant: " + declined.getMessage());
        }
    }
}
