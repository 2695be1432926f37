package org.nimarena.league;

import static org.nimarena.marking.AssignmentKeys.UPLOADS_PER_DAY;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.jdbi.v3.core.JdbiException;
import org.nimarena.league.people.Closing;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.marking.Assignment;
import org.nimarena.text.Words;

/** Takes uploads, while the league is open and within its limits. */
public final class Uploads {
    public static final int MAX_BYTES = 10 << 20;

    private static final Duration DAY = Duration.ofDays(1);
    private static final int LONGEST_NAME = 100;

    private final LeagueFolder folder;
    private final Supplier<Assignment> assignment;
    private final Closing closing;
    private final Clock clock;
    private final Runnable onUpload;

    Uploads(LeagueFolder folder, Supplier<Assignment> assignment, Closing closing, Clock clock, Runnable onUpload) {
        this.folder = folder;
        this.assignment = assignment;
        this.closing = closing;
        this.clock = clock;
        this.onUpload = onUpload;
    }

    private void refuseIfBarred(Team team, long bytes) {
        if (!closing.isOpenTo(team)) {
            throw new Refusal(403, closing.isClosed() ? "The assignment is closed." : "The deadline has passed.");
        }
        if (bytes > MAX_BYTES) {
            throw tooLarge();
        }
        Instant dayAgo = clock.instant().minus(DAY);
        List<Instant> recent = folder.versions().of(team).stream()
                .map(Version::uploaded)
                .filter(dayAgo::isBefore)
                .toList();
        int most = assignment.get().get(UPLOADS_PER_DAY);
        if (recent.size() >= most) {
            Duration wait = Duration.between(dayAgo, recent.get(recent.size() - most));
            throw Refusal.tooOften(
                    "The limit is " + Words.count(most, "upload") + " in 24 hours. Try again in "
                            + Words.count(wait.toMinutes() + 1, "minute") + ".",
                    wait);
        }
    }

    public static Refusal tooLarge() {
        return new Refusal(
                413, "An upload may have at most " + (MAX_BYTES >> 20) + " MB. Send only the bot's own files.");
    }

    /** Whether it is taken, and whether it is late, is decided in the transaction that stores it. */
    public Version add(Team team, String typedName, byte[] content) {
        refuseIfBarred(team, content.length);
        try {
            String name = fileName(typedName);
            return folder.uploads().add(name, content, id -> {
                Instant now = clock.instant();
                boolean late = closing.timing(team) == Closing.Timing.LATE;
                refuseIfBarred(team, content.length);
                return folder.versions()
                        .add(
                                team,
                                id,
                                name,
                                now,
                                late,
                                folder.publishedMarks().laterSeed().orElse(null));
            });
        } catch (IOException | JdbiException unsaved) {
            throw new Refusal(
                    507,
                    "The upload was not saved: the server's disk is full, or can't be written. Tell your instructor, and try again later.");
        } finally {
            onUpload.run();
        }
    }

    /** A name that every system accepts, with the ending that tells the language. */
    public static String fileName(String typed) {
        String name = typed.substring(Math.max(typed.lastIndexOf('/'), typed.lastIndexOf('\\')) + 1)
                .replaceAll("[^A-Za-z0-9._-]", "_");
        String end = name.substring(Math.max(0, name.length() - LONGEST_NAME)).replaceFirst("\\.+$", "");
        return end.matches("(?i)|[.-].*|(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?") ? "bot" + end : end;
    }
}
