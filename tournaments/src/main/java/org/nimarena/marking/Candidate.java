package org.nimarena.marking;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.nimarena.config.BotEntry;
import org.nimarena.config.BotLimits;
import org.nimarena.config.UserPaths;
import org.nimarena.entrants.Contender;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.Origin;
import org.nimarena.entrants.Venue;
import org.nimarena.starter.Starter;
import org.nimarena.submission.Scripts;
import org.nimarena.submission.Submission;
import org.nimarena.submission.SubmissionException;
import org.nimarena.text.BadInputException;

/**
 * A submission's bots, ready to be marked, or the reason why it has none.
 *
 * @param entry how a tournament's settings would name it
 */
public record Candidate(
        Status status,
        String reason,
        List<Contender> bots,
        @Nullable BotEntry entry) {
    /** So many of one submission's bots are marked, and the best counts. */
    static final int MOST_BOTS = 4;

    private static Candidate of(List<Contender> bots, BotEntry entry) {
        String note = bots.get(0).origin().orElse(null) instanceof Origin.Command program
                        && !program.startFault().isEmpty()
                ? "it fails to start: " + program.startFault()
                : "";
        return new Candidate(Status.OK, note, bots.stream().limit(MOST_BOTS).toList(), entry);
    }

    public static Candidate refused(SubmissionException refusal) {
        return refused(Status.of(refusal.kind()), refusal.reason());
    }

    private static Candidate refused(Status status, String reason) {
        return new Candidate(status, reason, List.of(), null);
    }

    /** Enters any bot that a command line can name. Files are taken as they would be if they were handed in. */
    public static Candidate enter(BotEntry bot, Path workshop, Venue venue) {
        boolean files = !venue.isRegistered(bot) && !bot.isCommand();
        return files
                ? enter(UserPaths.resolve(bot.cwd(), bot.bot()), workshop, venue, bot.limits())
                : of(venue.enter(bot).stream().map(Entrant::contender).toList(), bot);
    }

    /**
     * Enters what a student handed in. Whatever is wrong with it becomes its status.
     *
     * @param workshop a folder of its own, into which a Python or JavaScript bot is unpacked to run
     */
    public static Candidate enter(Path files, Path workshop, Venue venue, BotLimits limits) {
        try {
            Submission submission = Submission.read(files);
            if (Starter.isUntouched(submission)) {
                return refused(Status.STARTER, "it is the starter, unchanged");
            }
            List<String> command = Scripts.command(submission);
            if (command.isEmpty()) {
                Path folder = files.toAbsolutePath().resolveSibling("");
                return of(
                        venue.outside().java(submission, List.of(), limits),
                        new BotEntry(
                                "",
                                files.toAbsolutePath().toString(),
                                List.of(),
                                folder,
                                null,
                                List.of(),
                                limits,
                                submission.place()));
            }
            submission.writeTo(workshop);
            return of(
                    List.of(venue.outside().command(command, workshop, workshop, List.of(), limits)),
                    new BotEntry("", "", command, workshop, workshop, List.of(), limits, submission.place()));
        } catch (SubmissionException refusal) {
            // Somebody whose interpreter this machine lacks did hand something in.
            boolean sent = refusal.kind() == SubmissionException.Kind.MISSING && Files.exists(files);
            return sent ? refused(Status.UNREADABLE, refusal.reason()) : refused(refusal);
        } catch (FileSystemException unsuitableNames) {
            return refused(Status.UNREADABLE, "its files cannot be unpacked under their names");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (BadInputException | UncheckedIOException | CancellationException notTheStudents) {
            throw notTheStudents;
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            return refused(Status.UNREADABLE, "reading it failed with " + e);
        }
    }
}
