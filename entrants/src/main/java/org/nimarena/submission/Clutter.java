package org.nimarena.submission;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What editors, systems and runs leave beside a bot. It is neither read nor hashed. */
public final class Clutter {
    private static final Set<String> NAMES =
            Set.of("__macosx", "__pycache__", "thumbs.db", "desktop.ini", "nohup.out", "nbproject");
    private static final List<String> ENDINGS = List.of(".log", ".pyc", ".iml", "~");

    /** Files that mark their folder as one of our outputs, or as a Python environment. */
    private static final List<String> MARKS = List.of("games.jsonl", "bench.json", "trained-bot.json", "pyvenv.cfg");

    private Clutter() {}

    /** Whether a file or folder of this name is clutter. Hidden ones are. */
    public static boolean isName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        boolean hidden = name.startsWith(".") && !name.equals(".") && !name.equals("..");
        return hidden || NAMES.contains(lower) || ENDINGS.stream().anyMatch(lower::endsWith);
    }

    /** Whether any part of a path with forward slashes is clutter. */
    public static boolean isOn(String path) {
        return Stream.of(path.split("/", -1)).anyMatch(Clutter::isName);
    }

    /** Whether this is clutter by its name, or a folder that is marked as such and has no code beside the mark. */
    public static boolean is(Path path) {
        return isName(String.valueOf(path.getFileName()))
                || (MARKS.stream().anyMatch(name -> Files.exists(path.resolve(name))) && !holdsCode(path));
    }

    private static boolean holdsCode(Path folder) {
        try (DirectoryStream<Path> code =
                Files.newDirectoryStream(folder, "{src,*.java,*.class,*.jar,*.py,*.ipynb,*.js}")) {
            return code.iterator().hasNext();
        } catch (IOException unreadable) {
            return false;
        }
    }
}
