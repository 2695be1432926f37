package org.nimarena.check;

import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.SEED;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.api.Position;
import org.nimarena.check.Evidence.Played;
import org.nimarena.check.Findings.Fault;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.Origin;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.ProgressListener;
import org.nimarena.random.Seeds;
import org.nimarena.records.Declined;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;
import org.nimarena.settings.Settings;
import org.nimarena.submission.SubmissionException;
import org.nimarena.text.BadInputException;

/** Takes a bot through the steps, with the entering, isolation and referee of a tournament. */
public final class Checkup {
    private static final List<String> OPPONENTS = List.of("random", "human", "optimal");
    /** A slow bot repeats only as many matches as it can start in this time. */
    private static final Duration TIME_FOR_REPEATS = Duration.ofSeconds(10);

    private final BotLoader loader;
    private final Settings settings;
    private final ProgressListener listener;
    private final List<SeededVariant> seededVariants;
    private final @Nullable Position start;

    /** With a position, which needs a single variant, every game starts there with the bot to move. */
    public Checkup(BotLoader loader, Settings settings, @Nullable String position, ProgressListener listener) {
        this.loader = loader;
        this.settings = settings;
        this.listener = listener;
        this.seededVariants = SeededVariant.allOf(settings, loader.catalog());
        this.start = position == null ? null : BadInputException.at("--position", () -> start(position));
    }

    /** The findings on each bot that the entry brings. Code that can't be entered fails a step; no code is bad input. */
    public List<Findings> check(BotEntry entry) {
        List<Entrant> bots;
        try {
            bots = loader.enterEvenIfBroken(entry);
        } catch (BadInputException e) {
            return List.of(notEntered(entry, e));
        }
        boolean nothingToCompile =
                loader.names().isRegistered(entry) || bots.get(0).id().startsWith(BotEntry.EXEC);
        Step compiles = nothingToCompile
                ? new Step(Step.Name.COMPILES, Step.Status.SKIPPED, "nothing to compile")
                : Step.ok(Step.Name.COMPILES, "");
        if (bots.get(0).bot().origin().orElse(null) instanceof Origin.Compiled) {
            OldestJava.warnIfTooNew(entry, settings, listener);
        }
        List<String> names = Entrant.namesApart(bots.stream().map(Entrant::bot).toList());
        return IntStream.range(0, bots.size())
                .mapToObj(index -> check(
                        new Entrant(
                                names.get(index),
                                bots.get(index).id(),
                                bots.get(index).bot()),
                        compiles,
                        entry.limits()))
                .toList();
    }

    /** Only the first fault of the entry's bots against the first opponent, which is quick enough for games that are long. */
    public Optional<Fault> firstFault(BotEntry entry) {
        for (Entrant entered : loader.enterEvenIfBroken(entry)) {
            List<Entrant> field = fieldWith(entered);
            for (SeededVariant seeded : seededVariants) {
                Sparring match = new Sparring(seeded, field.get(0), field.get(1), settings.get(GAMES), start);
                Evidence evidence = new Evidence();
                seeded.prepare(
                                match.bot(),
                                declined -> listener.note(
                                        "note: it sits out " + declined.variant() + ", and so loses those games"))
                        .ifPresent(ready -> evidence.add(match, match.play(ready)));
                if (!evidence.faults().isEmpty()) {
                    return Optional.of(describe(evidence.faults().get(0)));
                }
            }
        }
        return Optional.empty();
    }

    private Position start(String text) {
        if (seededVariants.size() > 1) {
            throw new BadInputException("a position belongs to one variant; give --variant once");
        }
        Position position = seededVariants.get(0).rules().parsePosition(text);
        if (position.isOver()) {
            throw new BadInputException("the game is over in " + position.text() + ", so there is no move to ask for");
        }
        return position;
    }

    private static Findings notEntered(BotEntry entry, BadInputException refusal) {
        if (refusal.getCause() instanceof SubmissionException cause) {
            if (cause.kind() == SubmissionException.Kind.COMPILE_ERROR
                    || cause.kind() == SubmissionException.Kind.UNKNOWN_ENCODING) {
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
        Map<SeededVariant, PreparedEntrant> ready = new LinkedHashMap<>();
        for (SeededVariant seeded : seededVariants) {
            seeded.prepare(bot, declined::add).ifPresent(prepared -> ready.put(seeded, prepared));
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
        List<Sparring> matches = ready.keySet().stream()
                .flatMap(seeded -> matches(seeded, field))
                .toList();
        Evidence evidence = new Evidence();
        try (ProgressListener.Task progress =
                listener.progress("Checking", "games", 0, (long) matches.size() * settings.get(GAMES))) {
            for (Sparring match : matches) {
                evidence.add(match, match.play(Objects.requireNonNull(ready.get(match.seeded()))));
                progress.advance(settings.get(GAMES));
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
                faults.isEmpty() ? null : describe(first(faults)),
                start == null ? null : Findings.FirstMove.of(new Trial(seededVariants.get(0), bot).ask(start)));
    }

    private List<Entrant> fieldWith(Entrant bot) {
        Stream<Entrant> opponents =
                OPPONENTS.stream().map(name -> loader.enterBuiltIn(BotEntry.of(name, settings.limits(), "check")));
        return Entrant.distinct(Stream.concat(Stream.of(bot), opponents).toList());
    }

    private Stream<Sparring> matches(SeededVariant seeded, List<Entrant> field) {
        return field.stream()
                .skip(1)
                .filter(opponent ->
                        seeded.prepare(opponent, tooLargeToSolve -> {}).isPresent())
                .map(opponent -> new Sparring(seeded, field.get(0), opponent, settings.get(GAMES), start));
    }

    private @Nullable Fault tryStarting(Entrant bot, SeededVariant seeded) {
        try (Player player = bot.bot().prepare(seeded.rules()).get()) {
            try {
                player.begin(settings.get(SEED) & Seeds.MAX);
                player.end(false, Ending.UNFINISHED);
                return null;
            } catch (Forfeit fault) {
                return new Fault(
                        seeded.name(),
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
            List<GameRecord> again = match.play(match.seeded().prepare(match.bot()));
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
        PreparedEntrant ready = there.seeded().prepare(there.bot());
        return matches(there.seeded(), fieldWith(there.bot()))
                .map(match -> match.from(Objects.requireNonNull(there.start())).play(ready))
                .anyMatch(games -> games.stream().anyMatch(game -> game.moves().isEmpty() && game.ending() == ending));
    }
}
