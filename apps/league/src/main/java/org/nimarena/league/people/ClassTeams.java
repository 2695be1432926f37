package org.nimarena.league.people;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Team;

/** Decides when each assignment's teams follow the class's groups, and when they stay as they are. */
public final class ClassTeams {
    private final LeagueFolder folder;
    private final Supplier<List<Closing>> assignments;

    ClassTeams(LeagueFolder folder, Supplier<List<Closing>> assignments) {
        this.folder = folder;
        this.assignments = assignments;
    }

    /** A sentence on those whose teams a change leaves alone, if there are any. */
    public List<String> fixedAssignments() {
        List<String> names = assignments.get().stream()
                .filter(Closing::fixesTeams)
                .map(closing -> closing.folder().assignmentName())
                .toList();
        return names.isEmpty()
                ? List.of()
                : List.of("The teams and ranks of what has closed stay as they are: " + String.join(", ", names) + ".");
    }

    /** Opens an assignment again. If it is the newest, its teams follow the class. */
    public void reopen(Closing closing, String address) {
        folder.database().atomically(() -> {
            closing.reopen(!isNewest(closing));
            if (!closing.fixesTeams()) {
                mendSplitTeams(closing);
            }
            follow();
            Invitations.issue(folder, List.of(), address);
        });
    }

    /** Call it before an assignment's deadline changes, so that a later one's groups don't reach it. */
    public void beforeNewDeadline(Closing closing) {
        if (!isNewest(closing)) {
            closing.keepTeamsIfFixed();
        }
    }

    /** Makes an assignment's teams follow the class once, though they are fixed. {@code confirm} may throw to undo that. */
    public List<String> regroupFixed(Closing closing, String address, Consumer<List<String>> confirm) {
        return folder.database().inTransaction(() -> {
            List<Team> before = closing.folder().teams().all();
            mendSplitTeams(closing);
            form(closing.folder());
            List<String> told =
                    TeamChanges.between(before, closing.folder().teams().all());
            confirm.accept(told);
            Invitations.issue(folder, List.of(), address);
            return told;
        });
    }

    private boolean isNewest(Closing closing) {
        return closing.equals(assignments.get().get(assignments.get().size() - 1));
    }

    /** Gives a new assignment the class's groups as its teams, though its deadline may have passed. */
    public static void form(LeagueFolder assignment) {
        new Regrouping(assignment).apply();
        assignment.teams().endLinksOfOtherGroups();
    }

    void mendThoseThatAreOpen() {
        assignments.get().stream().filter(closing -> !closing.fixesTeams()).forEach(ClassTeams::mendSplitTeams);
    }

    /** Teams that an earlier release has split stay so until the instructor does something about the teams. */
    private static void mendSplitTeams(Closing closing) {
        closing.folder().splitTeams().set(Set.of());
    }

    /** Where the teams are fixed, only newcomers are placed. */
    void follow() {
        for (Closing closing : assignments.get()) {
            LeagueFolder own = closing.folder();
            if (closing.fixesTeams() || !own.splitTeams().people().isEmpty()) {
                new Regrouping(own).placeNewcomers();
            } else {
                form(own);
            }
        }
    }
}
