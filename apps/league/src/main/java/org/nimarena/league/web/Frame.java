package org.nimarena.league.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.league.people.Closing;

/**
 * What every page shows around its own content.
 *
 * @param pseudonym the visitor's; empty unless they are a student
 * @param formToken what this page's forms must send back
 * @param assignment the one that the page is of; empty on a page that says what went wrong
 * @param assignments all, oldest first
 * @param section the path at which the visitor comes into another assignment from this page
 * @param uploading present on a student's own pages
 */
public record Frame(
        String title,
        String pseudonym,
        Staff staff,
        String formToken,
        String assignment,
        List<String> assignments,
        String section,
        ZoneId zone,
        Optional<Uploading> uploading) {
    static final String ASSIGNMENT = "assignment";

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss xxx", Locale.ROOT);

    /** What would become of an upload now. {@code warning} is empty if it would be timely. */
    public record Uploading(Closing.Timing timing, String warning) {
        public String stamp() {
            return Visit.stamp(warning);
        }
    }

    public boolean takesTimelyWork() {
        return uploading.filter(now -> now.timing == Closing.Timing.TIMELY).isPresent();
    }

    /** In the course's time zone, whose offset it names. */
    public String time(Instant moment) {
        return time(moment, zone);
    }

    static String time(Instant moment, ZoneId zone) {
        return TIME.format(moment.atZone(zone));
    }

    /** As a date picker takes it; empty for none. */
    public String picked(Optional<Instant> moment) {
        return moment.map(time -> LocalDateTime.ofInstant(time, zone)
                        .truncatedTo(ChronoUnit.MINUTES)
                        .toString())
                .orElse("");
    }

    /** Where a link or a form of this page leads: a path, and a query of these names and values, in turn. It stays in the assignment. */
    public String url(String path, Object... query) {
        Object[] all = Stream.concat(
                        Stream.of(query), assignment.isEmpty() ? Stream.empty() : Stream.of(ASSIGNMENT, assignment))
                .toArray();
        return all.length == 0 ? path : link(path, all);
    }

    /** The styles and scripts that every page has, and then these. */
    public List<String> assets(List<String> own) {
        return Stream.concat(Assets.ON_EVERY_PAGE.stream(), own.stream())
                .map(name -> "/assets/" + name)
                .toList();
    }

    /** A path with a query of these names and values, in turn. */
    public static String link(String path, Object... query) {
        return IntStream.range(0, query.length / 2)
                .mapToObj(pair -> query[2 * pair] + "=" + URLEncoder.encode(String.valueOf(query[2 * pair + 1]), UTF_8))
                .collect(Collectors.joining("&", path + "?", ""));
    }
}
