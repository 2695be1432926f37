package org.nimarena.sandbox;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a sandboxed process may read: the system's files and its own, less those that are hidden.
 *
 * <p>A folder that holds something hidden is replaced by its other children. So the hidden thing stays out of sight even
 * if it is made, or replaced, while the process runs. What is named as readable inside a hidden folder is shown.
 */
public final class VisibleFiles {
    private static final List<Path> SYSTEM = Stream.of(
                    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
            .map(Path::of)
            .toList();
    private static final String SYSTEM_SETTINGS =
            "{alternatives,ld.so.*,localtime,java*,crypto-policies,python*,perl,php,R,mono,fonts}";
    private static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

    private final List<Path> readable;
    private final List<Path> hidden;
    private final List<Path> trees = new ArrayList<>();
    private final List<Path> links = new ArrayList<>();
    private final List<Path> listable = new ArrayList<>();

    VisibleFiles(List<Path> readable, List<Path> hidden) {
        this.readable = readable;
        this.hidden = hidden.stream().map(VisibleFiles::real).toList();
        Stream.of(SYSTEM, children(Path.of("/etc"), SYSTEM_SETTINGS), readable)
                .flatMap(List::stream)
                .sorted()
                .filter(Files::exists)
                .forEach(this::show);
    }

    /** Whether this file is part of the system, which every sandbox shows. */
    public static boolean isSystem(Path path) {
        return SYSTEM.stream().anyMatch(path::startsWith);
    }

    /** Files and folders that are shown whole, each with what it leads to if it is a link. */
    List<Path> trees() {
        return trees;
    }

    /** Links that lay beside something hidden. They are shown, but what they lead to is not shown for their sake. */
    List<Path> links() {
        return links;
    }

    /** Folders in which only single files are hidden, so that no name at any depth is a secret. */
    List<Path> listable() {
        return listable;
    }

    /** The process's {@code PATH}. */
    String searchPath() {
        return Stream.concat(
                        readable.stream()
                                .filter(path -> path.endsWith("bin") && !isSystem(path))
                                .map(Path::toString)
                                .distinct(),
                        Stream.of(SYSTEM_PATH))
                .collect(Collectors.joining(":"));
    }

    private void show(Path path) {
        if (Stream.concat(trees.stream(), links.stream()).anyMatch(path::startsWith)) {
            return;
        }
        Path real = real(path);
        List<Path> inside = hidden.stream()
                .filter(secret -> secret.startsWith(real) && !secret.equals(real))
                .toList();
        if (inside.isEmpty()) {
            trees.add(path);
            return;
        }
        if (inside.stream().allMatch(Files::isRegularFile)) {
            listable.add(path);
        }
        for (Path child : children(path, "*")) {
            if (Files.isSymbolicLink(child) && !links.contains(child)) {
                links.add(child);
            } else if (!hidden.contains(real.resolve(child.getFileName()))) {
                show(child);
            }
        }
    }

    /** With no link in it, even if it doesn't exist yet. */
    private static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : real(parent).resolve(absolute.getFileName()).normalize();
        }
    }

    private static List<Path> children(Path folder, String glob) {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, glob)) {
            found.forEach(children::add);
        } catch (IOException unreadable) {
            // What we can't list isn't shown.
        }
        return children;
    }
}
