package org.nimarena.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.nimarena.console.Console;
import org.nimarena.handout.Handout;
import org.nimarena.handout.Materials;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Pack what students need for an assignment, without its secrets.")
final class HandoutCommand extends ArenaCommand {
    @Parameters(arity = "0..1", paramLabel = "ASSIGNMENT", description = "An assignment file.")
    @Nullable
    Path file;

    @Option(names = "--out", paramLabel = "ZIP", description = "The file to write (default: handout.zip).")
    Path out = Path.of("handout.zip");

    @Override
    int run(Console console) throws IOException {
        Assignment assignment = new AssignmentBuilder().setFile(file).check(console::note);
        Handout.write(out, assignment, Materials.of(assignment), console);
        int hidden = assignment.hidden().size();
        console.out()
                .println("Give " + out + " to the class. It holds no seed"
                        + (hidden == 0 ? "." : ", and leaves out " + Words.count(hidden, "hidden variant") + "."));
        return DONE;
    }
}
