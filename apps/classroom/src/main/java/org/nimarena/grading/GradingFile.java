package org.nimarena.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nimarena.course.ClassEntry;
import org.nimarena.course.ClassList;
import org.nimarena.files.UserPaths;
import org.nimarena.records.StoredFormat;
import org.nimarena.records.VersionedJson;
import org.nimarena.run.WorkKind;
import org.nimarena.sandbox.Programs;
import org.nimarena.text.BadInputException;

/**
 * {@code grading.json}: the class, what it was graded from, and the secrets that a later week keeps.
 *
 * @param download or a league's folder
 * @param assignmentFile empty without one
 * @param roster empty without one
 * @param encoding the roster's, if it was given
 * @param inputs a hash of each thing that the class was made from, by what a message calls that thing
 * @param from the earlier grading whose games are reused; empty without one
 * @param assignment every setting, the seed included, under the keys of an assignment file
 * @param starters the text of each of the instructor's, by its name
 * @param pseudonyms by key, those of earlier weeks too
 * @param ranks by key, where they stand as they were once given; else empty, and they follow from the games
 */
public record GradingFile(
        int formatVersion,
        String download,
        String assignmentFile,
        String roster,
        String encoding,
        Map<String, String> inputs,
        String from,
        Map<String, Object> assignment,
        Map<String, String> starters,
        ClassList classList,
        Map<String, String> pseudonyms,
        Map<String, Integer> ranks) {
    public static final String NAME = WorkKind.GRADING.file();

    static final int FORMAT_VERSION = 2;

    private static final StoredFormat<GradingFile> FORMAT = StoredFormat.of(
                    GradingFile.class, FORMAT_VERSION, GradingFormatOne::upgrade)
            .withAddedField("assignmentFile", "")
            .withAddedField("starters", Map.of())
            .withAddedField("classList.lateWork", List.of())
            .withAddedField("classList.seeds", Map.of());

    public static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(NAME));
    }

    public static GradingFile read(Path folder) throws IOException {
        Path file = UserPaths.shown(folder.resolve(NAME));
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(
                    UserPaths.shown(folder) + " is not a folder that 'grade' wrote: it has no " + NAME);
        }
        return VersionedJson.read(file, FORMAT);
    }

    void write(Path folder) throws IOException {
        VersionedJson.write(folder.resolve(NAME), this);
    }

    /** The files and folders that it was made from, which no bot may read. */
    public List<Path> sources() {
        return Stream.of(download, assignmentFile, roster, from)
                .filter(text -> !text.isEmpty())
                .flatMap(text -> Programs.path(text).stream())
                .toList();
    }

    public List<ClassEntry> entries() {
        return classList.entries();
    }

    /** Whether it has this entry with the very same files. */
    boolean has(ClassEntry entry) {
        return classList
                .entry(entry.key())
                .filter(own -> own.files().digest().equals(entry.files().digest()))
                .isPresent();
    }

    /** In words, how these differ from its own inputs. */
    List<String> changedInputs(Map<String, String> now) {
        List<String> changes = new ArrayList<>();
        now.forEach((input, hash) -> {
            if (!hash.equals(inputs.get(input))) {
                changes.add(input + (inputs.containsKey(input) ? " has changed" : " is new"));
            }
        });
        inputs.keySet().stream()
                .filter(input -> !now.containsKey(input))
                .forEach(input -> changes.add(input + " is gone"));
        return changes;
    }
}
