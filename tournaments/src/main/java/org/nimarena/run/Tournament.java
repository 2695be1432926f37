package org.nimarena.run;

import static org.nimarena.settings.TournamentKeys.CONFIDENCE;
import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.GAMES;
import static org.nimarena.settings.TournamentKeys.ROUNDS;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.TITLE;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.nimarena.entrants.Entrant;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.Declined;
import org.nimarena.records.Manifest;
import org.nimarena.rounds.Lineup;
import org.nimarena.rounds.Rounds;
import org.nimarena.schedule.Format;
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
    private volatile boolean lostSandbox;
    private volatile boolean overloaded;

    public Tournament(Settings settings, BotLoader loader, Field field, Schedule schedule) {
        this.settings = settings;
        this.loader = loader;
        this.field = field;
        this.schedule = schedule;
    }

    /** Gets every entrant ready for every variant, says who sits which one out, and pairs the rest by the settings' format. */
    public static Tournament of(
            Settings settings, BotLoader loader, List<Entrant> entrants, ProgressListener listener) {
        return of(settings, loader, entrants, List.of(), listener);
    }

    /** The same for a run that goes on, whose schedule must stay as it is though the solver has learned a variant since. */
    public static Tournament of(
            Settings settings,
            BotLoader loader,
            List<Entrant> entrants,
            List<Declined> satOut,
            ProgressListener listener) {
        return of(
                settings,
                Collections.nCopies(settings.get(VARIANTS).size(), BigDecimal.ONE),
                loader,
                entrants,
                satOut,
                listener);
    }

    /** The same, with what a win counts for in a tie of a knockout or a Swiss tournament, by variant. */
    public static Tournament of(
            Settings settings,
            List<BigDecimal> weights,
            BotLoader loader,
            List<Entrant> entrants,
            ProgressListener listener) {
        return of(settings, weights, loader, entrants, List.of(), listener);
    }

    private static Tournament of(
            Settings settings,
            List<BigDecimal> weights,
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
        Schedule schedule = settings.get(FORMAT).isInRounds()
                ? inRounds(settings, weights, field)
                : settings.get(FORMAT).schedule(field.players(), settings.get(GAMES));
        if (schedule.games() == 0 || field.players().stream().allMatch(players -> players.size() < 2)) {
            throw new BadInputException(
                    "no game can be played, because no variant is left with a pairing; change the bots or the variants");
        }
        return new Tournament(settings, loader, field, schedule);
    }

    private static Schedule inRounds(Settings settings, List<BigDecimal> weights, Field field) {
        List<String> bots = field.entrants().stream().map(Entrant::name).toList();
        return new RoundSchedule(
                settings.get(FORMAT) == Format.KNOCKOUT
                        ? Rounds.knockout(bots.size(), settings.get(GAMES), weights)
                        : Rounds.swiss(bots.size(), settings.get(ROUNDS), settings.get(GAMES), weights),
                new Lineup(
                        bots,
                        field.variants().stream().map(SeededVariant::name).toList(),
                        field.players().stream().map(Set::copyOf).toList()));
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
        return SavedSettings.of(settings, TournamentKeys.all(), loader::isRegistered);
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
                List.of(Manifest.BOT_REVISION));
    }

    /** A game that doesn't list its starts is taken to have one if a hundred deals are all the same. */
    public static boolean hasFixedStart(SeededVariant seeded) {
        return IntStream.range(0, 100).mapToObj(seeded::opening).distinct().count() == 1;
    }
}
