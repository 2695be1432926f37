package org.nimarena.league.people;

import static org.nimarena.marking.AssignmentKeys.LATE_UNTIL;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Team;
import org.nimarena.marking.Assignment;
import org.nimarena.text.BadInputException;

/** Until when an assignment takes a team's work: by its deadlines, the team's extension and the instructor's hand. */
public final class Closing {
    private static final String CLOSED = "closed";
    private static final String REOPENED_AT = "reopened-at";
    private static final String TEAMS_KEPT = "teams-kept";

    private final LeagueFolder folder;
    private final Supplier<Assignment> assignment;
    private final Clock clock;

    /** What an upload would be. */
    public enum Timing {
        TIMELY,
        LATE,
        REFUSED
    }

    public Closing(LeagueFolder folder, Supplier<Assignment> assignment, Clock clock) {
        this.folder = folder;
        this.assignment = assignment;
        this.clock = clock;
    }

    public LeagueFolder folder() {
        return folder;
    }

    /** Whether the instructor has closed it, for all but those with an extension. */
    public boolean isClosed() {
        return isSet(CLOSED);
    }

    public void close() {
        folder.setProperty(CLOSED, "true");
    }

    /** One that has a later assignment after it keeps its teams, since the groups may have changed for that one. */
    void reopen(boolean keepTeams) {
        folder.setProperty(TEAMS_KEPT, String.valueOf(keepTeams && fixesTeams()));
        folder.setProperty(CLOSED, "false");
        folder.setProperty(REOPENED_AT, clock.instant().toString());
    }

    /** Whether its teams and its field are fixed. Opening it again frees them past the deadline, until another assignment is added. */
    public boolean fixesTeams() {
        Instant reopened = folder.property(REOPENED_AT).map(Instant::parse).orElse(Instant.MIN);
        return isClosed()
                || isSet(TEAMS_KEPT)
                || assignment
                        .get()
                        .due()
                        .filter(time -> clock.instant().isAfter(time)
                                && !(reopened.isAfter(time) && folder.isNewestAssignment()))
                        .isPresent();
    }

    /** Call it before its deadline changes: putting that off is like opening it again. */
    public void keepTeamsIfFixed() {
        folder.setProperty(TEAMS_KEPT, String.valueOf(fixesTeams()));
    }

    /** For timely work: the assignment's, or the team's extension of it. */
    public Optional<Instant> deadline(Team team) {
        Optional<Instant> extension = Optional.ofNullable(team.extension());
        return isClosed()
                ? extension
                : assignment
                        .get()
                        .due()
                        .map(due -> extension.filter(due::isBefore).orElse(due));
    }

    public Timing timing(Team team) {
        Instant now = clock.instant();
        return team.extension() != null && !now.isAfter(team.extension()) ? Timing.TIMELY : timing(now);
    }

    public boolean isOpenTo(Team team) {
        return timing(team) != Timing.REFUSED;
    }

    /** For those without an extension. */
    public Timing timing() {
        return timing(clock.instant());
    }

    /** Whether it takes nothing now, but would with these settings. */
    public boolean wouldOpenUnder(Assignment other) {
        return timing() == Timing.REFUSED && new Closing(folder, () -> other, clock).timing() != Timing.REFUSED;
    }

    /** Whether nobody can upload. */
    public boolean isOver() {
        return timing() == Timing.REFUSED && !folder.teams().anyExtendedPast(clock.instant());
    }

    /** Null takes an extension away. What the team has sent within one is not late while it holds. */
    public void extend(Team team, @Nullable Instant until) {
        Optional<Instant> due = assignment.get().due();
        if (until != null
                && !until.isAfter(clock.instant())
                && due.filter(until::isAfter).isEmpty()) {
            throw new BadInputException("An extension must end "
                    + (due.isPresent() ? "after the assignment is due, or " : "") + "in the future.");
        }
        folder.teams().extend(team, until);
        folder.versions().judgeLateness(folder.teams().find(team.number()).orElseThrow(), due);
    }

    private Timing timing(Instant now) {
        if (isClosed()) {
            return Timing.REFUSED;
        }
        if (assignment.get().due().filter(now::isAfter).isEmpty()) {
            return Timing.TIMELY;
        }
        return assignment
                        .get()
                        .get(LATE_UNTIL)
                        .filter(until -> !now.isAfter(until))
                        .isPresent()
                ? Timing.LATE
                : Timing.REFUSED;
    }

    private boolean isSet(String property) {
        return folder.property(property).map(Boolean::parseBoolean).orElse(false);
    }
}
