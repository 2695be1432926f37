package org.nimarena.run;

import static org.nimarena.settings.TournamentKeys.CONFIDENCE;
import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.ROUNDS;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.TITLE;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.nimarena.entrants.Entrant;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.Declined;
import org.nimarena.records.Manifest;
import org.nimarena.records.ScoreRules;
import org.nimarena.rounds.Lineup;
import org.nimarena.rounds.Rounds;
import org.nimarena.schedule.Format;
import org.nimarena.schedule.LadderSchedule;
import org.nimarena.schedule.RoundSchedule;
import org.nimarena.schedule.Schedule;
import org.nimarena.settings.SavedSettings;
import org.nimarena.settings.Settings;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.text.BadInputException;

/** A field that is ready to play its schedule, from any number of threads. */
public final class Tournament {
    private final Settings settings;
    private final BotLoader loader;
    private final Field field;
    private final Schedule schedule;
    private final ScoreRules scoring;
    private volatile boolean lostSandbox;
    private volatile boolean overloaded;

    /** One that is not ranked by score. */
    public Tournament(Settings settings, BotLoader loader, Field field, Schedule schedule) {
        this(settings, loader, field, schedule, ScoreRules.NONE);
    }

    private Tournament(Settings settings, BotLoader loader, Field field, Schedule schedule, ScoreRules scoring) {
        this.settings = settings;
        this.loader = loader;
        this.field = field;
        this.schedule = schedule;
        this.scoring = scoring;
    }

    /** Gets every entrant ready for every variant, says who sits which one out, and pairs the rest by the settings' format. */
    public static Tournament of(
            Settings settings, BotLoader loader, List<Entrant> entrants, ProgressListener listener) {
        return of(settings, Stakes.even(settings), loader, entrants, List.of(), listener);
    }

    /** Those who sat a variant out in a run that goes on do so still, even if the solver has learned it since. */
    public static Tournament of(
            Settings settings,
            Stakes stakes,
            BotLoader loader,
            List<Entrant> entrants,
            List<Declined> satOut,
            ProgressListener listener) {
        Field field = new Field(SeededVariant.allOf(settings, loader.catalog()));
        if (entrants.size() < 2) {
            throw new BadInputException("a tournament needs at least two entrants; add another, such as --bot random");
        }
        entrants.forEach(entrant -> field.add(entrant, satOut));
        field.variants()
                .forEach(variant ->
                        field.declined(variant).forEach(declined -> listener.note("note: " + declined.sentence())));
        ScoreRules scoring = stakes.rules(settings, entrants.size());
        Schedule schedule = schedule(settings, stakes, scoring, field);
        if (schedule.games() == 0 || field.players().stream().allMatch(players -> players.size() < 2)) {
            throw new BadInputException(
                    "no game can be played, because no variant is left with a pairing; change the bots or the variants");
        }
        return new Tournament(settings, loader, field, schedule, scoring);
    }

    private static Schedule schedule(Settings settings, Stakes stakes, ScoreRules scoring, Field field) {
        Lineup lineup = field.lineup();
        int bots = lineup.bots().size();
        int games = settings.get(GAMES);
        return switch (settings.get(FORMAT)) {
            case ROUND_ROBIN, GAUNTLET -> settings.get(FORMAT).schedule(field.players(), games);
            case KNOCKOUT -> new RoundSchedule(Rounds.knockout(bots, games, stakes.weights()), lineup);
            case SWISS -> new RoundSchedule(Rounds.swiss(bots, settings.get(ROUNDS), games, stakes.weights()), lineup);
            case LADDER ->
                scoring.ladder()
                        ? new LadderSchedule(scoring, lineup, settings.get(SEED))
                        : Format.ROUND_ROBIN.schedule(field.players(), games);
        };
    }

    public Settings settings() {
        return settings;
    }

    public BotLoader loader() {
        return loader;
    }

    public Field field() {
        return field;
    }

    public Schedule schedule() {
        return schedule;
    }

    /** Hears that outside bots played elsewhere without a sandbox. Say so before handing those games in. */
    public void loseSandbox() {
        lostSandbox = true;
    }

    /** Hears that a game was lost on time under overload. Say so before handing it in. */
    void noteOverload() {
        overloaded = true;
    }

    boolean wasOverloaded() {
        return overloaded;
    }

    boolean hasLostSandbox() {
        return lostSandbox;
    }

    /** The settings as the run stores them. */
    public Map<String, Object> savedSettings() {
        return SavedSettings.of(settings, TournamentKeys.all(), loader.names()::isRegistered);
    }

    /** What {@code tournament.json} says of this tournament, given the command that repeats it. */
    public Manifest manifest(List<String> command) {
        return new Manifest(
                Manifest.FORMAT_VERSION,
                settings.get(TITLE),
                settings.get(SEED),
                settings.get(CONFIDENCE),
                schedule.games(),
                loader.isolation(),
                false,
                loader.catalog().pluginHash(),
                command,
                savedSettings(),
                field.entrants().stream()
                        .map(entrant -> new Manifest.Entrant(
                                entrant.name(), entrant.id(), entrant.bot().hash()))
                        .toList(),
                field.variants().stream()
                        .map(seeded -> Manifest.Variant.of(
                                seeded.name(), seeded.rules(), hasFixedStart(seeded), field.declined(seeded)))
                        .toList(),
                schedule.tieRules(),
                scoring,
                List.of(Manifest.BOT_REVISION));
    }

    /** A game that doesn't list its starts is taken to have one if a hundred deals are all the same. */
    public static boolean hasFixedStart(SeededVariant seeded) {
        return IntStream.range(0, 100).mapToObj(seeded::opening).distinct().count() == 1;
    }
}
