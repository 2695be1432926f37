package org.nimarena.league.ranking;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.files.UserPaths;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Version;
import org.nimarena.marking.Exam;
import org.nimarena.marking.Mark;
import org.nimarena.marking.MarkedSubmission;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.text.BadInputException;

/** Builds and marks uploads, oldest first and one of a team at a time. Any number of threads may take its steps. */
public final class Checker {
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final LeagueFolder folder;
    private final Exam exam;
    private final VersionBots bots;
    private final Background background;

    /** The number of the version that is being checked, by its team's. */
    private final Map<Long, Long> underWay = new ConcurrentHashMap<>();

    /** How often a version's check has broken off. It then goes last, so that it holds up no other. */
    private final Map<Long, Integer> failures = new ConcurrentHashMap<>();

    public Checker(LeagueFolder folder, Exam exam, VersionBots bots, Background background) {
        this.folder = folder;
        this.exam = exam;
        this.bots = bots;
        this.background = background;
    }

    public boolean isChecking(Version version) {
        return underWay.containsValue(version.number());
    }

    int underWay() {
        return underWay.size();
    }

    /** Checks the next upload, and says whether there was one. */
    public boolean step() {
        return step(folder.versions()::newest);
    }

    /** Returns once it is known of every team which version counts. */
    public void decideAll() {
        while (!folder.versions().undecided().isEmpty()) {
            background.cancellation().throwIfRequested();
            if (!step(folder.versions()::undecided)) {
                LockSupport.parkNanos(PAUSE.toNanos()); // Other threads have the rest.
            }
        }
    }

    private boolean step(Supplier<List<Version>> queue) {
        Optional<Version> next = claim(queue);
        next.ifPresent(version -> {
            try {
                failures.merge(version.number(), 1, Integer::sum);
                check(version);
                failures.remove(version.number());
            } finally {
                underWay.remove(version.team());
                background.wake();
            }
        });
        return next.isPresent();
    }

    private synchronized Optional<Version> claim(Supplier<List<Version>> queue) {
        Set<Long> busy = Set.copyOf(underWay.keySet()); // First, or a check that ends now would be made again.
        Optional<Version> next = queue.get().stream()
                .filter(version -> version.state() == Version.State.UNCHECKED && !busy.contains(version.team()))
                .min(Comparator.comparingInt(version -> failures.getOrDefault(version.number(), 0)));
        next.ifPresent(version -> underWay.put(version.team(), version.number()));
        return next;
    }

    /** What is wrong with the machine is thrown, and the upload waits. */
    private void check(Version version) {
        List<LoadedBot> spare = new ArrayList<>();
        try {
            SubmittedBots submitted = bots.enter(version);
            spare.addAll(submitted.bots());
            // Marking a program that doesn't start would start it again for every question.
            boolean starts =
                    submitted.bots().stream().anyMatch(bot -> bot.startFault().isEmpty());
            MarkedSubmission result = starts ? exam.mark(submitted) : MarkedSubmission.unmarked(submitted);
            background.cancellation().throwIfRequested();
            LoadedBot bot = result.bot();
            if (bot == null) {
                folder.versions().reject(version, withoutPath(result.reason(), version));
            } else if (!result.madeALegalMove()) {
                folder.versions().reject(version, withoutPath(noLegalMove(result.mark()), version));
            } else {
                folder.versions().accept(version, withoutPath(result.reason(), version), result.mark(), bot.id());
                spare.remove(bot);
                bots.keep(version, bot);
            }
        } catch (BadInputException unfit) {
            background.cancellation().throwIfRequested();
            folder.versions().reject(version, withoutPath(String.valueOf(unfit.getMessage()), version));
        } finally {
            spare.forEach(LoadedBot::release);
        }
    }

    private static String noLegalMove(Mark mark) {
        return mark.variants().stream()
                .flatMap(section -> section.faults().stream())
                .findFirst()
                .map(fault -> String.join(
                                "\n",
                                "it made no legal move. In " + fault.position() + ", " + fault.reason(),
                                fault.trace(),
                                fault.log())
                        .strip())
                .orElse("it made no legal move");
    }

    private String withoutPath(String reason, Version version) {
        return reason.replace(folder.folderOf(version).toString(), "upload")
                .replace(UserPaths.shown(folder.folderOf(version)).toString(), "upload");
    }
}
