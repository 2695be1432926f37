package org.nimarena.course;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.nimarena.text.Words;

/** A roster's group shares a hand-in if only one member sent it, or all that did sent the same. */
final class GroupWork {
    private final Matching matching;
    private final Map<String, Handin> shared = new HashMap<>();
    private final Map<String, String> disagreements = new HashMap<>();

    GroupWork(Roster roster, Matching matching, Consumer<Notice> notices) {
        this.matching = matching;
        roster.entries().stream()
                .filter(row -> !row.groupKey().isEmpty())
                .collect(Collectors.groupingBy(Roster.Entry::groupKey, LinkedHashMap::new, Collectors.toList()))
                .forEach((group, rows) -> {
                    List<Handin> sent = rows.stream()
                            .flatMap(row -> matching.handinOf(row).stream())
                            .sorted(Comparator.comparing(Handin::key))
                            .toList();
                    // Moodle has then said who is in it, and to Moodle "team 1" and "Team 1" are two groups.
                    if (roster.system() != CourseSystem.MOODLE || !isFiledUnderItsName(rows, sent)) {
                        share(group, rows, sent, notices);
                    }
                });
    }

    /** Their group's, or else their own. */
    Optional<Handin> handinOf(Roster.Entry row) {
        return Optional.ofNullable(shared.get(row.groupKey())).or(() -> matching.handinOf(row));
    }

    /** Why somebody who has no hand-in may have one all the same, if so. */
    Optional<String> doubt(Roster.Entry row) {
        return Optional.ofNullable(disagreements.get(row.groupKey())).or(() -> matching.doubt(row));
    }

    private void share(String group, List<Roster.Entry> rows, List<Handin> sent, Consumer<Notice> notices) {
        List<String> spellings =
                rows.stream().map(row -> Words.quote(row.group())).distinct().toList();
        if (spellings.size() > 1) {
            notices.accept(Notice.Kind.LOOSE.of(String.join(" and ", spellings) + " are taken for one group"));
        }
        long versions =
                sent.stream().map(handin -> handin.files().digest()).distinct().count();
        if (versions == 1) {
            shared.put(group, sent.get(0));
        } else if (versions > 1) {
            String fact = "the group " + spellings.get(0) + " sent " + versions + " different submissions";
            disagreements.put(group, fact + "; keep the one that counts");
            notices.accept(Notice.Kind.LEFT_OUT.of(fact + ", so none is shared: each of "
                    + Student.labels(rows.stream().map(Roster.Entry::student).toList())
                    + " is marked for what they sent themselves"));
        }
    }

    private static boolean isFiledUnderItsName(List<Roster.Entry> rows, List<Handin> sent) {
        return sent.stream()
                .map(handin -> MoodleLayout.inFolder(handin.name()))
                .anyMatch(name -> rows.stream()
                        .anyMatch(row -> MoodleLayout.inFolder(row.group()).equals(name)));
    }
}
