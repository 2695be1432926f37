package org.nimarena.outside;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.entrants.BotEntry;
import org.nimarena.sandbox.Programs;
import org.nimarena.sandbox.Runtimes;
import org.nimarena.sandbox.VisibleFiles;
import org.nimarena.submission.SubmissionException;
import org.nimarena.submission.SubmissionException.Kind;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * A bot's command, with its program found and its files hashed.
 *
 * @param words the command, with the program as an absolute path
 * @param own its folder, and the files that it names
 * @param readable its own files and its runtime's
 */
record BotCommand(List<String> words, List<Path> own, List<Path> readable, String name, String id, String hash) {
    private static final Pattern SCRIPT = Pattern.compile(
            "(?i)(?!-)[^\\n;=()\"]*\\.(py|js|mjs|cjs|ts|rb|pl|php|lua|jl|r|sh|ps1|jar|java|dll|go|hs|exs|rkt)");

    static BotCommand resolve(List<String> typed, Path workingDir, @Nullable Path dir, UnaryOperator<Path> behindShim)
            throws IOException {
        if (typed.isEmpty() || typed.get(0).isBlank()) {
            throw new BadInputException("a bot's command is empty; write it like \"exec:python3 bot.py\"");
        }
        String place = "exec:" + String.join(" ", typed);
        Path program = program(typed.get(0), workingDir, place);
        List<String> arguments = typed.subList(1, typed.size());
        refuseMissingScript(arguments, workingDir, place);
        List<Path> named = new ArrayList<>();
        arguments.forEach(argument -> named.addAll(filesIn(argument, workingDir)));
        if (isOwnProgram(program, workingDir, named)) {
            named.add(0, program);
        }
        FileHashes hashes = FileHashes.of(dir, named, place);
        StringJoiner id = new StringJoiner(" ", BotEntry.EXEC, ":" + hashes.ofContents());
        id.add(named.contains(program) ? hashes.standIn(program) : String.valueOf(program.getFileName()));
        arguments.forEach(argument -> id.add(portable(argument, workingDir, hashes)));
        Path runner = isPath(typed.get(0)) ? program : behindShim.apply(program);
        List<Path> own = Stream.concat(named.stream(), Stream.ofNullable(dir)).toList();
        List<Path> readable = new ArrayList<>(own);
        readable.addAll(Runtimes.filesOf(runner));
        Runtimes.interpreterOf(runner, behindShim)
                .ifPresent(interpreter -> readable.addAll(Runtimes.filesOf(interpreter)));
        Path main = named.stream().filter(Files::isRegularFile).findFirst().orElse(program);
        return new BotCommand(
                Stream.concat(Stream.of(runner.toString()), arguments.stream()).toList(),
                own,
                readable,
                String.valueOf(main.getFileName()),
                id.toString(),
                hashes.hash());
    }

    private static Path program(String word, Path workingDir, String place) {
        Optional<Path> program = isPath(word) ? Programs.at(workingDir, word) : Programs.onPath(word);
        return program.orElseThrow(() -> {
            boolean here = Programs.path(word)
                    .map(workingDir::resolve)
                    .filter(Files::isRegularFile)
                    .isPresent();
            String reason = "there is no program " + Words.quote(word) + (isPath(word) ? "" : " on the PATH");
            if (here) {
                reason = isPath(word)
                        ? Words.quote(word) + " is not executable; put its interpreter first, or chmod +x it"
                        : reason + "; put its interpreter first, or write ./" + word;
            }
            return new SubmissionException(Kind.MISSING, place, reason);
        });
    }

    private static boolean isPath(String word) {
        return word.contains("/") || word.contains(File.separator);
    }

    /** As opposed to an interpreter, which may differ from machine to machine. */
    private static boolean isOwnProgram(Path program, Path workingDir, List<Path> named) {
        boolean installed =
                VisibleFiles.isSystem(program) || Runtimes.filesOf(program).size() > 1;
        return !installed && (named.isEmpty() || program.startsWith(workingDir));
    }

    /** Only the first script is looked for: what follows it is the script's own business. */
    private static void refuseMissingScript(List<String> arguments, Path workingDir, String place) {
        for (String argument : arguments) {
            if (List.of("-c", "-e", "-m").contains(argument)
                    || !filesIn(argument, workingDir).isEmpty()) {
                return;
            }
            if (SCRIPT.matcher(argument).matches() && !argument.contains("*")) {
                throw new SubmissionException(
                        Kind.MISSING, place, "there is no file " + Words.quote(argument) + " in " + workingDir);
            }
        }
    }

    /** What an argument names: itself, the value in {@code --key=value}, or the parts of a class path. */
    private static List<Path> filesIn(String argument, Path workingDir) {
        Optional<Path> whole = existing(argument, workingDir);
        if (whole.isPresent()) {
            return List.of(whole.get());
        }
        return Stream.of(argument.substring(argument.indexOf('=') + 1).split(File.pathSeparator, -1))
                .flatMap(part -> existing(part, workingDir).stream())
                .toList();
    }

    private static Optional<Path> existing(String text, Path workingDir) {
        return Programs.path(text)
                .filter(path -> !text.isBlank())
                .map(path -> workingDir.resolve(path).normalize())
                .filter(path -> Files.isRegularFile(path) || (Files.isDirectory(path) && path.getParent() != null));
    }

    private static String portable(String argument, Path workingDir, FileHashes hashes) {
        List<Path> files = filesIn(argument, workingDir);
        String option = argument.startsWith("-") ? argument.substring(0, argument.indexOf('=') + 1) : "";
        return files.isEmpty()
                ? argument
                : files.stream().map(hashes::standIn).collect(Collectors.joining(",", option, ""));
    }
}
