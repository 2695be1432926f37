package org.nimarena.course;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nimarena.course.SentFiles.File;
import org.nimarena.files.ContentHash;
import org.nimarena.records.AtomicFiles;
import org.nimarena.sandbox.Programs;
import org.nimarena.submission.Clutter;
import org.nimarena.text.Words;

/** One hand-in's files in a folder of ours, under names that this system can have. */
public final class StoredCopy {
    /** What Windows allows in no file's name. */
    private static final Pattern UNPORTABLE = Pattern.compile("[\\p{Cntrl}<>:\"|?*\\\\]");

    private static final String STAND_IN = "file";
    private static final Pattern STAND_IN_NAME = Pattern.compile(STAND_IN + "\\d+-[\\w.]*");

    private StoredCopy() {}

    /** Renames the file where this system can't have its name, or another file has taken it. */
    public static void write(Path folder, String path, byte[] content) throws IOException {
        Path place = freePlace(folder, path);
        try {
            Files.write(place, content);
        } catch (IOException e) {
            throw AtomicFiles.naming(place, e);
        }
    }

    /** Makes a folder that may be empty, since a bot may write its log there. */
    static void keepFolder(Path folder, String path) {
        Programs.path(String.join("/", parts(path)))
                .map(own -> folder.resolve(own).normalize())
                .filter(place -> place.startsWith(folder.normalize()))
                .ifPresent(place -> place.toFile().mkdirs());
    }

    /** The first way in which the folder is no longer a copy of these files. Clutter doesn't count. */
    public static Optional<String> difference(Path folder, List<File> originals) throws IOException {
        if (!Files.isDirectory(folder)) {
            return Optional.of("it is gone");
        }
        List<File> unseen = new ArrayList<>();
        originals.forEach(file -> unseen.add(new File(comparable(parts(file.path())), file.hash())));
        List<File> standIns = new ArrayList<>();
        for (File file : filesIn(folder)) {
            if (unseen.remove(file) || Clutter.isOn(file.path())) {
                continue;
            }
            if (!STAND_IN_NAME.matcher(file.path()).matches()) {
                return Optional.of(Words.quote(file.path()) + " is not as it was handed in");
            }
            standIns.add(file);
        }
        for (File standIn : standIns) {
            Optional<File> original = unseen.stream()
                    .filter(file -> file.hash().equals(standIn.hash()))
                    .findFirst();
            if (original.isEmpty()) {
                return Optional.of(Words.quote(standIn.path()) + " is not as it was handed in");
            }
            unseen.remove(original.get());
        }
        return unseen.stream()
                .filter(file -> !Clutter.isOn(file.path()))
                .findFirst()
                .map(file -> Words.quote(file.path()) + " is gone");
    }

    /** What a copy holds now. */
    public static List<File> filesIn(Path folder) throws IOException {
        List<File> files = new ArrayList<>();
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path file : tree.sorted().toList()) {
                if (!Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                    List<String> parts = new ArrayList<>();
                    folder.relativize(file).forEach(part -> parts.add(part.toString()));
                    files.add(new File(comparable(parts), Files.isRegularFile(file) ? ContentHash.of(file) : ""));
                }
            }
        }
        return files;
    }

    /** Some file systems take two spellings for one folder, and Windows drops a dot or a space at a name's end. */
    private static String comparable(List<String> parts) {
        return Normalizer.normalize(String.join("/", parts), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[. ]+(?=/|$)", "");
    }

    private static List<String> parts(String path) {
        return Stream.of(path.split("/", -1))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .map(part -> UNPORTABLE.matcher(part).replaceAll("_"))
                .toList();
    }

    private static Path freePlace(Path folder, String path) throws IOException {
        try {
            Path place = folder;
            for (String part : parts(path)) {
                place = Files.createDirectories(place).resolve(part);
            }
            if (place.normalize().startsWith(folder.normalize())) {
                return Files.createFile(place);
            }
        } catch (InvalidPathException | FileSystemException unsuitable) {
            // A plain name will do, since a class is known by its source.
        }
        String plain = path.replaceAll("[^A-Za-z0-9.]+", "_");
        return Files.createTempFile(folder, STAND_IN, "-" + plain.substring(Math.max(0, plain.length() - 40)));
    }
}
