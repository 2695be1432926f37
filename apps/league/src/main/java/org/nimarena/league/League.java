package org.nimarena.league;

import static org.nimarena.marking.AssignmentKeys.DUE;
import static org.nimarena.marking.AssignmentKeys.FREEZE;
import static org.nimarena.marking.AssignmentKeys.LATE_UNTIL;
import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.THREADS;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.nimarena.handout.Handout;
import org.nimarena.handout.Materials;
import org.nimarena.league.people.Closing;
import org.nimarena.league.ranking.Background;
import org.nimarena.league.ranking.CheckProgress;
import org.nimarena.league.ranking.Checker;
import org.nimarena.league.ranking.Pairings;
import org.nimarena.league.ranking.RankProgress;
import org.nimarena.league.ranking.Ranker;
import org.nimarena.league.ranking.Scoreboard;
import org.nimarena.league.ranking.Standings;
import org.nimarena.league.ranking.VersionBots;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Version;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentKeys;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.ScoreRules;
import org.nimarena.run.PlayingTime;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;

/** One assignment of a {@link Course} while it runs: its bots, and the threads that check and rank them. */
public final class League {
    private final String name;
    private final LeagueFolder folder;
    private final CheckedAssignment checked;
    private final BotLoader loader;
    private final Background background;
    private final Scoreboard scoreboard;
    private final VersionBots bots;
    private final Checker checker;
    private final Pairings pairings;
    private final Ranker ranker;
    private final Closing closing;
    private final Uploads uploads;
    private final FinalGrading grading;

    /** Only those of its settings change on which no stored mark or game depends. */
    private volatile Assignment whole;

    /** Call it in the transaction that stores the assignment, and {@link #start} it after that. */
    League(LeagueFolder folder, CheckedAssignment checked, Course.Surroundings around, Runnable onUpload) {
        this.name = folder.assignmentName();
        this.folder = folder;
        this.checked = checked;
        loader = checked.loader();
        whole = checked.whole();
        background = checked.background();
        Clock clock = around.clock();
        scoreboard = new Scoreboard(folder, () -> whole.get(FREEZE), clock);
        bots = new VersionBots(folder, loader, whole, HouseBots.enter(whole, loader, folder, clock, around.notes()));
        checker = new Checker(folder, checked.exam(), bots, background, whole.get(THREADS));
        pairings = new Pairings(
                whole.withoutHidden().contestSettings(),
                loader,
                bots,
                folder,
                around.executor(),
                background.cancellation());
        closing = new Closing(folder, () -> whole, clock);
        uploads = new Uploads(folder, () -> whole, closing, clock, () -> {
            background.wake();
            onUpload.run();
        });
        grading = new FinalGrading(folder, around.executor(), checker, background, whole.get(SANDBOX));
        ranker = new Ranker(
                whole.withoutHidden(),
                folder,
                scoreboard,
                pairings,
                checker,
                closing::isOver,
                background.cancellation(),
                clock);
    }

    void start() {
        background.onEachChange("checks", checker::catchUp);
        background.onEachChange("stops", ranker::stopStaleTurn);
        background.repeat("games", ranker::step);
        background.repeat("grading", grading::step);
    }

    public String name() {
        return name;
    }

    public Materials materials() {
        return folder.materials();
    }

    public FinalMarks finalMarks() {
        return new FinalMarks(folder);
    }

    /** The assignment with other times, which are given by their keys as a file would have them. */
    public Assignment withTimes(Map<String, String> times) {
        SettingsBuilder typed = new SettingsBuilder(AssignmentKeys.all());
        times.forEach((key, time) -> typed.set(key, Value.of(time, key)));
        Settings settings = whole.settings()
                .with(DUE, typed.read(DUE))
                .with(LATE_UNTIL, typed.read(LATE_UNTIL))
                .with(FREEZE, typed.read(FREEZE));
        return new Assignment(settings, whole.variants(), false);
    }

    /** Call it in a transaction. */
    void change(Assignment changed) {
        Assignment before = whole;
        folder.database().onRollback(() -> whole = before);
        LeagueSettings.store(folder, changed);
        whole = changed;
        scoreboard.followTheFreezeTime();
    }

    /** Hears that the class, the deadlines or the versions have changed. */
    void wake() {
        background.wake();
    }

    void refreshStandings() {
        ranker.refresh();
    }

    /** Lets go of its bots, if its deadline has passed since it last looked. */
    void restIfOver() {
        if (!ranker.isResting() && closing.isOver()) {
            wake();
        }
    }

    /** The assignment without its hidden variants. */
    public Assignment assignment() {
        return whole.withoutHidden();
    }

    public LeagueFolder folder() {
        return folder;
    }

    public BotLoader loader() {
        return loader;
    }

    public Scoreboard scoreboard() {
        return scoreboard;
    }

    public Checker checker() {
        return checker;
    }

    public VersionBots bots() {
        return bots;
    }

    public Closing closing() {
        return closing;
    }

    public Uploads uploads() {
        return uploads;
    }

    public FinalGrading grading() {
        return grading;
    }

    /** Those that the standings are played on. */
    public List<SeededVariant> variants() {
        return pairings.variants();
    }

    public List<String> troubles() {
        return background.troubles();
    }

    /** Anybody may ask for it, so why it can't be made is told to the instructor alone. */
    public void writeHandout(Path zip) throws IOException {
        try {
            Handout.write(zip, whole, materials(), ProgressListener.SILENT);
        } catch (BadInputException mayNameHiddenVariant) {
            throw new IOException("the handout can't be made: " + mayNameHiddenVariant.getMessage());
        }
    }

    /** Empty unless the version is being checked. */
    public Optional<CheckProgress> progress(Version version) {
        return checker.progress(version);
    }

    /** Empty unless the version is playing for its place. In a freeze it has no provisional rank. */
    public Optional<RankProgress> rankProgress(Version version) {
        return ranker.progress(version).map(progress -> scoreboard.isFrozen() ? progress.withoutRank() : progress);
    }

    /** In words, until all that have passed their checks are placed; empty if they are. */
    public String timeLeft() {
        double seconds = ranker.secondsLeft();
        return seconds > 0 ? PlayingTime.roughly(seconds) : "";
    }

    public ScoreRules scoreRules() {
        return assignment().stakes().leagueRules(whole.settings());
    }

    /** How many teams these standings are behind on. */
    public int pending(Standings standings) {
        List<Version> newest = folder.versions().newest();
        Set<Long> listed = standings.versions();
        Set<Long> behind = new HashSet<>();
        newest.stream()
                .filter(version -> !listed.remove(version.number()))
                .forEach(version -> behind.add(version.team()));
        folder.versions().numbered(listed).forEach(version -> behind.add(version.team()));
        return behind.size();
    }

    /** The status of each of one team's versions, newest first. They are given oldest first. */
    public Map<Version, Status> statuses(List<Version> versions) {
        return statuses(versions, scoreboard.live().versions());
    }

    /** The same, given the versions in the live standings. Late work replaces no timely work. */
    public Map<Version, Status> statuses(List<Version> versions, Set<Long> ranked) {
        Map<Version, Status> statuses = new LinkedHashMap<>();
        Set<Boolean> newerWaits = new HashSet<>();
        Set<Boolean> newerPassed = new HashSet<>();
        for (int index = versions.size() - 1; index >= 0; index--) {
            Version version = versions.get(index);
            Status status;
            if (version.withdrawn() || version.state() == Version.State.REJECTED) {
                status = Status.REJECTED;
            } else if (version.state() == Version.State.ACCEPTED) {
                status = !newerPassed.add(version.late())
                        ? Status.REPLACED
                        : version.late()
                                ? Status.LATE
                                : ranked.contains(version.number()) ? Status.RANKED : Status.PLAYING;
            } else {
                status = !newerWaits.add(version.late()) || newerPassed.contains(version.late())
                        ? Status.REPLACED
                        : progress(version).isPresent() ? Status.CHECKING : Status.QUEUED;
            }
            statuses.put(version, status);
        }
        return statuses;
    }

    void close() {
        checked.close();
    }
}
