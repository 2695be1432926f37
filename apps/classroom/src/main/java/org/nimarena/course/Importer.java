package org.nimarena.course;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a class of a download and its roster. It gives each student the roster's id and name, and each group one entry. */
public final class Importer {
    private final @Nullable Instant due;
    private final PortableNames folders = new PortableNames();
    private final List<ClassEntry> entries = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();

    private Importer(@Nullable Instant due) {
        this.due = due;
    }

    /** The entries are in the order of the roster, and then come those that aren't on it. */
    public static ClassList classOf(Download download, @Nullable Roster roster, @Nullable Instant due) {
        Importer importer = new Importer(due);
        if (roster == null) {
            download.handins()
                    .forEach(handin -> importer.add(
                            handin,
                            handin.students().stream().map(Member::listed).toList()));
        } else {
            importer.addAll(download, roster);
        }
        importer.notices.addAll(download.notices());
        return new ClassList(
                List.copyOf(importer.entries),
                roster == null ? Gradebook.NONE : roster.gradebook(),
                List.copyOf(importer.notices));
    }

    private void addAll(Download download, Roster roster) {
        Matching matching = new Matching(download, roster, notices::add);
        GroupWork groups = new GroupWork(roster, matching, notices::add);
        Optional<String> stray = download.doubts().stream().findFirst();
        Map<String, List<Roster.Entry>> teams = new LinkedHashMap<>();
        for (Roster.Entry row : roster.entries()) {
            String key = groups.handinOf(row)
                    .map(Handin::key)
                    .orElse("missing " + row.student().id());
            teams.computeIfAbsent(key, first -> new ArrayList<>()).add(row);
        }
        teams.forEach((key, rows) -> groups.handinOf(rows.get(0))
                .ifPresentOrElse(
                        handin -> addTeam(handin, rows, matching),
                        () -> addMissing(
                                key,
                                rows.get(0).student(),
                                groups.doubt(rows.get(0)).or(() -> stray))));
        Set<String> matched = roster.entries().stream()
                .flatMap(row -> matching.handinOf(row).stream())
                .map(Handin::key)
                .collect(Collectors.toSet());
        download.handins().stream()
                .filter(handin -> !matched.contains(handin.key()))
                .forEach(handin -> add(handin, matching.unmatched(handin)));
    }

    /** Each member who sent a copy gets the feedback under that copy's name. */
    private void addTeam(Handin handin, List<Roster.Entry> rows, Matching matching) {
        List<String> feedbackNames = rows.stream()
                .flatMap(row -> matching.handinOf(row).stream())
                .flatMap(copy -> copy.feedbackNames().stream())
                .distinct()
                .toList();
        boolean late = handin.late() || rows.stream().anyMatch(Roster.Entry::late);
        add(
                new Handin(handin.key(), handin.students(), late, handin.time(), feedbackNames, handin.files()),
                Stream.concat(
                                rows.stream().map(Roster.Entry::student).map(Member::listed),
                                matching.unmatched(handin).stream())
                        .toList());
    }

    private void addMissing(String key, Student student, Optional<String> doubt) {
        doubt.ifPresent(why ->
                notices.add(Notice.Kind.IN_DOUBT.of(student.label() + " seems to have sent nothing, but " + why)));
        add(
                Handin.of(key, List.of(student), false, null, List.of()),
                List.of(doubt.map(why -> Member.inDoubt(student, why)).orElse(Member.listed(student))));
    }

    private void add(Handin handin, List<Member> members) {
        ClassEntry entry = ClassEntry.of(
                handin.key(), members, handin.files(), handin.isLate(due), true, handin.feedbackNames(), folders);
        entries.add(entry);
        if (members.size() > 1) {
            notices.add(Notice.Kind.SHARED.of(Student.labels(entry.students()) + " share one submission and its mark"
                    + (handin.feedbackNames().isEmpty()
                            ? "; their feedback can't be uploaded, so send it yourself"
                            : "")));
        }
    }
}
