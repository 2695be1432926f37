package org.nimarena.submission;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nimarena.files.FileErrors;
import org.nimarena.submission.SubmissionException.Kind;
import org.nimarena.text.Words;

/** Gathers the files of one submission, and stops as soon as it is past a limit. */
final class Unpacker {
    private static final Pattern ENVIRONMENT = Pattern.compile("/\\.?venv/|/site-packages/|/bin/python[\\d.]*$");

    private static final Pattern CODE = Pattern.compile("(?is).*\\.(java|class|jar|py|ipynb|js|c|cc|cpp|cxx)");

    private final String place;
    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final SortedMap<String, byte[]> extras = new TreeMap<>();
    private final Map<String, byte[]> archives = new TreeMap<>();
    private final Set<String> folders = new TreeSet<>();
    private final SizeLimit limit;
    private long packedBytes;

    Unpacker(String place) {
        this.place = place;
        this.limit = new SizeLimit(place);
    }

    Submission read(Path source) {
        try {
            if (Files.isDirectory(source)) {
                addFolder(source.toRealPath(), source, "");
            } else if (Files.isRegularFile(source)) {
                addOnlyFile(source);
            } else {
                throw refusal(Kind.MISSING, "there is no such file or folder");
            }
        } catch (IOException e) {
            throw refusal(Kind.UNREADABLE, "cannot read it: " + FileErrors.describe(e));
        }
        return finish();
    }

    /** The files inside the jars of a submission that holds no other code. */
    Submission readJars(Map<String, byte[]> jars) {
        jars.forEach((name, jar) -> addArchive(name, name + "/", 1, visitor -> Archive.walk(jar, visitor)));
        return finish();
    }

    private Submission finish() {
        PythonModule.dropCopies(files);
        if (files.values().stream().allMatch(content -> content.length == 0)) {
            throw refusal(Kind.EMPTY, "it is empty");
        }
        if (files.keySet().stream().anyMatch(CODE.asMatchPredicate())) {
            extras.putAll(archives);
        }
        // One that is empty, or holds only logs, may be where the bot writes its next.
        folders.stream().filter(folder -> filesIn(folder).isEmpty()).forEach(folder -> extras.put(folder, new byte[0]));
        return new Submission(place, Collections.unmodifiableSortedMap(files), extras);
    }

    private Set<String> filesIn(String folder) {
        return files.subMap(folder, folder + Character.MAX_VALUE).keySet();
    }

    private void noteFolder(String path) {
        if (folders.size() < Submission.MAX_FILES
                && !path.isEmpty()
                && !Clutter.isOn(path)
                && !isEnvironment(path)
                && !SizeLimit.isInPackage(path)) {
            folders.add(path);
        }
    }

    private void addOnlyFile(Path file) throws IOException {
        String name = String.valueOf(file.getFileName());
        if (Files.size(file) > 0 && (Archive.isNamedLikeOne(name) || JavaFiles.isJar(name))) {
            addArchive(name, "", 1, visitor -> Archive.walk(file, visitor));
        } else {
            addFile(name, file);
        }
    }

    private void addFolder(Path root, Path folder, String prefix) throws IOException {
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.filter(child -> !Clutter.is(child)).sorted().toList();
        }
        for (Path child : children) {
            String name = prefix + child.getFileName();
            if (Files.isSymbolicLink(child)
                    && Files.exists(child)
                    && !child.toRealPath().startsWith(root)) {
                if (SizeLimit.isInPackage(name + "/")) {
                    continue;
                }
                throw outside(name);
            }
            if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                noteFolder(name + "/");
                addFolder(root, child, name + "/");
            } else if (Files.isRegularFile(child)) {
                addFile(name, child);
            }
        }
    }

    private void addFile(String name, Path file) throws IOException {
        try (InputStream content = Files.newInputStream(file)) {
            add(name, content, 0);
        }
    }

    private void add(String name, InputStream in, int depth) throws IOException {
        byte[] content = limit.read(name, in::readNBytes).orElse(null);
        if (content == null) {
            return;
        }
        if (SizeLimit.isInPackage(name)) {
            extras.put(name, content);
        } else if (Archive.isNamedLikeOne(name) && Archive.startsOne(content)) {
            // Something else under an archive's name needn't spoil the files beside it.
            limit.unpack(content);
            addArchive(name, name + "/", depth + 1, visitor -> Archive.walk(content, visitor));
            // Beside code that it doesn't hold itself, an archive is the bot's data.
            if (filesIn(name + "/").stream().noneMatch(CODE.asMatchPredicate())
                    && (packedBytes += content.length) <= Submission.MAX_BYTES) {
                archives.put(name, content);
            }
        } else {
            files.put(name, content);
        }
    }

    private interface Walk {
        void with(Archive.Visitor visitor) throws IOException;
    }

    private void addArchive(String name, String prefix, int depth, Walk walk) {
        if (depth > Submission.MAX_ARCHIVE_DEPTH) {
            throw SizeLimit.past(place, Submission.MAX_ARCHIVE_DEPTH + " archives one inside another");
        }
        try {
            walk.with(new Archive.Visitor() {
                @Override
                public void visit(Archive.Entry entry, InputStream content) throws IOException {
                    String path = tidy(entry.name());
                    if (Archive.escapes(entry.name())
                            || (entry.escapes() && !isEnvironment(path) && !SizeLimit.isInPackage(path + "/"))) {
                        throw outside(entry.name());
                    }
                    if (Clutter.isOn(path) || isEnvironment(path)) {
                        noteFolder(prefix + Resources.folderOf(path));
                    } else {
                        add(prefix + path, content, depth);
                    }
                }

                @Override
                public void visitFolder(String name) {
                    noteFolder(prefix + Resources.folderOf(tidy(name) + "/").replaceFirst("^/", ""));
                }
            });
        } catch (SubmissionException refused) {
            throw refused;
        } catch (IOException | RuntimeException e) {
            throw refusal(
                    Kind.UNREADABLE,
                    "cannot open " + Words.quote(name) + ": " + e.getMessage() + "; zip the files again");
        }
    }

    /** A zipped Python environment is large, links to its maker's interpreter, and works on no other machine. */
    private static boolean isEnvironment(String path) {
        return ENVIRONMENT.matcher("/" + path).find();
    }

    private static String tidy(String path) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/", -1)) {
            if (part.equals("..")) {
                parts.pollLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    private SubmissionException outside(String name) {
        return refusal(Kind.UNSAFE, Words.quote(name) + " points outside its folder; hand in plain files");
    }

    private SubmissionException refusal(Kind kind, String reason) {
        return new SubmissionException(kind, place, reason);
    }
}
