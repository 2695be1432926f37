package org.nimarena.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.nimarena.autograder.AutograderZip;
import org.nimarena.config.Draft;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentDraft;
import org.nimarena.random.Seeds;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write a Gradescope autograder that marks one submission as 'grade' would.",
        modelTransformer = AutograderCommand.ElsewhereAndAlone.class)
final class AutograderCommand extends ArenaCommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "An assignment file. Flags win over it.")
    @Nullable
    Path file;

    @Option(names = "--out", paramLabel = "ZIP", description = "The file to write (default: autograder.zip).")
    Path out = Path.of("autograder.zip");

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Mixin
    PlayOptions play = new PlayOptions();

    record Written(String file, long seed) {}

    /** Drops the shared flags that are about this machine. */
    static final class ElsewhereAndAlone implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec spec) {
            return PlayOptions.without(spec, "--threads", "--max-processes");
        }
    }

    @Override
    int run(Console console) throws IOException {
        Assignment assignment = new AssignmentDraft()
                .forGrading(file, String.valueOf(Seeds.draw()), play.applyTo(new Draft()), console::note);
        AutograderZip.write(out, assignment, console);
        long seed = assignment.settings().seed();
        if (json) {
            JsonOutput.print(console.out(), new Written(out.toString(), seed));
        } else {
            console.out()
                    .println("Upload " + out + " to Gradescope. It holds the grading seed, so keep it from students.");
            console.out().println("'grade' gives the same marks with --seed " + seed);
        }
        return DONE;
    }
}
