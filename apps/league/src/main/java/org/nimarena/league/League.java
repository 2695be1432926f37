package org.nimarena.league;

import static org.nimarena.marking.AssignmentKeys.FREEZE;
import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.THREADS;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimarena.files.UserPaths;
import org.nimarena.handout.Handout;
import org.nimarena.league.people.Admission;
import org.nimarena.league.people.Closing;
import org.nimarena.league.people.Enrolments;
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
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.Exam;
import org.nimarena.match.SeededVariant;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.ScoreRules;
import org.nimarena.run.MatchExecutor;
import org.nimarena.run.PlayingTime;
import org.nimarena.run.RunFolder;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.text.BadInputException;

/** A league that is running: its folder, its bots, and the threads that check and rank them. */
public final class League implements AutoCloseable {
    private final RunFolder lock;
    private final LeagueFolder folder;
    private final BotLoader loader;
    private final Assignment whole;
    private final Assignment shown;
    private final Background background;
    private final Scoreboard scoreboard;
    private final VersionBots bots;
    private final Checker checker;
    private final Pairings pairings;
    private final Ranker ranker;
    private final Closing closing;
    private final Enrolments enrolments;
    private final Uploads uploads;
    private final FinalGrading grading;

    private League(
            RunFolder lock,
            LeagueFolder folder,
            BotLoader loader,
            Assignment whole,
            Exam exam,
            Background background,
            MatchExecutor executor,
            Consumer<String> notes,
            Clock clock) {
        this.lock = lock;
        this.folder = folder;
        this.loader = loader;
        this.whole = whole;
        this.shown = whole.withoutHidden();
        this.background = background;
        scoreboard = new Scoreboard(folder.database(), whole.get(FREEZE), clock);
        bots = new VersionBots(folder, loader, whole, HouseBots.enter(whole, loader, folder, clock, notes));
        checker = new Checker(folder, exam, bots, background, whole.get(THREADS));
        pairings = new Pairings(shown.contestSettings(), loader, bots, folder, executor, background.cancellation());
        closing = new Closing(folder.database(), whole.due(), clock);
        enrolments = new Enrolments(folder, closing, background::wake);
        uploads = new Uploads(folder, whole, closing, clock, background::wake);
        grading = new FinalGrading(folder, executor, checker, background, whole.get(SANDBOX));

        ranker = new Ranker(shown, folder, scoreboard, pairings, checker, background.cancellation(), clock);
        background.onEachChange("checks", checker::catchUp);
        background.onEachChange("stops", ranker::stopStaleTurn);
        background.repeat("games", ranker::step);
        background.repeat("grading", grading::step);
    }

    /** Goes on with the league in a folder, or begins one there. Nothing is written until the assignment has been checked.
     * {@code secrets} are further files that no bot may read. */
    public static League open(
            Path data,
            @Nullable Path file,
            List<Path> secrets,
            SettingsBuilder flags,
            MatchExecutor executor,
            Consumer<String> notes,
            Clock clock)
            throws IOException {
        Optional<LeagueSettings.Stored> stored = stored(data);
        Assignment whole = LeagueSettings.settle(stored, file, flags, notes);
        List<Path> hidden = new ArrayList<>(secrets);
        hidden.add(data);
        Optional.ofNullable(file).ifPresent(hidden::add);
        stored.ifPresent(before -> hidden.addAll(before.hidden()));
        List<Closeable> opened = new ArrayList<>();
        try {
            BotLoader loader = whole.settings().openSandboxedLoader(hidden, ProgressListener.notesOnly(notes));
            opened.add(loader::close);
            Background background = new Background(notes, new Cancellation());
            Handout.check(whole, loader);
            Exam exam = new Exam(whole.withoutHidden(), loader, background.cancellation());
            RunFolder lock = LeagueFolder.lock(data);
            opened.add(0, lock);
            LeagueFolder folder = LeagueFolder.open(data);
            opened.add(0, folder::close);
            LeagueFolder.keepPrivate(data);
            LeagueSettings.store(folder, whole, file);
            League league = new League(lock, folder, loader, whole, exam, background, executor, notes, clock);
            opened.clear();
            return league;
        } finally {
            for (Closeable part : opened) {
                part.close();
            }
        }
    }

    private static Optional<LeagueSettings.Stored> stored(Path data) throws IOException {
        if (LeagueFolder.isIn(data)) {
            try (LeagueFolder folder = LeagueFolder.open(data)) {
                return LeagueSettings.Stored.in(folder);
            }
        }
        try {
            RunFolder.checkFree(data);
        } catch (BadInputException taken) {
            throw new BadInputException(UserPaths.shown(data)
                    + " is neither a league's folder nor an empty one; choose another with --data");
        }
        return Optional.empty();
    }

    /** The assignment without its hidden variants. */
    public Assignment assignment() {
        return shown;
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

    public Admission admission() {
        return new Admission(folder.database());
    }

    public Closing closing() {
        return closing;
    }

    public Enrolments enrolments() {
        return enrolments;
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

    public void withdraw(Team team) {
        folder.versions().withdraw(team);
        background.wake();
    }

    /** Anybody may ask for it, so why it can't be made is told to the instructor alone. */
    public void writeHandout(Path zip) throws IOException {
        try {
            Handout.write(zip, whole, ProgressListener.SILENT);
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
        return shown.stakes().leagueRules(shown.settings());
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
        Set<Long> ranked = scoreboard.live().versions();
        Map<Version, Status> statuses = new LinkedHashMap<>();
        boolean newerWaits = false;
        boolean newerPassed = false;
        for (int index = versions.size() - 1; index >= 0; index--) {
            Version version = versions.get(index);
            Status status;
            if (version.withdrawn() || version.state() == Version.State.REJECTED) {
                status = Status.REJECTED;
            } else if (version.state() == Version.State.ACCEPTED) {
                status = newerPassed
                        ? Status.REPLACED
                        : ranked.contains(version.number()) ? Status.RANKED : Status.PLAYING;
                newerPassed = true;
            } else {
                status = newerWaits || newerPassed
                        ? Status.REPLACED
                        : progress(version).isPresent() ? Status.CHECKING : Status.QUEUED;
                newerWaits = true;
            }
            statuses.put(version, status);
        }
        return statuses;
    }

    @Override
    public void close() throws IOException {
        background.close();
        loader.close();
        folder.close();
        lock.close();
    }
}
