package org.nimarena.cli;

import java.io.IOException;
import org.nimarena.console.Console;
import picocli.CommandLine.Option;

/** A command. Bad input is thrown as a {@link org.nimarena.text.BadInputException}. */
abstract class ArenaCommand {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** Does the work and returns the exit status. */
    abstract int run(Console console) throws IOException;
}
