package org.nimarena.marking;

import static org.nimarena.marking.AssignmentKeys.OPPONENTS;
import static org.nimarena.settings.TournamentKeys.CONFIDENCE;
import static org.nimarena.settings.TournamentKeys.RANDOMNESS;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.TITLE;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.judge.Mistake;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.Invigilator;
import org.nimarena.match.Supervision;
import org.nimarena.progress.Cancellation;
import org.nimarena.quiz.Quiz;
import org.nimarena.records.Declined;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.records.Verdict;
import org.nimarena.run.Terms;
import org.nimarena.settings.BotEntries;
import org.nimarena.settings.Settings;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;
import org.nimarena.text.UniqueNames;

/** An assignment's questions and games, the same for every bot. Any number of threads may mark bots with it. */
public final class Exam {
    private final Assignment assignment;
    private final BotLoader loader;
    private final Invigilator invigilator;
    private final List<ExamPositions> variants = new ArrayList<>();

    private final List<Entrant> opponents;

    /**
     * Draws the positions from the assignment's seed.
     *
     * @throws BadInputException if a variant can't be marked, or an opponent won't play it
     */
    public Exam(Assignment assignment, BotLoader loader, Cancellation cancellation) {
        this.assignment = assignment;
        this.loader = loader;
        this.invigilator = new Invigilator(cancellation);

        this.opponents = opponents(assignment, loader);
        UniqueNames names = new UniqueNames();
        for (Value typed : assignment.get(VARIANTS)) {
            Variant variant = typed.read(loader.catalog()::variant);
            ExamPositions positions = typed.read(text -> ExamPositions.draw(
                    names.claim(text),
                    loader.catalog().game(text),
                    variant,
                    loader.catalog().solution(variant),
                    assignment));
            opponents.forEach(opponent -> refuseIfUnfit(positions, opponent));
            variants.add(positions);
        }
    }

    private static List<Entrant> opponents(Assignment assignment, BotLoader loader) {
        boolean defaults = assignment.hasDefaultOpponents();
        return Entrant.distinct(assignment.get(OPPONENTS).stream()
                .map(text -> BotEntries.read(text, assignment.settings().limits()))
                .map(entry -> defaults ? loader.enterBuiltIn(entry) : loader.enterByName(entry))
                .toList());
    }

    private static void refuseIfUnfit(ExamPositions positions, Entrant opponent) {
        if (opponent.name().equals(ExamRecord.STUDENT)) {
            throw new BadInputException("an opponent can't be called '" + ExamRecord.STUDENT
                    + "', which is the name of the bot that is marked");
        }
        positions.seeded().prepare(opponent, declined -> {
            throw new BadInputException("the opponent " + declined.bot() + " does not play " + declined.variant() + ": "
                    + declined.reason());
        });
    }

    /**
     * Marks a submission, by the best of its bots.
     *
     * @throws CancellationException if a stop was asked for
     */
    public MarkedSubmission mark(SubmittedBots submitted) {
        return mark(submitted, List.of(), record -> {});
    }

    /** The same, but without playing if one of the saved records is this submission's. The record that counts is passed on. */
    public MarkedSubmission mark(SubmittedBots submitted, List<ExamRecord> saved, Consumer<ExamRecord> counted) {
        for (ExamRecord record : saved) {
            for (LoadedBot bot : submitted.bots()) {
                if (bot.id().equals(record.bot()) && bot.hash().equals(record.hash())) {
                    counted.accept(record);
                    return result(submitted, bot, record, true);
                }
            }
        }
        return mark(submitted, invigilator, counted);
    }

    /** The same, under the caller's own supervision. */
    public MarkedSubmission mark(SubmittedBots submitted, Supervision supervision) {
        return mark(submitted, supervision, record -> {});
    }

    /** How many questions and games there are for a bot that declines nothing. */
    public int games() {
        return variants.stream()
                .mapToInt(positions -> ExamGames.count(positions, opponents))
                .sum();
    }

    /** In a sentence, the marked bot's first mistake in one of this exam's games, or else its fault there. */
    public Optional<String> slipIn(GameRecord game) {
        return variants.stream()
                .filter(positions -> positions.name().equals(game.variant()))
                .flatMap(positions -> Mistake.allBy(
                        ExamRecord.STUDENT, game, positions.seeded().rules())
                        .stream())
                .map(MarkText::mistake)
                .findFirst()
                .or(() -> Optional.ofNullable(game.fault())
                        .filter(fault -> ExamRecord.isFault(game))
                        .map(fault -> MarkText.fault(game, fault)));
    }

    private MarkedSubmission mark(SubmittedBots submitted, Supervision supervision, Consumer<ExamRecord> counted) {
        List<ExamRecord> records =
                submitted.bots().stream().map(bot -> play(bot, supervision)).toList();
        Optional<ExamRecord> best = records.stream()
                .max(Comparator.comparingDouble(record -> mark(record).total()));
        best.ifPresent(counted);
        return best.map(record -> result(submitted, submitted.bots().get(records.indexOf(record)), record, false))
                .orElseGet(() -> MarkedSubmission.unmarked(submitted));
    }

    private ExamRecord play(LoadedBot bot, Supervision supervision) {
        List<GameRecord> games = new ArrayList<>();
        List<Declined> declined = new ArrayList<>();
        for (ExamPositions positions : variants) {
            positions.seeded().prepare(new Entrant(ExamRecord.STUDENT, ExamRecord.STUDENT, bot), declined::add).stream()
                    .flatMap(student -> ExamGames.play(student, positions, opponents, supervision).stream())
                    .forEachOrdered(
                            game -> games.add(GameCopies.of(game, games.size() + 1L, game.variant(), name -> name)));
        }
        return new ExamRecord(bot.id(), bot.hash(), games, declined);
    }

    /** Asks a bot the questions alone. */
    public List<WrongAnswer> wrongAnswers(LoadedBot bot) {
        Entrant student = new Entrant(ExamRecord.STUDENT, ExamRecord.STUDENT, bot);
        return wrongAnswers(variants.stream()
                .flatMap(positions -> positions.seeded().prepare(student, declined -> {}).stream()
                        .flatMap(prepared -> positions.quiz().ask(prepared, invigilator).stream()))
                .map(answer -> answer.game())
                .toList());
    }

    /** A variant's games begin with its questions. */
    private List<WrongAnswer> wrongAnswers(List<GameRecord> games) {
        List<WrongAnswer> answers = new ArrayList<>();
        for (ExamPositions positions : variants) {
            games.stream()
                    .filter(game -> game.variant().equals(positions.name()))
                    .limit(positions.quiz().questions().size())
                    .filter(game -> !game.moves().isEmpty() && game.verdict(0) == Verdict.MISSED)
                    .forEachOrdered(game -> {
                        Position position = positions.seeded().rules().parsePosition(game.start());
                        answers.add(new WrongAnswer(
                                positions.name(),
                                position,
                                position.parseMove(game.moves().get(0))));
                    });
        }
        return answers;
    }

    private Mark mark(ExamRecord record) {
        return new Mark(IntStream.range(0, variants.size())
                .mapToObj(variant ->
                        new Scoring(variants.get(variant), record).section(part -> assignment.possible(variant, part)))
                .toList());
    }

    private MarkedSubmission result(SubmittedBots submitted, LoadedBot bot, ExamRecord record, boolean reused) {
        if (record.games().isEmpty()) {
            return new MarkedSubmission(
                    SubmissionStatus.DECLINED,
                    "it plays none of the assignment's variants",
                    mark(record),
                    null,
                    0,
                    reused,
                    false,
                    List.of());
        }
        List<String> notes = new ArrayList<>();
        if (submitted.bots().size() > 1) {
            List<String> names = Entrant.namesApart(submitted.bots());
            notes.add("of the bots " + String.join(", ", names) + ", the best counts: "
                    + names.get(submitted.bots().indexOf(bot)));
        }
        if (!submitted.reason().isEmpty()) {
            notes.add(submitted.reason());
        }
        return new MarkedSubmission(
                SubmissionStatus.OK,
                String.join("; ", notes),
                mark(record),
                bot,
                record.microsPerGame(),
                reused,
                record.hasALegalMove(),
                wrongAnswers(record.games()));
    }

    /** What {@code tournament.json} says of a record's games. Its settings are all that those games depend on. */
    Manifest manifest(ExamRecord record) {
        Terms terms = terms();
        Map<String, Object> saved = terms.saved();
        saved.put("bot", record.bot());
        List<Manifest.Entrant> entrants =
                new ArrayList<>(List.of(new Manifest.Entrant(ExamRecord.STUDENT, ExamRecord.STUDENT, record.hash())));
        entrants.add(new Manifest.Entrant(Quiz.NOBODY_NAME, Quiz.NOBODY_NAME, ""));
        opponents.forEach(bot -> entrants.add(new Manifest.Entrant(bot.name(), bot.id(), "")));
        List<Manifest.Variant> played = variants.stream()
                .map(positions -> Manifest.Variant.of(
                        positions.name(),
                        positions.seeded().rules(),
                        false,
                        record.declined().stream()
                                .filter(each -> each.variant().equals(positions.name()))
                                .toList()))
                .toList();
        Settings settings = assignment.settings();
        return new Manifest(
                Manifest.FORMAT_VERSION,
                settings.get(TITLE),
                settings.get(SEED),
                settings.get(CONFIDENCE),
                record.games().size(),
                terms.isolation(),
                false,
                terms.pluginHash(),
                List.of(),
                saved,
                entrants,
                played);
    }

    /** Under other terms, a bot has to be marked again. Points, weights and the contest's randomness are not among them. */
    Terms terms() {
        return Terms.of(
                        AssignmentKeys.all().stream()
                                .filter(setting -> !setting.equals(RANDOMNESS))
                                .toList(),
                        assignment.saved(),
                        loader.catalog().pluginHash(),
                        loader.isolation())
                .and(VARIANTS, variants.stream().map(ExamPositions::name).toList());
    }
}
