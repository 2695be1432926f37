package org.nimarena.course;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Looks a roster's rows up by what a download may call their students. Each lookup gives all the rows that fit. */
final class RosterIndex {
    private final Roster roster;
    private final Map<RowKey, Map<String, List<Roster.Entry>>> indexes = new EnumMap<>(RowKey.class);

    /** A way to know a row: which of its texts are compared, and in what form. */
    enum RowKey {
        ID(row -> Stream.of(row.student().id()), RowKey::lowerCase),
        LOOSE_ID(row -> Stream.of(row.student().id()), Ids::loose),
        ANY_ID(RowKey::ids, RowKey::lowerCase),
        ANY_LOOSE_ID(RowKey::ids, Ids::loose),
        LOGIN(row -> row.aliases().stream(), Ids::login),
        NAME(row -> Stream.of(row.student().name()), Names::inAnyOrder),
        GROUP(row -> Stream.of(row.group()).filter(group -> !row.groupKey().isEmpty()), Names::inOrder),
        MOODLE_FOLDER(row -> Stream.of(row.group()), MoodleLayout::inFolder),
        LIKE_MOODLE_FOLDER(row -> Stream.of(row.group()), group -> Names.inOrder(MoodleLayout.inFolder(group)));

        @SuppressWarnings("ImmutableEnumChecker") // The functions are pure.
        private final Function<Roster.Entry, Stream<String>> texts;

        @SuppressWarnings("ImmutableEnumChecker")
        private final UnaryOperator<String> form;

        RowKey(Function<Roster.Entry, Stream<String>> texts, UnaryOperator<String> form) {
            this.texts = texts;
            this.form = form;
        }

        private static Stream<String> ids(Roster.Entry row) {
            return Stream.concat(Stream.of(row.student().id()), row.aliases().stream());
        }

        private static String lowerCase(String id) {
            return id.toLowerCase(Locale.ROOT);
        }
    }

    RosterIndex(Roster roster) {
        this.roster = roster;
    }

    /** The rows that fit any of the texts. An empty text fits none. */
    List<Roster.Entry> find(RowKey key, String... texts) {
        Map<String, List<Roster.Entry>> index = indexes.computeIfAbsent(key, this::index);
        return Stream.of(texts)
                .map(key.form)
                .filter(text -> !text.isEmpty())
                .flatMap(text -> index.getOrDefault(text, List.of()).stream())
                .distinct()
                .toList();
    }

    private Map<String, List<Roster.Entry>> index(RowKey key) {
        Map<String, List<Roster.Entry>> index = new HashMap<>();
        roster.entries()
                .forEach(row -> key.texts
                        .apply(row)
                        .map(key.form)
                        .forEach(text -> index.computeIfAbsent(text, first -> new ArrayList<>())
                                .add(row)));
        return index;
    }
}
