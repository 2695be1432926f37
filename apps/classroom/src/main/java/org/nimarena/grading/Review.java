package org.nimarena.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.course.Notice;
import org.nimarena.files.TextFiles;
import org.nimarena.files.UserPaths;
import org.nimarena.records.AtomicFiles;

/** What the instructor should look over before importing the marks: in full in a file, and in short on the terminal. */
public final class Review {
    private static final int MOST_SHOWN = 5;

    private final Map<Notice.Kind, List<String>> texts;

    Review(List<Notice> notices) {
        this.texts = notices.stream()
                .distinct()
                .collect(Collectors.groupingBy(
                        Notice::kind,
                        () -> new EnumMap<>(Notice.Kind.class),
                        Collectors.mapping(Notice::text, Collectors.toList())));
    }

    /** The notices in a file that {@link #write} wrote, if there is one. */
    public static List<Notice> read(Path file) throws IOException {
        List<Notice> notices = new ArrayList<>();
        for (String block :
                (Files.isRegularFile(file) ? TextFiles.decode(Files.readAllBytes(file)) : "").split("\n\n", -1)) {
            List<String> lines = List.of(block.strip().split("\n- ", -1));
            Stream.of(Notice.Kind.values())
                    .filter(kind -> kind.heading().equals(lines.get(0)))
                    .forEach(kind -> lines.stream().skip(1).map(kind::of).forEach(notices::add));
        }
        return notices;
    }

    void write(Path file) throws IOException {
        String text = texts.isEmpty()
                ? "No mark changes or is shared, and nothing was left out or matched loosely.\n"
                : texts.entrySet().stream()
                        .map(kind -> kind.getKey().heading() + "\n- " + String.join("\n- ", kind.getValue()) + "\n")
                        .collect(Collectors.joining("\n"));
        AtomicFiles.replace(file, out -> out.write(text.getBytes(UTF_8)));
    }

    void printAll(Consumer<String> notes) {
        texts.forEach((kind, lines) -> lines.forEach(line -> notes.accept(prefix(kind) + line)));
    }

    /** The first few of each kind, and where the rest are. */
    void printSome(Consumer<String> notes, Path file) {
        texts.forEach((kind, lines) -> {
            lines.stream().limit(MOST_SHOWN).forEach(line -> notes.accept(prefix(kind) + line));
            if (lines.size() > MOST_SHOWN) {
                notes.accept(prefix(kind) + "and " + (lines.size() - MOST_SHOWN) + " more under '" + kind.heading()
                        + "' in " + UserPaths.shown(file));
            }
        });
    }

    private static String prefix(Notice.Kind kind) {
        return kind == Notice.Kind.LOOSE || kind == Notice.Kind.SHARED ? "note: " : "warning: ";
    }
}
