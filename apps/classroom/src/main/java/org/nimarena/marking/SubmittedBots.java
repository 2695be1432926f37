package org.nimarena.marking;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.files.UserPaths;
import org.nimarena.loading.BotLoader;
import org.nimarena.starter.Starter;
import org.nimarena.submission.Submission;
import org.nimarena.submission.SubmissionException;
import org.nimarena.text.BadInputException;

/**
 * A submission's bots, ready to be marked, or the reason why it has none.
 *
 * @param reason with bots, what else there is to know; may be empty
 * @param entry how a tournament's settings would name it
 */
public record SubmittedBots(
        SubmissionStatus status,
        String reason,
        List<LoadedBot> bots,
        @Nullable BotEntry entry) {
    /** So many of one submission's bots are marked, and the best counts. */
    static final int MOST_BOTS = 10;

    /** The same with another in place of each bot. */
    public SubmittedBots map(UnaryOperator<LoadedBot> standIn) {
        return new SubmittedBots(status, reason, bots.stream().map(standIn).toList(), entry);
    }

    /** The first bot that passes the test. The others are released. */
    public Optional<LoadedBot> keepOnly(Predicate<LoadedBot> test) {
        Optional<LoadedBot> kept = bots.stream().filter(test).findFirst();
        bots.stream().filter(bot -> !kept.equals(Optional.of(bot))).forEach(LoadedBot::release);
        return kept;
    }

    private static SubmittedBots of(List<LoadedBot> bots, BotEntry entry) {
        List<String> notes = new ArrayList<>(bots.get(0).notes());
        if (!bots.get(0).startFault().isEmpty()) {
            notes.add("it fails to start: " + bots.get(0).startFault());
        }
        if (bots.size() > MOST_BOTS) {
            notes.add("only " + MOST_BOTS + " of its bots are marked, and not "
                    + String.join(", ", Entrant.namesApart(bots).subList(MOST_BOTS, bots.size())));
            bots.subList(MOST_BOTS, bots.size()).forEach(LoadedBot::release);
        }
        return new SubmittedBots(
                SubmissionStatus.OK,
                String.join("; ", notes),
                bots.stream().limit(MOST_BOTS).toList(),
                entry);
    }

    public static SubmittedBots refused(SubmissionException refusal) {
        return refused(SubmissionStatus.of(refusal.kind()), refusal.reason());
    }

    private static SubmittedBots refused(SubmissionStatus status, String reason) {
        return new SubmittedBots(status, reason, List.of(), null);
    }

    /** Enters any bot that a command line can name. Files are taken as they would be if they were handed in. */
    public static SubmittedBots enter(BotEntry bot, BotLoader loader, Map<String, String> starters) {
        return loader.names().isRegistered(bot) || bot.isCommand()
                ? of(loader.load(bot), bot)
                : enter(UserPaths.resolve(bot.cwd(), bot.bot()), loader, bot.limits(), starters);
    }

    /** Enters what a student handed in. Whatever is wrong with it becomes its status; what is wrong with this machine is thrown. */
    public static SubmittedBots enter(Path files, BotLoader loader, BotLimits limits) {
        return enter(files, loader, limits, Map.of());
    }

    /** The same, where the instructor gave out starters of their own, whose texts are by their names. */
    public static SubmittedBots enter(Path files, BotLoader loader, BotLimits limits, Map<String, String> starters) {
        return enter(
                files,
                loader,
                limits,
                submission -> Starter.isUntouched(submission) || Starter.isAmong(submission, starters));
    }

    /** The same for a trial, in which an unchanged starter may play. */
    public static SubmittedBots enterDraft(Path files, BotLoader loader, BotLimits limits) {
        return enter(files, loader, limits, submission -> false);
    }

    private static SubmittedBots enter(
            Path files, BotLoader loader, BotLimits limits, Predicate<Submission> isStarter) {
        Path path = files.toAbsolutePath();
        // As its own "folder", a lone script sees nothing beside it, even without a sandbox.
        BotEntry entry = new BotEntry(
                "", path.toString(), List.of(), path.resolveSibling(""), path, List.of(), limits, files.toString());
        try {
            return isStarter.test(Submission.read(files))
                    ? refused(SubmissionStatus.STARTER, "it is the starter, unchanged")
                    : of(loader.load(entry), entry);
        } catch (SubmissionException refusal) {
            return refused(refusal);
        } catch (BadInputException | UncheckedIOException | CancellationException notTheStudents) {
            throw notTheStudents;
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            return refused(SubmissionStatus.UNREADABLE, "reading it failed with " + e);
        }
    }
}
