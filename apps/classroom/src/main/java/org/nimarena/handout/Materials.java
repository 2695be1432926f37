package org.nimarena.handout;

import static org.nimarena.marking.AssignmentKeys.DESCRIPTION;
import static org.nimarena.marking.AssignmentKeys.STARTERS;

import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import org.nimarena.files.TextFiles;
import org.nimarena.marking.Assignment;
import org.nimarena.settings.Setting;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * What the instructor wrote for the students.
 *
 * @param description in Markdown; may be empty
 * @param starters the text of each, by its file's name
 */
public record Materials(String description, SortedMap<String, String> starters) {
    public static final Materials NONE = new Materials("", new TreeMap<>());

    private static final long MOST_BYTES = 200_000;
    private static final int MOST_STARTERS = 20;

    /** Reads the files that the assignment names. */
    public static Materials of(Assignment assignment) {
        return new Materials(
                assignment.get(DESCRIPTION).map(file -> text(DESCRIPTION, file)).orElse(""), startersOf(assignment));
    }

    /** Reads its starters alone. */
    public static SortedMap<String, String> startersOf(Assignment assignment) {
        if (assignment.get(STARTERS).size() > MOST_STARTERS) {
            throw new BadInputException(STARTERS.key() + ": the most is " + MOST_STARTERS + " files");
        }
        SortedMap<String, String> starters = new TreeMap<>();
        for (Path file : assignment.get(STARTERS)) {
            String name = String.valueOf(file.getFileName());
            if (starters.put(name, text(STARTERS, file)) != null) {
                throw new BadInputException(STARTERS.key() + ": two are called " + Words.quote(name) + "; rename one");
            }
        }
        return starters;
    }

    private static String text(Setting<?> key, Path file) {
        return BadInputException.at(
                key.key(), () -> TextFiles.read(file, MOST_BYTES).replace("\r\n", "\n"));
    }
}
