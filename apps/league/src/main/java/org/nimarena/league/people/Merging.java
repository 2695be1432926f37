package org.nimarena.league.people;

import org.nimarena.grading.StudentOverride;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.Team;

/** Gives one person's work in an assignment to another, who is the same student. */
final class Merging {
    private Merging() {}

    /** The newest of both teams' versions then counts. A team that has others in it keeps its versions, and is joined by somebody who has none. */
    static void moveWork(LeagueFolder folder, Person from, Person to) {
        Team own = folder.teams().of(from);
        Team target = folder.teams().of(to);
        if (own.members().size() == 1) {
            folder.versions().move(own, target);
            folder.teams().setInField(own, false);
        } else if (own.number() != target.number()
                && folder.versions().of(target).isEmpty()) {
            folder.teams().move(to, own);
        }
        if (folder.drafts().of(to).isEmpty()) {
            folder.drafts().of(from).ifPresent(draft -> folder.drafts().save(to, draft));
        }
        if (own.extension() != null && target.extension() == null) {
            folder.teams().extend(target, own.extension());
        }
        if (folder.handMarks().of(to.number()).equals(StudentOverride.NONE)) {
            folder.handMarks().set(to.number(), folder.handMarks().of(from.number()));
        }
    }
}
