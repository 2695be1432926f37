package org.nimarena.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.entrants.Program;
import org.nimarena.loading.BotLoader;
import org.nimarena.sandbox.Programs;

/**
 * A program that speaks the protocol. Its files keep their places relative to its working folder, so relative paths mean
 * on an executor what they mean on the driver; and its words name those files by relative paths.
 *
 * @param packed packed for its working folder
 * @param readable what else it may read of the packed files, from its working folder
 * @param dir its own folder, from its working folder; empty if it has none
 * @param started whether it said {@code ready} on the driver
 */
record ShippedCommand(
        List<String> words,
        PackedFiles packed,
        List<String> readable,
        String dir,
        Program.Kind kind,
        Allowance allowance,
        boolean started)
        implements ShippedBot {

    static ShippedCommand of(Origin.Command origin, boolean started, Packer packer) throws IOException {
        Program bot = origin.program();
        Path cwd = bot.cwd();
        if (bot.read().stream().anyMatch(cwd::startsWith)) {
            return inPlace(origin, started);
        }
        List<Path> shared = bot.read().stream()
                .filter(path -> Objects.equals(path.getRoot(), cwd.getRoot()))
                .toList();
        List<Path> all = Stream.concat(origin.own().stream(), shared.stream()).toList();
        Path base = commonFolder(cwd, all);
        PackedFiles packed = packer.pack(base, cwd, origin.own(), shared);
        Predicate<Path> shipped = path -> path.startsWith(base) && packed.holds(Packer.relative(base, path));

        List<String> words = new ArrayList<>(List.of(program(bot.words().get(0), cwd, shipped)));
        bot.words().stream().skip(1).forEach(word -> words.add(argument(word, cwd, shipped)));
        return new ShippedCommand(
                words,
                packed,
                shared.stream()
                        .filter(shipped)
                        .map(path -> Packer.relative(cwd, path))
                        .toList(),
                Optional.ofNullable(bot.dir())
                        .map(own -> Packer.relative(cwd, own))
                        .orElse(""),
                bot.kind(),
                Allowance.of(bot.limits(), bot.read()),
                started);
    }

    /** Its working folder is among what it may read, so every executor has it already. */
    private static ShippedCommand inPlace(Origin.Command origin, boolean started) {
        Program bot = origin.program();
        List<Path> read =
                Stream.concat(bot.read().stream(), origin.own().stream()).toList();
        return new ShippedCommand(
                bot.words(),
                PackedFiles.emptyAt(bot.cwd()),
                List.of(),
                "",
                bot.kind(),
                Allowance.of(bot.limits(), read),
                started);
    }

    @Override
    public LoadedBot enter(BotLoader loader, Path folder) throws IOException {
        List<Path> read = new ArrayList<>(allowance.paths());
        Path cwd = packed.unpack(folder);
        readable.forEach(path -> read.add(cwd.resolve(path)));
        LoadedBot bot = loader.load(
                new Program(words, cwd, dir.isEmpty() ? null : cwd.resolve(dir), read, allowance.limits(), kind));
        // It would forfeit every game for what the executor lacks.
        if (started && !bot.startFault().isEmpty()) {
            throw new IOException("it starts on the driver, but not there (" + bot.startFault()
                    + "); install what it needs on every executor, and keep its own files in its 'dir'");
        }
        return bot;
    }

    private static Path commonFolder(Path cwd, List<Path> paths) throws IOException {
        for (Path folder = cwd; folder != null; folder = folder.getParent()) {
            Path candidate = folder;
            if (paths.stream().allMatch(path -> path.startsWith(candidate))) {
                return folder;
            }
        }
        throw new IOException(
                "the files of a bot that runs in " + cwd + " must lie on that drive to be sent to executors");
    }

    /** The bot's own program travels. Any other is looked for again: on the PATH, or where the driver has it. */
    private static String program(String word, Path cwd, Predicate<Path> shipped) {
        boolean isPath = word.contains("/") || word.contains(File.separator);
        return (isPath ? Programs.at(cwd, word) : Programs.onPath(word))
                .map(file -> shipped.test(file) ? "./" + Packer.relative(cwd, file) : isPath ? file.toString() : word)
                .orElse(word);
    }

    /** An argument may be a path, {@code --key=path}, or a class path. */
    private static String argument(String word, Path cwd, Predicate<Path> shipped) {
        UnaryOperator<String> moved = text -> Programs.path(text)
                .filter(Path::isAbsolute)
                .map(Path::normalize)
                .filter(shipped)
                .map(path -> Packer.relative(cwd, path))
                .orElse(text);
        String whole = moved.apply(word);
        int value = word.indexOf('=') + 1;
        return whole.equals(word)
                ? Stream.of(word.substring(value).split(File.pathSeparator, -1))
                        .map(moved)
                        .collect(Collectors.joining(File.pathSeparator, word.substring(0, value), ""))
                : whole;
    }
}
