package org.nimarena.course;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** One file, archive or folder for each student, named after them. */
final class PlainLayout implements Layout {
    private static final Pattern EXTENSION = Pattern.compile("(?i)(\\.tar)?\\.[a-z0-9]{1,5}$");
    private static final Pattern INSTRUCTORS_OWN = Pattern.compile("(?i)readme(\\..*)?|.*\\.(csv|tsv|xlsx|ya?ml|json)");

    private final PortableNames pages = new PortableNames();
    private final Map<String, Handin> owners = new HashMap<>();

    /** Whether a file of this name is a roster, an assignment or the like, and so nobody's work. */
    static boolean isInstructorsOwn(String fileName) {
        return INSTRUCTORS_OWN.matcher(fileName).matches();
    }

    @Override
    public CourseSystem system() {
        return CourseSystem.PLAIN;
    }

    @Override
    public Optional<Claim> claim(String fileName, boolean folder) {
        if (!folder && isInstructorsOwn(fileName)) {
            return Optional.empty();
        }
        Handin owner = owners.computeIfAbsent(
                folder ? fileName : EXTENSION.matcher(fileName).replaceFirst(""),
                name -> Handin.of(
                        name, List.of(new Student(name, name, "")), false, null, List.of(pages.claim(name) + ".html")));
        return Optional.of(new Claim(owner, folder ? "" : fileName));
    }
}
