package org.nimarena.grading;

import static org.nimarena.marking.AssignmentKeys.LATE_UNTIL;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.nimarena.course.ClassList;
import org.nimarena.course.Student;
import org.nimarena.handout.Materials;
import org.nimarena.marking.Assignment;
import org.nimarena.process.TempFolder;

/** Where a grading gets its class from: a course system's download, or a league. */
public interface ClassSource {
    /** Decides who is who, and which work counts. A grading asks once, and stores the answer. */
    Intake read(Assignment assignment, Consumer<String> notes) throws IOException;

    /** Copies the files of a grading's entries, each into the folder that is given for its key. */
    void copyTo(GradingFile grading, Map<String, Path> folders) throws IOException;

    /** In words, how it is known to differ from what a grading took in. */
    List<String> changesSince(GradingFile grading);

    /** The settings that it brings along, under the keys of an assignment file. A seed among them is the grading seed. */
    default Map<String, Object> settings() {
        return Map.of();
    }

    /** The text of each of the instructor's starters, by its name. */
    default Map<String, String> starters(Assignment assignment) {
        return Materials.startersOf(assignment);
    }

    /** Whether students who got their feedback now could still hand in. */
    default boolean isTooEarlyForFeedback(Assignment assignment) {
        return assignment
                .get(LATE_UNTIL)
                .or(assignment::due)
                .filter(Instant.now()::isBefore)
                .isPresent();
    }

    /** What else of its own no bot may read. */
    default List<Path> hidden() {
        return List.of();
    }

    /** The file that those settings came from. */
    default Optional<Path> assignmentFile() {
        return Optional.empty();
    }

    /** The grading that a new one follows, unless {@code --from} names another. */
    default Optional<Path> lastGrading() {
        return Optional.empty();
    }

    /** The overrides that it keeps for the class that it has read, if it keeps them. They go before those of its last grading. */
    default Optional<Map<Student, StudentOverride>> overrides() {
        return Optional.empty();
    }

    /** Where the bots' temporary files go. */
    default Path temp() throws IOException {
        return TempFolder.systems();
    }

    /** Of two ways to say what to do next, the one for where the grading was asked for. */
    default String advice(String inATerminal, String onAPage) {
        return inATerminal;
    }

    /** Hears that a grading of its class has begun, or goes on, in a folder. */
    default void started(Path folder, Plan plan) throws IOException {}

    /** Whether a bot's earlier games stand even if it crashed or ran out of time, which may have been the machine's fault. */
    default boolean keepsFaults() {
        return false;
    }

    /**
     * A class as it comes in.
     *
     * @param pseudonyms by key, of those that have one already
     * @param inputs a hash of each thing that it was made from, by what a message calls that thing
     */
    record Intake(ClassList list, Map<String, String> pseudonyms, Map<String, String> inputs) {}
}
