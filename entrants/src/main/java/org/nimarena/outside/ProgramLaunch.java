package org.nimarena.outside;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.nimarena.entrants.Program;
import org.nimarena.sandbox.Launch;
import org.nimarena.sandbox.Runtimes;
import org.nimarena.sandbox.StartFolder;
import org.nimarena.submission.PythonModule;

/** Decides where a program starts, and what it finds there. */
final class ProgramLaunch {
    private ProgramLaunch() {}

    /**
     * It starts in a private copy of its own files, unless it may need others that weren't named: when its whole
     * working folder is listed as readable, or when that isn't its own and no sandbox would hide the rest.
     */
    static Launch of(Program program, BotCommand command, boolean sandboxed, Path pythonModule, Path emptyFolder)
            throws IOException {
        Path cwd = program.cwd();
        boolean inOwnFolder = command.own().stream().anyMatch(cwd::startsWith);
        List<String> words = new ArrayList<>(command.words());
        StartFolder start = new StartFolder.InPlace(cwd);
        if (program.read().stream().noneMatch(cwd::startsWith)
                && (inOwnFolder || sandboxed || (program.script() && program.dir() != null))) {
            FolderTemplate template = template(program, command, emptyFolder);
            Path folder = cwd;
            if (program.script()) {
                Path script = cwd.resolve(words.remove(words.size() - 1)).normalize();
                folder = script.resolveSibling("");
                words.add("./" + script.getFileName());
            }
            Path dir = program.dir();
            if (dir != null && folder.startsWith(dir) && !folder.equals(dir)) {
                boolean python =
                        program.script() && !words.get(words.size() - 1).endsWith(".js");
                template.gatherAt(folder, dir, python ? Runtimes.pythonModules(words.get(0)) : Set.of());
            }
            start = template.startingAt(folder, command.own().stream().anyMatch(Files::isDirectory));
        }
        if (program.kind() == Program.Kind.FUNCTION) {
            words.add(
                    words.size() - 1, pythonModule.resolve(PythonModule.RUNNER).toString());
        }
        List<Path> readable = Stream.of(program.read(), command.readable(), List.of(pythonModule))
                .flatMap(List::stream)
                .toList();
        return new Launch(
                words, List.of(), start, readable, List.of(), program.limits().memory(), List.of(pythonModule));
    }

    private static FolderTemplate template(Program program, BotCommand command, Path emptyFolder) throws IOException {
        Predicate<Path> onThisDrive =
                path -> Objects.equals(path.getRoot(), program.cwd().getRoot());
        List<Path> own = command.own().stream().filter(onThisDrive).toList();
        List<Path> read = program.read().stream().filter(onThisDrive).sorted().toList();
        Path base = program.cwd();
        while (!holdsAll(base, own) || !holdsAll(base, read)) {
            base = Objects.requireNonNull(base.getParent());
        }
        FolderTemplate template = new FolderTemplate(base, emptyFolder);
        for (Path path : read) {
            template.link(path);
        }
        for (Path path : own) {
            template.copy(path);
        }
        return template;
    }

    private static boolean holdsAll(Path folder, List<Path> paths) {
        return paths.stream().allMatch(path -> path.startsWith(folder));
    }
}
