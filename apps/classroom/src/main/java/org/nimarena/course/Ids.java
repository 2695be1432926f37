package org.nimarena.course;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds things by an id as somebody typed it or a spreadsheet saved it: in another case, or without its leading zeros. */
public final class Ids<T> {
    private final Function<T, String> id;
    private final Map<String, List<T>> byLooseId;

    public Ids(Collection<T> things, Function<T, String> id) {
        this.id = id;
        this.byLooseId = things.stream().collect(Collectors.groupingBy(thing -> loose(id.apply(thing))));
    }

    /** Those that have this very id, or else those that it may stand for. */
    public List<T> find(String typed) {
        List<T> alike = byLooseId.getOrDefault(loose(typed), List.of());
        List<T> same =
                alike.stream().filter(thing -> id.apply(thing).equals(typed)).toList();
        return same.isEmpty() ? alike : same;
    }

    /** What all spellings of an id have in common. */
    public static String loose(String id) {
        return id.toLowerCase(Locale.ROOT).replaceFirst("^0+(?=.)", "");
    }

    /** The same for the login that an email address begins with. */
    public static String login(String idOrEmail) {
        return loose(idOrEmail.split("@", 2)[0]);
    }
}
