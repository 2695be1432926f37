package org.nimarena.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.nimarena.api.DeclinedException;
import org.nimarena.config.SavedSettings;
import org.nimarena.config.Settings;
import org.nimarena.console.Feedback;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.Venue;
import org.nimarena.match.Board;
import org.nimarena.match.Competitor;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.schedule.Match;
import org.nimarena.schedule.Schedule;
import org.nimarena.text.BadInputException;

/** A field that is ready to play its schedule, from any number of threads. */
public final class Tournament {
    private final Settings settings;
    private final Venue venue;
    private final List<Entrant> entrants;
    private final List<Stage> stages;
    private final Schedule schedule;
    private volatile boolean lostSandbox;

    /** One variant, with the entrants that play it by their index, and those that don't. */
    private record Stage(Board board, Map<Integer, Competitor> competitors, List<Manifest.Declined> declined) {
        Competitor competitor(int entrant) {
            return Objects.requireNonNull(competitors.get(entrant));
        }
    }

    /** Gets every entrant ready for every variant, and says who sits which one out. */
    public Tournament(Settings settings, Venue venue, List<Entrant> entrants, Feedback feedback) {
        this.settings = settings;
        this.venue = venue;
        this.entrants = entrants;
        List<Board> boards = Board.allOf(settings, venue.catalog());
        if (entrants.size() < 2) {
            throw new BadInputException("a tournament needs at least two entrants; add another, such as --bot random");
        }
        this.stages =
                boards.stream().map(board -> stage(board, entrants, feedback)).toList();
        this.schedule = new Schedule(
                settings.format(),
                stages.stream()
                        .map(stage -> List.copyOf(stage.competitors.keySet()))
                        .toList(),
                settings.games());
        if (schedule.games() == 0) {
            throw new BadInputException(
                    "no game can be played, because no variant is left with a pairing; change the bots or the variants");
        }
    }

    private static Stage stage(Board board, List<Entrant> entrants, Feedback feedback) {
        Stage stage = new Stage(board, new TreeMap<>(), new ArrayList<>());
        for (int index = 0; index < entrants.size(); index++) {
            Entrant entrant = entrants.get(index);
            try {
                stage.competitors.put(index, board.prepare(entrant));
            } catch (DeclinedException declined) {
                String reason = String.valueOf(declined.getMessage());
                stage.declined.add(new Manifest.Declined(entrant.name(), reason));
                feedback.note("note: " + entrant.name() + " sits out " + board.name() + ": " + reason);
            }
        }
        return stage;
    }

    public Settings settings() {
        return settings;
    }

    public Venue venue() {
        return venue;
    }

    public List<Entrant> entrants() {
        return entrants;
    }

    public Schedule schedule() {
        return schedule;
    }

    public List<GameRecord> play(Match match) {
        Stage stage = stages.get(match.variant());
        return stage.board.playPairs(
                stage.competitor(match.one()),
                stage.competitor(match.other()),
                match.firstOpening(),
                match.openings(),
                match.firstId());
    }

    /** Hears a game of the match that was played elsewhere or earlier, so that it counts towards retirement. */
    public void recall(Match match, GameRecord game) {
        Stage stage = stages.get(match.variant());
        stage.competitor(match.one()).note(game);
        stage.competitor(match.other()).note(game);
    }

    /** An entrant as it plays a variant, both by their indexes; empty if it sits that one out. */
    public Optional<Competitor> competitor(int variant, int entrant) {
        return Optional.ofNullable(stages.get(variant).competitors.get(entrant));
    }

    /** Hears that outside bots played elsewhere without a sandbox. Say so before handing those games in. */
    public void loseSandbox() {
        lostSandbox = true;
    }

    boolean hasLostSandbox() {
        return lostSandbox;
    }

    /** The settings as the run stores them. */
    public Map<String, Object> savedSettings() {
        return SavedSettings.of(settings, venue::isRegistered);
    }

    /** What {@code tournament.json} says of this tournament, given the command that repeats it. */
    public Manifest manifest(List<String> command) {
        return new Manifest(
                Manifest.FORMAT_VERSION,
                settings.title(),
                settings.seed(),
                settings.confidence(),
                schedule.games(),
                venue.outside().isolation(),
                venue.catalog().pluginHash(),
                command,
                savedSettings(),
                entrants.stream()
                        .map(entrant -> new Manifest.Entrant(
                                entrant.name(),
                                entrant.id(),
                                entrant.contender().hash()))
                        .toList(),
                stages.stream()
                        .map(stage -> new Manifest.Variant(
                                stage.board.name(),
                                stage.board.variant().text(),
                                hasFixedStart(stage.board),
                                stage.declined))
                        .toList());
    }

    /** A game that doesn't list its starts is taken to have one if a hundred deals are all the same. */
    private static boolean hasFixedStart(Board board) {
        return IntStream.range(0, 100).mapToObj(board::opening).distinct().count() == 1;
    }
}
