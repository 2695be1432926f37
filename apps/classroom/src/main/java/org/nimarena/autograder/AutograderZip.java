package org.nimarena.autograder;

import static org.nimarena.marking.AssignmentKeys.CONTEST;
import static org.nimarena.marking.AssignmentKeys.RANK_BONUS;
import static org.nimarena.marking.AssignmentKeys.STARTERS;
import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.JAVA;
import static org.nimarena.settings.TournamentKeys.LANGUAGES;
import static org.nimarena.settings.TournamentKeys.PLUGINS;
import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.SOLVER_MEMORY;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimarena.catalog.Catalog;
import org.nimarena.handout.Materials;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.Exam;
import org.nimarena.outside.Confinement;
import org.nimarena.packing.ProductZip;
import org.nimarena.packing.ShownPlugIns;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.sandbox.SandboxMode;
import org.nimarena.settings.Setting;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Units;

/** Packs Gradescope's two scripts with this very jar and an assignment, seed included. */
public final class AutograderZip {
    static final String ASSIGNMENT = "assignment.json";

    /** What Gradescope's smallest container leaves for a bot's heap, beside the referee. */
    private static final long ROOM_FOR_A_BOT = 256L << 20;

    /** What the solver may have of the heap that {@code run_autograder} gives the referee. */
    private static final long ROOM_FOR_THE_SOLVER = 72L << 20;

    private AutograderZip() {}

    /** Checks the assignment as grading would, then writes a new file. */
    public static void write(Path file, Assignment whole, ProgressListener listener) throws IOException {
        Assignment assignment = whole.withoutHidden();
        ProductZip zip = new ProductZip(file);
        Settings settings =
                assignment.settings().with(SOLVER_MEMORY, Math.min(assignment.get(SOLVER_MEMORY), ROOM_FOR_THE_SOLVER));
        Assignment there = new Assignment(settings, assignment.variants(), false);
        refuseIfUnmarkable(assignment, there, listener);
        warn(assignment, listener);
        if (assignment.variants().size() < whole.variants().size()) {
            listener.note(
                    "note: the hidden variants are left out, so the autograder gives all the points for the others, and its mark may differ from that of 'grade'");
        }
        Map<String, Object> saved = there.saved();
        saved.put(
                PLUGINS.key(),
                zip.addPlugins(ShownPlugIns.forMarking(
                        there, Catalog.load(settings.get(PLUGINS), settings.get(SOLVER_MEMORY)))));
        saved.put(STARTERS.key(), zip.addOriginals(Materials.startersOf(whole)));
        Stream.of(BOTS, FORMAT, RANK_BONUS, CONTEST).map(Setting::key).forEach(saved::remove);
        String java = String.valueOf(settings.get(JAVA).orElse(Confinement.OLDEST_JAVA));
        zip.addProgram(
                "setup.sh", ProductZip.resource(AutograderZip.class, "setup.sh").replace("__JAVA__", java));
        zip.addProgram("run_autograder", ProductZip.resource(AutograderZip.class, "run_autograder"));
        zip.add(ASSIGNMENT, new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(saved));
        zip.write();
    }

    /** An assignment that can't be marked anywhere is refused for its own reason. */
    private static void refuseIfUnmarkable(Assignment here, Assignment there, ProgressListener listener) {
        try {
            prepare(there, listener);
        } catch (BadInputException inTheContainer) {
            prepare(here, ProgressListener.SILENT);
            throw new BadInputException("this assignment can't be marked on Gradescope, where the solver has "
                    + Units.sizeText(ROOM_FOR_THE_SOLVER)
                    + " of memory; choose smaller variants, or mark it with 'grade'");
        }
    }

    private static void prepare(Assignment assignment, ProgressListener listener) {
        try (BotLoader loader =
                assignment.settings().with(JAVA, Optional.empty()).openLoader(listener)) {
            new Exam(assignment, loader, new Cancellation());
        }
    }

    private static void warn(Assignment assignment, ProgressListener listener) {
        if (assignment.settings().limits().memory() > ROOM_FOR_A_BOT) {
            listener.note(
                    "warning: a bot with this much memory needs more than Gradescope's default container; choose a larger one there");
        }
        if (assignment.get(SANDBOX) == SandboxMode.REQUIRE) {
            listener.note(
                    "warning: a sandbox is required, so nothing will be marked if Gradescope's container allows none; --sandbox auto marks without one");
        }
        listener.note(
                "note: Gradescope's default container has a fraction of a core, so a bot thinks less there in the same move time; and on Ubuntu 22.04 its Node.js is version 12");
        if (!assignment.get(LANGUAGES).isEmpty()) {
            listener.note(
                    "warning: setup.sh installs nothing for the assignment's own languages; add their packages to it");
        }
        if (!assignment.get(RANK_BONUS).isEmpty()) {
            listener.note("note: the autograder sees one submission at a time, so it gives no rank bonus");
        }
    }
}
