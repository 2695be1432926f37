package org.nimarena.course;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * A folder for each attempt, named like {@code 4711-88 - Jane Doe - Mar 1, 2027 915 AM}, or files whose names begin so. The
 * first number is Brightspace's own for the student or group, and is in no gradebook.
 */
final class BrightspaceLayout implements Layout {
    private static final Pattern NAME = Pattern.compile(
            "(?<id>\\d+)-\\d+ - (?<name>.+?) - (?<time>(?=(?:(?! - ).)*20\\d\\d)(?:(?! - ).)+)(?: - (?<file>.+))?");
    /** The colon is lost or replaced, since a file's name can't have one. */
    private static final Pattern CLOCK = Pattern.compile(" (\\d\\d?)[_: ]?(\\d\\d)(?: ?([AaPp][Mm]))?$");

    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("[MMMM d uuuu][MMM d uuuu][d MMMM uuuu][d MMM uuuu][uuuu-MM-dd] [h:mm a][H:mm]")
            .toFormatter(Locale.US);

    private final Map<String, String> pages = new HashMap<>();
    private final PortableNames pageNames = new PortableNames();
    private final ZoneId zone;

    BrightspaceLayout(ZoneId zone) {
        this.zone = zone;
    }

    @Override
    public CourseSystem system() {
        return CourseSystem.BRIGHTSPACE;
    }

    @Override
    public boolean adds(String name) {
        return name.equals("index.html");
    }

    @Override
    public Optional<Claim> claim(String fileName, boolean folder) {
        Matcher parts = NAME.matcher(fileName);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String id = parts.group("id");
        String name = parts.group("name");
        String page = pages.computeIfAbsent(id, first -> pageNames.claim(name + " " + id)) + ".html";
        Handin owner =
                Handin.of(id, List.of(new Student(id, name, "")), false, time(parts.group("time")), List.of(page));
        return Optional.of(new Claim(owner, Objects.requireNonNullElse(parts.group("file"), folder ? "" : fileName)));
    }

    @Override
    public Map<String, Claim> settle(Map<String, Claim> claims, Consumer<Notice> notices) {
        Map<String, String> firstNames = new HashMap<>();
        claims.forEach((name, claim) -> {
            String firstName = firstNames.computeIfAbsent(claim.owner().key(), key -> name);
            Handin first = Objects.requireNonNull(claims.get(firstName)).owner();
            String both = "'" + firstName + "' and '" + name + "'";
            if (!first.name().equals(claim.owner().name())) {
                throw new BadInputException(
                        both + " have one number but two names; give them the same name, or different numbers");
            }
            boolean timed = first.time() != null && claim.owner().time() != null;
            if (!timed && !timeText(firstName).equals(timeText(name))) {
                throw new BadInputException("cannot tell which of " + both + " is the later attempt; remove the"
                        + " earlier, or download again with Brightspace in English, where a time is like "
                        + Words.quote("Mar 1, 2027 915 AM"));
            }
        });
        return Attempts.latest(claims, notices);
    }

    private static String timeText(String name) {
        return NAME.matcher(name).replaceFirst("${time}");
    }

    private @Nullable Instant time(String text) {
        String plain =
                text.replaceFirst("(?i)\\.zip$", "").replaceAll("[.,]", "").replaceAll("\\h+", " ");
        try {
            return LocalDateTime.parse(
                            CLOCK.matcher(plain).replaceFirst(" $1:$2 $3").strip(), TIME)
                    .atZone(zone)
                    .toInstant();
        } catch (DateTimeException otherLanguage) {
            return null;
        }
    }
}
