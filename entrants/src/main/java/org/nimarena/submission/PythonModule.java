package org.nimarena.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;

/** The Python package {@code nimarena}, which the build packs inside our jar, and the script that runs a bot with it. */
public final class PythonModule {
    /** The script that starts a {@code choose} function, given the path of its file. It lies beside the package. */
    public static final String RUNNER = "run_bot.py";

    private static final String PACKAGE = "nimarena/";

    /** A file by which a copy of the package is told from a student's folder of that name. */
    private static final String MARK = "_link.py";

    private PythonModule() {}

    /** The package's files by their paths, which start with its folder. */
    public static SortedMap<String, byte[]> packageFiles() throws IOException {
        SortedMap<String, byte[]> files = files();
        files.remove(RUNNER);
        return files;
    }

    /** Writes the package and the runner into a folder. */
    public static void writeTo(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : files().entrySet()) {
            Path target = folder.resolve(file.getKey());
            Files.createDirectories(target.getParent());
            Files.write(target, file.getValue());
        }
    }

    /** A starter has a copy, for the student's editor. It is not their work, and a bot always gets this release's. */
    static void dropCopies(SortedMap<String, byte[]> files) {
        List<String> copies = files.keySet().stream()
                .filter(path -> ("/" + path).endsWith("/" + PACKAGE + MARK))
                .map(path -> path.substring(0, path.length() - MARK.length()))
                .toList();
        copies.forEach(
                folder -> files.subMap(folder + "_", folder + (char) ('_' + 1)).clear());
        copies.forEach(folder -> files.remove(folder + "py.typed"));
    }

    private static SortedMap<String, byte[]> files() throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        Archive.walk(
                IOUtils.resourceToByteArray(
                        "org/nimarena/submission/nimarena-python.zip", PythonModule.class.getClassLoader()),
                (entry, content) -> files.put(entry.name(), content.readAllBytes()));
        return files;
    }
}
