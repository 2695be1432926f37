package org.nimarena.league;

import static org.nimarena.settings.TournamentKeys.SEED;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.Student;
import org.nimarena.grading.Plan;
import org.nimarena.grading.Request;
import org.nimarena.grading.StudentOverride;
import org.nimarena.league.store.Gradings;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Log;
import org.nimarena.text.Words;

/** Stores what a league keeps of a grading that begins or goes on: its place, its seed, its inputs and its hand marks. */
record GradingRecorder(LeagueFolder folder, Request request) {

    /**
     * A grading on a seed that was typed is a trial, of which the league keeps nothing.
     *
     * @param inputs null for one that goes on
     */
    void record(Path grading, Plan plan, Gradings.@Nullable Inputs inputs) {
        Gradings gradings = folder.gradings();
        long seed = plan.assignment().get(SEED);
        boolean typed = request.flags()
                .given(SEED)
                .filter(value -> !Words.same(value.text(), "new"))
                .isPresent();
        folder.database().atomically(() -> {
            if (inputs != null && (!typed || seed == gradings.seed())) {
                gradings.add(grading);
                gradings.setSeed(seed);
                gradings.setInputs(grading, inputs);
            }
            gradings.inputsOf(grading)
                    .filter(stored -> seed == gradings.seed())
                    .ifPresent(stored -> keepOverrides(grading, plan, stored));
        });
    }

    /** Those of a file become the league's, unless it is a resumed grading's own and the league has newer ones. */
    private void keepOverrides(Path grading, Plan plan, Gradings.Inputs stored) {
        Optional<Map<Student, StudentOverride>> rows = plan.overrides().fromAFile();
        boolean isCurrent = GradingInputs.ofHandMarks(folder)
                        .equals(stored.hashes().get(GradingInputs.HAND_MARKS))
                && (!plan.resumed()
                        || folder.gradings()
                                .all()
                                .findFirst()
                                .equals(Optional.of(grading.toAbsolutePath().normalize())));
        Map<String, String> hashes = new TreeMap<>(stored.hashes());
        if (rows.isPresent() && (request.overrides() != null || isCurrent)) {
            Map<String, StudentOverride> byId = new HashMap<>();
            rows.get().forEach((student, override) -> byId.put(student.id(), override));
            Map<Long, StudentOverride> earlier = folder.handMarks().all();
            List<String> changes = new ArrayList<>();
            stored.ids().forEach((person, id) -> {
                StudentOverride before = earlier.getOrDefault(person, StudentOverride.NONE);
                StudentOverride now = byId.getOrDefault(id, StudentOverride.NONE);
                folder.handMarks().set(person, now);
                if (!now.textWithNote().equals(before.textWithNote())) {
                    changes.add(id + ": from " + text(before) + " to " + text(now));
                }
            });
            hashes.put(GradingInputs.HAND_MARKS, GradingInputs.ofHandMarks(folder));
            if (!changes.isEmpty()) {
                folder.log()
                        .add(
                                Instant.now(),
                                Log.TERMINAL,
                                folder.assignmentName() + ": took the hand marks of a file\n"
                                        + String.join("\n", changes));
            }
        }
        folder.gradings().setInputs(grading, new Gradings.Inputs(stored.read(), hashes, stored.ids()));
    }

    private static String text(StudentOverride override) {
        return override.equals(StudentOverride.NONE) ? "none" : override.textWithNote();
    }
}
