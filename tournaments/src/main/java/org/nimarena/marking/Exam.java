package org.nimarena.marking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Variant;
import org.nimarena.config.BotEntry;
import org.nimarena.config.Settings;
import org.nimarena.config.Value;
import org.nimarena.entrants.Contender;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.UniqueNames;
import org.nimarena.entrants.Venue;
import org.nimarena.marks.Mark;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.run.Terms;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** An assignment's questions and games, the same for every bot. Any number of threads may mark bots with it. */
public final class Exam {
    private final Assignment assignment;
    private final Venue venue;
    private final Invigilator invigilator;
    private final List<Paper> papers = new ArrayList<>();
    private final Entrant quiz;
    private final List<Entrant> opponents;

    /**
     * Draws the positions from the assignment's seed.
     *
     * @throws BadInputException if a variant can't be marked, or an opponent won't play it
     */
    public Exam(Assignment assignment, Venue venue, BooleanSupplier stopRequested) {
        this.assignment = assignment;
        this.venue = venue;
        this.invigilator = new Invigilator(stopRequested);
        this.quiz = new Entrant(
                Script.QUIZ,
                Script.QUIZ,
                opponent(Value.of("random", "the quiz")).contender());
        this.opponents = Entrant.distinct(
                assignment.opponents().stream().map(this::opponent).toList());
        UniqueNames names = new UniqueNames();
        for (Value typed : assignment.settings().variants()) {
            Variant variant = typed.read(venue.catalog()::variant);
            Paper paper = typed.read(text ->
                    Paper.draw(names.claim(text), variant, venue.catalog().solution(variant), assignment));
            opponents.forEach(opponent -> refuseIfDeclined(paper, opponent));
            papers.add(paper);
        }
    }

    private Entrant opponent(Value text) {
        BotEntry entry = BotEntry.of(text, assignment.settings().limits());
        if (!venue.isRegistered(entry)) {
            throw new BadInputException(
                    text.place(),
                    Words.unknown(
                            "built-in bot",
                            entry.bot().split(":", 2)[0],
                            venue.catalog().bots().keySet()));
        }
        return venue.enter(entry).get(0);
    }

    private static void refuseIfDeclined(Paper paper, Entrant opponent) {
        try {
            paper.board().prepare(opponent);
        } catch (DeclinedException declined) {
            throw new BadInputException("the opponent " + opponent.name() + " does not play " + paper.name() + ": "
                    + declined.getMessage());
        }
    }

    /**
     * Marks a submission, by the best of its bots.
     *
     * @throws CancellationException if a stop was asked for
     */
    public Result mark(Candidate candidate) {
        return mark(candidate, List.of(), script -> {});
    }

    /** The same, but without playing if one of the saved scripts is this submission's. The script that counts is passed on. */
    public Result mark(Candidate candidate, List<Script> saved, Consumer<Script> counted) {
        for (Script script : saved) {
            for (Contender bot : candidate.bots()) {
                if (bot.id().equals(script.bot()) && bot.hash().equals(script.hash())) {
                    counted.accept(script);
                    return result(candidate, bot, script, true);
                }
            }
        }
        List<Script> scripts = candidate.bots().stream().map(this::sit).toList();
        Optional<Script> best = scripts.stream()
                .max(Comparator.comparingDouble(script -> mark(script).total()));
        best.ifPresent(counted);
        return best.map(script -> result(candidate, candidate.bots().get(scripts.indexOf(script)), script, false))
                .orElseGet(() -> Result.unmarked(candidate));
    }

    private Script sit(Contender bot) {
        List<GameRecord> games = new ArrayList<>();
        Map<String, String> declined = new HashMap<>();
        for (Paper paper : papers) {
            try {
                new Sitting(paper, bot.prepare(paper.board().variant()), invigilator, games).sit(quiz, opponents);
            } catch (DeclinedException e) {
                declined.put(paper.name(), String.valueOf(e.getMessage()));
            }
        }
        return new Script(bot.id(), bot.hash(), games, declined);
    }

    private Mark mark(Script script) {
        return new Mark(IntStream.range(0, papers.size())
                .mapToObj(variant ->
                        new Scoring(papers.get(variant), script).section(part -> assignment.possible(variant, part)))
                .toList());
    }

    private Result result(Candidate candidate, Contender bot, Script script, boolean reused) {
        if (script.games().isEmpty()) {
            return new Result(
                    Status.DECLINED, "it plays none of the assignment's variants", mark(script), null, 0, reused);
        }
        String several = candidate.bots().size() == 1
                ? ""
                : "of the bots "
                        + candidate.bots().stream().map(Contender::name).collect(Collectors.joining(", "))
                        + ", the best counts: " + bot.name();
        return new Result(Status.OK, several, mark(script), bot, script.microsPerGame(), reused);
    }

    /** What {@code tournament.json} says of a script's games. Its settings are all that those games depend on. */
    Manifest manifest(Script script) {
        Terms terms = terms();
        Map<String, Object> saved = new LinkedHashMap<>(terms.settings());
        saved.put("bot", script.bot());
        List<Manifest.Entrant> entrants =
                new ArrayList<>(List.of(new Manifest.Entrant(Script.STUDENT, Script.STUDENT, script.hash())));
        Stream.concat(Stream.of(quiz), opponents.stream())
                .forEach(bot -> entrants.add(new Manifest.Entrant(bot.name(), bot.id(), "")));
        List<Manifest.Variant> variants = papers.stream()
                .map(paper -> new Manifest.Variant(
                        paper.name(),
                        paper.board().variant().text(),
                        false,
                        Stream.ofNullable(script.declined().get(paper.name()))
                                .map(reason -> new Manifest.Declined(Script.STUDENT, reason))
                                .toList()))
                .toList();
        Settings settings = assignment.settings();
        return new Manifest(
                Manifest.FORMAT_VERSION,
                settings.title(),
                settings.seed(),
                settings.confidence(),
                script.games().size(),
                terms.isolation(),
                terms.pluginHash(),
                List.of(),
                saved,
                entrants,
                variants);
    }

    /** Under other terms, a bot has to be marked again. Points and weights are not among them. */
    Terms terms() {
        Map<String, Object> terms = assignment.saved();
        terms.keySet()
                .retainAll(Set.of(
                        "seed", "move-time", "start-time", "memory", "move-limit", "positions", "starts", "opponents"));
        terms.put("variants", papers.stream().map(Paper::name).toList());
        return new Terms(terms, venue.catalog().pluginHash(), venue.outside().isolation());
    }
}
