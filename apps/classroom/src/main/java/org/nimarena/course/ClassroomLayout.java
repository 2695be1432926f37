package org.nimarena.course;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nimarena.text.Words;

/**
 * A repository for each student. {@code gh classroom clone student-repos} puts {@code nim-jdoe} in {@code nim-submissions}.
 * Classroom 50's {@code gh teacher download} puts {@code ai-nim-jdoe} in {@code ai-nim_submissions_2027_03_01_T_10_15_00}, beside
 * a table of every student's attempts, the newest first.
 */
final class ClassroomLayout implements Layout {
    static final String SCORES = "scores.csv";

    private static final Pattern FOLDER = Pattern.compile("(?<assignment>.+)(-submissions|_submissions_\\d{4}_).*");

    private final String prefix;
    private final PortableNames pages = new PortableNames();
    /** Whether their newest attempt is late, by the username, in lower case, of each student who has one. */
    private final Map<String, Boolean> attempts = new TreeMap<>();

    private final Set<String> owners = new HashSet<>();

    private ClassroomLayout(String prefix, String scores) {
        this.prefix = prefix;
        for (CsvTable table : CsvTable.readings(SCORES, scores)) {
            for (int row = 1; row < table.rows().size(); row++) {
                if (!table.cell(row, table.column("datetime")).isEmpty()) {
                    attempts.putIfAbsent(
                            table.cell(row, table.column("username")).toLowerCase(Locale.ROOT),
                            Words.same(table.cell(row, table.column("late")), "true"));
                }
            }
        }
    }

    /** The layout of a folder of this name, if it is named like a download. {@code scores} may be empty. */
    static Optional<Layout> of(String folder, String scores) {
        Matcher parts = FOLDER.matcher(folder);
        return parts.matches()
                ? Optional.of(new ClassroomLayout(parts.group("assignment") + "-", scores))
                : Optional.empty();
    }

    static boolean isNamedLikeADownload(String folder) {
        return FOLDER.matcher(folder).matches();
    }

    @Override
    public CourseSystem system() {
        return CourseSystem.GITHUB_CLASSROOM;
    }

    @Override
    public boolean adds(String name) {
        return name.equals(SCORES);
    }

    @Override
    public Optional<Claim> claim(String name, boolean folder) {
        if (!folder || !name.startsWith(prefix) || name.equals(prefix)) {
            return Optional.empty();
        }
        String user = name.substring(prefix.length());
        owners.add(user.toLowerCase(Locale.ROOT));
        Handin owner = Handin.of(
                name,
                List.of(new Student(user, user, "")),
                attempts.getOrDefault(user.toLowerCase(Locale.ROOT), false),
                null,
                List.of(pages.claim(user) + ".html"));
        return Optional.of(new Claim(owner, ""));
    }

    /** A group works in its founder's repository. */
    @Override
    public List<String> creditedElsewhere() {
        return attempts.keySet().stream().filter(user -> !owners.contains(user)).toList();
    }
}
