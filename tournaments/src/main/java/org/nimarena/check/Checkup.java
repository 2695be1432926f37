package org.nimarena.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Ending;
import org.nimarena.api.Position;
import org.nimarena.check.Evidence.Played;
import org.nimarena.check.Findings.Declined;
import org.nimarena.check.Findings.Fault;
import org.nimarena.config.BotEntry;
import org.nimarena.config.BotLimits;
import org.nimarena.config.Settings;
import org.nimarena.config.Value;
import org.nimarena.console.Feedback;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.Venue;
import org.nimarena.match.Board;
import org.nimarena.match.Competitor;
import org.nimarena.random.Seeds;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;
import org.nimarena.submission.SubmissionException;
import org.nimarena.text.BadInputException;

/** Takes a bot through the steps, with the entering, isolation and referee of a tournament. */
public final class Checkup {
    private static final List<String> OPPONENTS = List.of("random", "human", "optimal");
    /** A slow bot repeats only as many matches as it can start in this time. */
    private static final Duration TIME_FOR_REPEATS = Duration.ofSeconds(10);

    private final Venue venue;
    private final Settings settings;
    private final Feedback feedback;
    private final List<Board> boards;
    private final @Nullable Position start;

    /** With a position, which needs a single variant, every game starts there with the bot to move. */
    public Checkup(Venue venue, Settings settings, @Nullable String position, Feedback feedback) {
        this.venue = venue;
        this.settings = settings;
        this.feedback = feedback;
        this.boards = Board.allOf(settings, venue.catalog());
        this.start = position == null ? null : BadInputException.at("--position", () -> start(position));
    }

    /** The findings on each bot that the entry brings. Code that can't be entered fails a step; no code is bad input. */
    public List<Findings> check(BotEntry entry) {
        List<Entrant> bots;
        try {
            bots = venue.enter(entry);
        } catch (BadInputException e) {
            return List.of(notEntered(entry, e));
        }
        boolean nothingToCompile = venue.isRegistered(entry) || bots.get(0).id().startsWith(BotEntry.EXEC);
        Step compiles = nothingToCompile
                ? new Step(Step.Name.COMPILES, Step.Status.SKIPPED, "nothing to compile")
                : Step.ok(Step.Name.COMPILES, "");
        return bots.stream().map(bot -> check(bot, compiles, entry.limits())).toList();
    }

    private Position start(String text) {
        if (boards.size() > 1) {
            throw new BadInputException("a position belongs to one variant; give --variant once");
        }
        Position position = boards.get(0).variant().parsePosition(text);
        if (position.isOver()) {
            throw new BadInputException("the game is over in " + position.text() + ", so there is no move to ask for");
        }
        return position;
    }

    private static Findings notEntered(BotEntry entry, BadInputException refusal) {
        if (refusal.getCause() instanceof SubmissionException cause) {
            if (cause.kind() == SubmissionException.Kind.COMPILE_ERROR) {
                return Findings.stopped(
                        entry.bot(),
                        List.of(),
                        null,
                        Step.failed(Step.Name.COMPILES, cause.reason() + hint(entry, cause)));
            }
            if (cause.kind() == SubmissionException.Kind.NO_BOT || cause.kind() == SubmissionException.Kind.NEWER_JDK) {
                return Findings.stopped(
                        entry.bot(),
                        List.of(),
                        null,
                        Step.ok(Step.Name.COMPILES, ""),
                        Step.failed(Step.Name.LOADS, cause.reason()));
            }
        }
        throw refusal;
    }

    private static String hint(BotEntry entry, SubmissionException errors) {
        return entry.bot().endsWith(".java") && errors.reason().contains("cannot find symbol")
                ? "\nOnly this file was compiled. If it uses others, check their folder."
                : "";
    }

    private Findings check(Entrant entered, Step compiles, BotLimits limits) {
        List<Entrant> field = fieldWith(entered);
        Entrant bot = field.get(0);
        List<Declined> declined = new ArrayList<>();
        Map<Board, Competitor> ready = new LinkedHashMap<>();
        for (Board board : boards) {
            try {
                ready.put(board, board.prepare(bot));
            } catch (DeclinedException e) {
                declined.add(new Declined(board.name(), String.valueOf(e.getMessage())));
            }
        }
        if (ready.isEmpty()) {
            return Findings.stopped(
                    bot.name(),
                    declined,
                    null,
                    compiles,
                    Step.failed(Step.Name.LOADS, "it declines every variant; name one that it plays with --variant"));
        }
        Fault atStart = tryStarting(bot, ready.keySet().iterator().next());
        if (atStart != null) {
            return Findings.stopped(
                    bot.name(), declined, atStart, compiles, Step.failed(Step.Name.LOADS, atStart.reason()));
        }
        List<Sparring> matches =
                ready.keySet().stream().flatMap(board -> matches(board, field)).toList();
        Evidence evidence = new Evidence();
        try (Feedback.Progress progress =
                feedback.progress("Checking", "games", 0, (long) matches.size() * settings.games())) {
            for (Sparring match : matches) {
                evidence.add(match, match.play(Objects.requireNonNull(ready.get(match.board()))));
                progress.advance(settings.games());
            }
        }
        List<Played> faults = evidence.faults();
        List<Step> steps = Step.all(
                compiles,
                Step.ok(Step.Name.LOADS, ""),
                evidence.legality(),
                evidence.punctuality(limits.moveTime()),
                faults.isEmpty() ? repeat(evidence) : new Step(Step.Name.REPEATABLE, Step.Status.SKIPPED, ""));
        return new Findings(
                bot.name(),
                steps,
                declined,
                evidence.results(),
                evidence.thrownAway(),
                faults.isEmpty() ? null : describe(first(faults)));
    }

    private List<Entrant> fieldWith(Entrant bot) {
        Stream<Entrant> opponents = OPPONENTS.stream()
                .flatMap(name -> venue.enter(BotEntry.of(Value.of(name, "check"), settings.limits())).stream());
        return Entrant.distinct(Stream.concat(Stream.of(bot), opponents).toList());
    }

    private Stream<Sparring> matches(Board board, List<Entrant> field) {
        return field.stream()
                .skip(1)
                .filter(opponent -> plays(opponent, board))
                .map(opponent -> new Sparring(board, field.get(0), opponent, settings.games(), start));
    }

    private static boolean plays(Entrant opponent, Board board) {
        try {
            board.prepare(opponent);
            return true;
        } catch (DeclinedException tooLargeToSolve) {
            return false;
        }
    }

    private @Nullable Fault tryStarting(Entrant bot, Board board) {
        try (Player player = bot.contender().prepare(board.variant()).get()) {
            try {
                player.begin(settings.seed() & Seeds.MAX);
                player.end(false, Ending.UNFINISHED);
                return null;
            } catch (Forfeit fault) {
                return new Fault(
                        board.name(),
                        "",
                        fault.ending().text(),
                        "",
                        fault.reason(),
                        fault.trace(),
                        player.log(),
                        false);
            }
        }
    }

    private static Step repeat(Evidence evidence) {
        long deadline = System.nanoTime() + TIME_FOR_REPEATS.toNanos();
        for (Map.Entry<Sparring, List<GameRecord>> played : evidence.matches().entrySet()) {
            Sparring match = played.getKey();
            List<GameRecord> again = match.play(match.board().prepare(match.bot()));
            for (int game = 0; game < again.size(); game++) {
                List<String> before = played.getValue().get(game).moves();
                int turn = Arrays.mismatch(
                        before.toArray(), again.get(game).moves().toArray());
                if (turn >= 0) {
                    return Step.failed(
                            Step.Name.REPEATABLE,
                            "with the same seed it played differently in "
                                    + match.positionBefore(turn, again.get(game))
                                            .text()
                                    + "; take random numbers only from turn.random() or the game's seed, not from the clock");
                }
            }
            if (System.nanoTime() - deadline > 0) {
                break;
            }
        }
        return Step.ok(Step.Name.REPEATABLE, "the same seed gave the same games");
    }

    /** Someone who gave a position wants to hear of a fault there before one further on. */
    private Played first(List<Played> faults) {
        return faults.stream()
                .filter(fault -> start != null && fault.game().moves().isEmpty())
                .findFirst()
                .orElse(faults.get(0));
    }

    private Fault describe(Played played) {
        GameRecord game = played.game();
        GameRecord.Fault fault = Objects.requireNonNull(game.fault());
        Sparring there =
                played.match().from(played.match().positionBefore(game.moves().size(), game));
        boolean recurs = (start != null && game.moves().isEmpty()) || recurs(there, game.ending());
        return new Fault(
                game.variant(),
                fault.position(),
                game.ending().text(),
                fault.move(),
                fault.reason(),
                fault.trace(),
                fault.log(),
                recurs);
    }

    /** Plays what a check from that position would, since a fault may depend on chance or on earlier moves. */
    private boolean recurs(Sparring there, Ending ending) {
        Competitor ready = there.board().prepare(there.bot());
        return matches(there.board(), fieldWith(there.bot()))
                .map(match -> match.from(Objects.requireNonNull(there.start())).play(ready))
                .anyMatch(games -> games.stream().anyMatch(game -> game.moves().isEmpty() && game.ending() == ending));
    }
}
