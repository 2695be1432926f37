package org.nimarena.course;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Files side by side, each named like {@code Nim bot_jdoe_attempt_2027-03-01-10-15-00_MyBot.java}. Each attempt also has
 * a receipt, which ends in {@code .txt} right after the time.
 */
final class BlackboardLayout implements Layout {
    private static final Pattern NAME = Pattern.compile("(?<stem>.+?_.+?)_[\\p{L} ]+_(?<date>\\d{4}-\\d\\d-\\d\\d)"
            + "-(?<time>\\d\\d-\\d\\d-\\d\\d)(?:\\.txt|_(?<file>.+))");
    /** A receipt begins like "Name: Jane Doe (jdoe)". */
    private static final Pattern PERSON = Pattern.compile("[^:\\n]*:\\h*(?<name>.*?)\\h*\\((?<user>[^()\\n]+)\\)\\h*");

    /** By the assignment's name and the username, joined by an underscore, of which either may hold more. */
    private final Map<String, Student> students = new HashMap<>();

    private final Map<String, String> pages = new HashMap<>();
    private final PortableNames pageNames = new PortableNames();
    private final int titleLength;
    private final ZoneId zone;
    private List<Handin> latest = List.of();

    /** Takes all the names in the download, the text of each receipt by its name, and the zone of their times. */
    BlackboardLayout(Collection<String> names, Map<String, String> receipts, ZoneId zone) {
        this.zone = zone;
        String common = names.stream()
                .map(NAME::matcher)
                .filter(Matcher::matches)
                .map(parts -> parts.group("stem"))
                .reduce(BlackboardLayout::commonStart)
                .orElse("");
        titleLength = common.lastIndexOf('_') + 1;
        receipts.forEach((name, text) -> {
            Matcher parts = NAME.matcher(name);
            Matcher person = PERSON.matcher(text.lines().findFirst().orElse(""));
            if (parts.matches() && person.matches() && parts.group("stem").endsWith("_" + person.group("user"))) {
                students.put(parts.group("stem"), new Student(person.group("user"), person.group("name"), ""));
            }
        });
    }

    static boolean isReceipt(String name) {
        Matcher parts = NAME.matcher(name);
        return parts.matches() && parts.group("file") == null;
    }

    @Override
    public CourseSystem system() {
        return CourseSystem.BLACKBOARD;
    }

    @Override
    public Optional<Claim> claim(String name, boolean folder) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String user = parts.group("stem").substring(titleLength);
        Student student = students.getOrDefault(parts.group("stem"), new Student(user, user, ""));
        Optional<Instant> time =
                Moments.parse(parts.group("date") + " " + parts.group("time").replace('-', ':'), zone);
        return time.map(handedIn -> new Claim(
                Handin.of(
                        student.id(),
                        List.of(student),
                        false,
                        handedIn,
                        List.of(pages.computeIfAbsent(student.id(), pageNames::claim) + ".html")),
                Objects.requireNonNullElse(parts.group("file"), "")));
    }

    @Override
    public Map<String, Claim> settle(Map<String, Claim> claims, Consumer<Notice> notices) {
        Map<String, Claim> files = Attempts.latest(claims, notices);
        latest = files.values().stream().map(Claim::owner).toList();
        files.keySet().removeIf(BlackboardLayout::isReceipt);
        return files;
    }

    @Override
    public List<Handin> announced() {
        return latest;
    }

    private static String commonStart(String one, String other) {
        int length = 0;
        while (length < Math.min(one.length(), other.length()) && one.charAt(length) == other.charAt(length)) {
            length++;
        }
        return one.substring(0, length);
    }
}
