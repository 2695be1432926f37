package org.nimarena.course;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.submission.Archive;

/** Files side by side, each named like {@code doejane_LATE_12345_987654_MyBot-1.java}. A group's have the group's name. */
final class CanvasLayout implements Layout {
    /** What follows the name. */
    private static final Pattern IDS = Pattern.compile(
            "(?<late>LATE_|late_)?(?<id>\\d+|anon_\\p{Alnum}+)_(?:\\d+_|(?=(?:text|link)\\.html$))(?<file>.+)");
    /** A longer number at the start is a date or a student number, as in 2027_12_24_ann.zip. */
    private static final Pattern NO_NAME = Pattern.compile("\\d{4,}|");
    /** What Canvas adds to the name of a file that is uploaded again: a number, and from the ninth time a UUID. */
    private static final Pattern ADDED =
            Pattern.compile("(?<=.)-(?:(?<number>\\d+)|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}"
                    + "-\\p{XDigit}{12})(?=(?:\\.\\p{Alpha}\\p{Alnum}*)*(?:\\.\\p{Alnum}*)?$)");

    private static final Pattern KNOWN_BY_CONTENT = Pattern.compile("(?i).*\\.(java|class|jar)");
    /** A second copy of one of these would be built or started beside the first. */
    private static final Pattern SOURCE =
            Pattern.compile("(?i).*\\.(py|ipynb|js|ts|c|cc|cpp|cxx|cs|go|rs|kt|scala|swift|hs|ml|rb|lua|php|jl)");

    private final Map<String, String> names = new HashMap<>();

    private final Predicate<String> isOnRoster;

    CanvasLayout(Predicate<String> isOnRoster) {
        this.isOnRoster = isOnRoster;
    }

    @Override
    public CourseSystem system() {
        return CourseSystem.CANVAS;
    }

    @Override
    public Optional<Claim> claim(String fileName, boolean folder) {
        if (folder && ClassroomLayout.isNamedLikeADownload(fileName)) {
            return Optional.empty(); // Its date only looks like ids.
        }
        // In team_1_4711_98_Bot.java, only the roster tells whether the id is 1 or 4711.
        List<Matcher> readings = IntStream.range(0, fileName.length())
                .filter(start -> start == 0 || fileName.charAt(start - 1) == '_')
                .mapToObj(start -> IDS.matcher(fileName).region(start, fileName.length()))
                .filter(Matcher::matches)
                .filter(ids -> ids.start() > 0 || isAnonymous(ids))
                .toList();
        return readings.stream()
                .filter(ids -> isOnRoster.test(ids.group("id")))
                .findFirst()
                .or(() -> readings.stream().findFirst())
                .flatMap(ids -> claim(fileName, ids));
    }

    private Optional<Claim> claim(String fileName, Matcher ids) {
        String id = ids.group("id");
        String name = isAnonymous(ids) ? id : fileName.substring(0, Math.max(0, ids.start() - 1));
        if (name.contains(" ") || (NO_NAME.matcher(name).matches() && !isOnRoster.test(id))) {
            return Optional.empty();
        }
        // One id has one name. Files like alice_2027_03_01.zip and bob_2027_03_01.zip only look like Canvas's.
        if (!names.computeIfAbsent(id, first -> name).equals(name)) {
            return Optional.empty();
        }
        Handin owner = Handin.of(
                id,
                List.of(new Student(id, name, "")),
                ids.group("late") != null,
                null,
                List.of(fileName.substring(0, ids.start("file")) + "feedback.html"));
        return Optional.of(new Claim(owner, ids.group("file")));
    }

    private static boolean isAnonymous(Matcher ids) {
        return ids.group("id").startsWith("anon_");
    }

    /** Gives files back the names that a bot opens and imports them by. */
    @Override
    public Map<String, Claim> settle(Map<String, Claim> claims, Consumer<Notice> notices) {
        Map<List<String>, Long> wanted =
                claims.values().stream().collect(Collectors.groupingBy(CanvasLayout::place, Collectors.counting()));
        Map<String, Claim> settled = new LinkedHashMap<>();
        claims.forEach((fileName, claim) -> {
            String name = claim.ownName();
            Matcher added = ADDED.matcher(name);
            if (!added.find()
                    || wanted.getOrDefault(place(claim), 0L) > 1
                    || KNOWN_BY_CONTENT.matcher(name).matches()
                    || Archive.isNamedLikeOne(name)) {
                settled.put(fileName, claim);
            } else {
                // The student may have called it level-1.txt from the start.
                boolean both =
                        added.group("number") != null && !SOURCE.matcher(name).matches();
                String original = added.replaceFirst("");
                settled.put(fileName, new Claim(claim.owner(), original, both ? name : ""));
                notices.accept(
                        Notice.Kind.LOOSE.of("'" + fileName + "' is taken for a new upload of '" + original + "'"));
            }
        });
        return settled;
    }

    /** Whose a file is, and its name without what Canvas may have added. */
    private static List<String> place(Claim claim) {
        return List.of(claim.owner().key(), ADDED.matcher(claim.ownName()).replaceFirst(""));
    }
}
