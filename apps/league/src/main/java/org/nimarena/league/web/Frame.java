package org.nimarena.league.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What every page shows around its own content.
 *
 * @param pseudonym the visitor's; empty unless they are a student
 * @param formToken what this page's forms must send back
 */
public record Frame(String title, String pseudonym, boolean instructor, String formToken) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss xxx", Locale.ROOT);

    /** In the server's time zone, which it names. */
    public static String time(Instant moment) {
        return TIME.format(moment.atZone(ZoneId.systemDefault()));
    }

    /** Where a link or a form of this page leads: a path, and a query of these names and values, in turn. */
    public String url(String path, Object... query) {
        return query.length == 0 ? path : link(path, query);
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
