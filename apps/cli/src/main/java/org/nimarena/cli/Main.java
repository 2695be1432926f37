package org.nimarena.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.nimarena.console.Console;
import org.nimarena.files.FileErrors;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The program: finds the command, runs it, and turns what goes wrong into one message and an exit status. */
public final class Main {
    static final String PROGRAM = "nimarena";

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(Console.system(), args));
    }

    /** Runs one command line and returns its exit status. */
    public static int run(Console console, String... args) {
        try {
            return dispatch(console, args);
        } catch (ParameterException e) {
            return refuse(console, ArenaCommand.BAD_INPUT, usageMistake(e));
        } catch (BadInputException e) {
            return refuse(console, ArenaCommand.BAD_INPUT, e.getMessage());
        } catch (IOException e) {
            return refuse(console, ArenaCommand.FAILED, FileErrors.describe(e));
        } catch (UncheckedIOException e) {
            return refuse(console, ArenaCommand.FAILED, FileErrors.describe(Objects.requireNonNull(e.getCause())));
        } catch (CancellationException stopped) {
            return ArenaCommand.FAILED;
        } finally {
            console.out().flush();
            console.err().flush();
        }
    }

    private static int dispatch(Console console, String[] args) throws IOException {
        String first = args.length == 0 ? "--help" : args[0];
        if (first.equals("--version") || first.equals("-V")) {
            console.out()
                    .println("Nim Arena "
                            + Objects.requireNonNullElse(
                                    Main.class.getPackage().getImplementationVersion(), "(unpackaged)"));
            return ArenaCommand.DONE;
        }
        if (first.equals("--help") || first.equals("-h") || first.equals("help")) {
            (args.length > 1 ? parser(args[1]) : everyCommand()).usage(console.out(), Help.Ansi.OFF);
            return ArenaCommand.DONE;
        }
        String[] arguments = Arrays.copyOfRange(args, 1, args.length);
        Optional<SolveCommand> quick =
                first.equals("solve") ? SolveCommand.withoutFlags(List.of(arguments)) : Optional.empty();
        if (quick.isPresent()) {
            return quick.get().run(console);
        }
        // Only the named command is built: reflecting on all of them would double the start-up time.
        CommandLine parser = parser(first);
        if (parser.<ArenaCommand>getCommand().usesFiles()) {
            SystemLocale.check(arguments);
        }
        if (parser.parseArgs(arguments).isUsageHelpRequested()) {
            parser.usage(console.out(), Help.Ansi.OFF);
            return ArenaCommand.DONE;
        }
        return parser.<ArenaCommand>getCommand().run(console);
    }

    private static CommandLine parser(String typed) {
        String name = Words.choose("command", typed, Commands.NAMES);
        CommandLine parser = new CommandLine(Commands.create(name).describe());
        parser.getCommandSpec()
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100)
                .longOptionsMaxWidth(28);
        return parser.setCommandName(PROGRAM + " " + name)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true);
    }

    static CommandLine everyCommand() {
        CommandSpec program = CommandSpec.create()
                .name(PROGRAM)
                .addOption(OptionSpec.builder("-h", "--help")
                        .description("Show this help; after a command, its own.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .description("Show the version.")
                        .build());
        program.usageMessage()
                .width(100)
                .description("Tournaments, exact solvers and lessons for the Nim family of games.");
        CommandLine all = new CommandLine(program);
        Commands.NAMES.forEach(
                name -> all.addSubcommand(name, Commands.create(name).describe()));
        all.getHelpSectionMap().remove(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING);
        all.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, Main::commandsByReader);
        return all;
    }

    private static String commandsByReader(Help help) {
        StringBuilder text = new StringBuilder();
        for (Commands.Group group : Commands.GROUPS) {
            Map<String, Help> commands = new LinkedHashMap<>(help.subcommands());
            commands.keySet().retainAll(group.names());
            text.append(help.createHeading("%n%s:%n", group.heading())).append(help.commandList(commands));
        }
        return text.toString();
    }

    private static String usageMistake(ParameterException mistake) {
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        String help = "see '" + command.name() + " --help'";
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            return unmatched.isUnknownOption()
                    ? "unknown option " + Words.quote(word) + "; "
                            + Words.nearest(
                                            word.replaceFirst("=.*", ""),
                                            command.optionsMap().keySet())
                                    .map(option -> "did you mean '" + option + "'?")
                                    .orElse(help)
                    : "unexpected argument " + Words.quote(word) + "; " + help;
        }
        return mistake.getMessage() + "; " + help;
    }

    private static int refuse(Console console, int status, String message) {
        console.note("error: " + message);
        return status;
    }
}
