package org.nimarena.course;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Folders named like {@code Jane Doe_4711_assignsubmission_file}, or files whose names begin so. A group's has the group's
 * name and id, and the default group's has no id.
 */
final class MoodleLayout implements Layout {
    private static final Pattern NAME =
            Pattern.compile("(?<name>.*?)(?:_(?<id>\\d+))?_assignsubmission_\\p{Alnum}+(?:_(?<file>.*))?");
    /** What Moodle deletes from a file's name, and what is left of the HTML entities that it wrote before. */
    private static final Pattern DELETED = Pattern.compile("(?:amp|lt|gt|quot|#0?39);|[\\p{Cntrl}&<>\"`|':\\\\/]");

    /** What a name has in common with the folder that Moodle makes of it. */
    static String inFolder(String name) {
        return DELETED.matcher(name).replaceAll("").replaceAll("[_\\h]+", " ").strip();
    }

    @Override
    public CourseSystem system() {
        return CourseSystem.MOODLE;
    }

    @Override
    public Optional<Claim> claim(String fileName, boolean folder) {
        Matcher parts = NAME.matcher(fileName);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String name = parts.group("name");
        String id = Objects.requireNonNullElse(parts.group("id"), name);
        // Moodle's importer takes whatever follows the first underscore for the id, and has none for the default group.
        List<String> feedback = parts.group("id") == null
                ? List.of()
                : List.of(name.replace('_', ' ') + "_" + id + "_assignsubmission_file_feedback.html");
        Handin owner = Handin.of(id, List.of(new Student(id, name, "")), false, null, feedback);
        return Optional.of(new Claim(owner, Objects.requireNonNullElse(parts.group("file"), "")));
    }
}
