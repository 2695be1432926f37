package org.nimarena.league.ranking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.files.UserPaths;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Version;
import org.nimarena.marking.Exam;
import org.nimarena.marking.Mark;
import org.nimarena.marking.MarkedSubmission;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.match.Invigilator;
import org.nimarena.match.Supervision;
import org.nimarena.progress.Cancellation;
import org.nimarena.records.GameRecord;
import org.nimarena.referee.PlayedGame;
import org.nimarena.text.BadInputException;

/** Builds and marks one upload, in its turns, and stores the verdict. */
final class Check implements Supervision {
    private final Version version;
    private final LeagueFolder folder;
    private final Exam exam;
    private final VersionBots bots;
    private final Cancellation cancellation;

    /** Its own, so that a replay waits for no other check's game, which may itself be waiting for a turn. */
    private final Invigilator invigilator;

    private volatile @Nullable CheckProgress progress;

    Check(Version version, LeagueFolder folder, Exam exam, VersionBots bots, Cancellation cancellation) {
        this.version = version;
        this.folder = folder;
        this.exam = exam;
        this.bots = bots;
        this.cancellation = cancellation;
        this.invigilator = new Invigilator(cancellation);
    }

    /** Empty until it has had a turn. */
    Optional<CheckProgress> progress() {
        return Optional.ofNullable(progress);
    }

    /** What is wrong with the machine is thrown, and the upload waits. */
    void run(Turns.Place place) {
        try {
            attempt(place);
        } catch (Turns.Displaced forAWhile) {
            attempt(place);
        }
    }

    private void attempt(Turns.Place place) {
        List<LoadedBot> spare = new ArrayList<>();
        try {
            place.await();
            progress = CheckProgress.BUILDING;
            SubmittedBots submitted = bots.enter(version);
            spare.addAll(submitted.bots());
            MarkedSubmission result = mark(submitted, place);
            cancellation.throwIfRequested();
            if (!(result.bot() instanceof TurnTakingBot marked)) {
                folder.versions().reject(version, withoutPath(result.reason()));
            } else if (!result.madeALegalMove()) {
                folder.versions().reject(version, withoutPath(noLegalMove(result.mark())));
            } else {
                folder.versions().accept(version, withoutPath(result.reason()), result.mark(), marked.id());
                if (bots.adopt(version, marked.bot())) {
                    spare.remove(marked.bot());
                }
            }
        } catch (BadInputException unfit) {
            cancellation.throwIfRequested();
            folder.versions().reject(version, withoutPath(String.valueOf(unfit.getMessage())));
        } finally {
            progress = null;
            spare.forEach(LoadedBot::release);
        }
    }

    @Override
    public PlayedGame play(Supplier<PlayedGame> game) {
        return invigilator.play(game);
    }

    @Override
    public void recorded(GameRecord game) {
        CheckProgress before = progress().orElseThrow();
        progress = before.afterGame(
                before.finding().isEmpty() ? withoutPath(exam.slipIn(game).orElse("")) : before.finding());
    }

    private MarkedSubmission mark(SubmittedBots submitted, Turns.Place place) {
        // Marking a program that doesn't start would start it again for every question.
        if (submitted.bots().stream().noneMatch(bot -> bot.startFault().isEmpty())) {
            return MarkedSubmission.unmarked(submitted);
        }
        progress = new CheckProgress(0, submitted.bots().size() * exam.games(), "");
        return exam.mark(submitted.map(bot -> new TurnTakingBot(bot, place)), this);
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

    private String withoutPath(String reason) {
        return reason.replace(folder.uploads().folderOf(version).toString(), "upload")
                .replace(UserPaths.shown(folder.uploads().folderOf(version)).toString(), "upload");
    }
}
