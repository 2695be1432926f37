package org.nimarena.grading;

import static org.nimarena.marking.AssignmentKeys.POINTS;
import static org.nimarena.settings.TournamentKeys.TITLE;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.ClassEntry;
import org.nimarena.course.Member;
import org.nimarena.course.Notice;
import org.nimarena.course.Student;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.Mark;
import org.nimarena.marking.MarkedSubmission;
import org.nimarena.marking.Part;
import org.nimarena.marking.SubmissionStatus;
import org.nimarena.ranking.Place;
import org.nimarena.text.Words;

/**
 * One entry's grade, which all its students get unless an override says otherwise.
 *
 * @param ofEntry what the entry's own files came to; only their bot is ranked
 * @param otherWork the grades of their other files that may count, such as late work
 * @param place among the students in the class tournament; null without one
 */
public record Grade(
        Plan plan,
        ClassEntry entry,
        MarkedSubmission ofEntry,
        List<Grade> otherWork,
        @Nullable Place place) {
    Grade at(@Nullable Place ranked) {
        return new Grade(plan, entry, ofEntry, otherWork, ranked);
    }

    /** That of the work with the highest mark after the penalty. */
    Grade counted() {
        return otherWork.stream().reduce(this, (best, other) -> other.earned() > best.earned() ? other : best);
    }

    private double earned() {
        return ofEntry.mark().total()
                - (plan.overrides().isLate(entry) ? plan.assignment().penalty(ofEntry.mark()) : 0);
    }

    /** Of the work that counts. */
    public MarkedSubmission result() {
        return counted().ofEntry;
    }

    /** 0 without one. */
    public int rank() {
        return place == null ? 0 : place.rank();
    }

    public boolean late() {
        return plan.overrides().isLate(counted().entry);
    }

    public double penalty() {
        return late() ? plan.assignment().penalty(result().mark()) : 0;
    }

    public double bonus() {
        return plan.assignment().bonus(rank());
    }

    /** Before any student's own override. */
    public double score() {
        return result().mark().total() - penalty() + bonus();
    }

    private double score(Student student) {
        return plan.overrides().of(student).applyTo(score());
    }

    /** Null while it is in doubt, unless it is set by hand. */
    public @Nullable BigDecimal mark(Member member) {
        boolean inDoubt = doubt(member).isPresent()
                && plan.overrides().of(member.student()).score() == null;
        return inDoubt ? null : Mark.round(score(member.student()));
    }

    /** Why a 0 might wrong them: they may have sent something, or we may have misread it. */
    private Optional<String> doubt(Member member) {
        if (result().status() == SubmissionStatus.UNKNOWN_ENCODING) {
            return Optional.of("whose source may have been misread, since it is not UTF-8; save it as UTF-8");
        }
        return member.row() == Member.Row.IN_DOUBT
                ? Optional.of("who seemed to send nothing, since " + member.note())
                : Optional.empty();
    }

    /** Says how many students have no mark, why, and what to do. */
    public static Optional<String> doubts(List<Grade> grades) {
        List<String> doubts = grades.stream()
                .flatMap(grade -> grade.inDoubt().stream().flatMap(member -> grade.doubt(member).stream()))
                .toList();
        return doubts.stream()
                .findFirst()
                .map(first -> "No mark is given to " + Words.count(doubts.size(), "student") + " " + first
                        + (doubts.stream().distinct().count() > 1 ? " (the review has other reasons too)" : "")
                        + ". Then grade again, or set their scores "
                        + grades.get(0).plan.source().advice("with --overrides.", "by hand."));
    }

    /** For the review, which has the doubts about who sent what from the class's source. */
    Optional<Notice> misreading() {
        return result().status() == SubmissionStatus.UNKNOWN_ENCODING
                        && !inDoubt().isEmpty()
                ? Optional.of(Notice.Kind.IN_DOUBT.of(entry.name() + ": "
                        + result().reason().lines().findFirst().orElse("")))
                : Optional.empty();
    }

    /** Those of its members who have no mark. */
    List<Member> inDoubt() {
        return entry.members().stream().filter(member -> mark(member) == null).toList();
    }

    /** Empty for somebody who handed in nothing. */
    public String pseudonym() {
        return result().status() == SubmissionStatus.MISSING
                ? ""
                : plan.file().pseudonyms().getOrDefault(entry.key(), "");
    }

    /** A row for each student, under the headings of {@code grades.csv}. */
    public List<Map<String, @Nullable Object>> rows() {
        return entry.members().stream().map(this::row).toList();
    }

    private Map<String, @Nullable Object> row(Member member) {
        Student student = member.student();
        StudentOverride override = plan.overrides().of(student);
        boolean replaced = override.score() != null;
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        row.put("id", student.id());
        row.put("name", student.name());
        row.put("status", result().status().text());
        row.put("late", late());
        row.put("score", mark(member));
        for (Part part : Part.values()) {
            row.put(part.key(), Mark.round(result().mark().total(part)));
        }
        row.put("penalty", Mark.round(replaced ? 0 : penalty()));
        row.put("bonus", Mark.round(replaced ? 0 : bonus()));
        row.put("rank", place == null ? null : place.rank());
        row.put("pseudonym", pseudonym());
        row.put("folder", counted().entry.folder());
        row.put("note", note(member));
        row.put("override", override.text());
        row.put("bestRank", place == null ? null : place.range().best());
        row.put("worstRank", place == null ? null : place.range().worst());
        return row;
    }

    /** What the instructor should know, in one line. */
    private String note(Member member) {
        Student student = member.student();
        List<String> notes = new ArrayList<>();
        if (!plan.overrides().of(student).note().isEmpty()) {
            notes.add(plan.overrides().of(student).note());
        }
        if (!member.note().isEmpty()) {
            notes.add(member.row() == Member.Row.IN_DOUBT ? "in doubt, since " + member.note() : member.note());
        }
        if (!counted().entry.equals(entry)) {
            notes.add(
                    counted().entry.late()
                            ? "their late work counts, and their timely work is ranked"
                            : "what they sent by the first deadline counts, and their newer work is ranked");
        } else if (otherWork.stream().anyMatch(other -> other.entry.late())) {
            notes.add("their late work earned no more");
        }
        if (!entry.competes() && result().bot() != null) {
            notes.add("out of the class tournament");
        }
        if (entry.students().size() > 1) {
            notes.add("in a group of " + entry.students().size());
        }
        if (!result().reason().isEmpty() && member.row() != Member.Row.IN_DOUBT) {
            notes.add(result().reason().lines().limit(2).collect(Collectors.joining(" ")));
        }
        for (Mark.Section section : result().mark().variants()) {
            if (!section.declined().isEmpty() && result().status() == SubmissionStatus.OK) {
                notes.add("declined " + section.variant());
            }
        }
        result().mark().variants().stream()
                .flatMap(section -> section.faults().stream())
                .collect(Collectors.groupingBy(
                        Mark.Fault::ending, LinkedHashMap::new, Collectors.summingLong(Mark.Fault::count)))
                .forEach((ending, count) -> notes.add(count + " x " + ending));
        return String.join("; ", notes);
    }

    FeedbackPage feedback(@Nullable OwnGames games) {
        // A group has one page, which must not tell one member's own mark to the others.
        Student first = entry.students().get(0);
        boolean alike = entry.students().stream().map(this::score).distinct().count() == 1;
        StudentOverride override = alike ? plan.overrides().of(first) : StudentOverride.NONE;
        boolean replaced = override.score() != null;
        String byHand = !alike
                ? "Your instructor set some members' marks by hand. Your own is in the gradebook."
                : override.setsMark()
                        ? "Your instructor " + (replaced ? "set" : "adjusted")
                                + " this mark by hand. Without that, it would be " + Mark.text(score()) + "."
                        : "";
        Assignment assignment = plan.assignment();
        FeedbackPage page = new FeedbackPage(
                assignment.get(TITLE),
                entry.students().size() == 1 ? entry.name() : "",
                result().status().text(),
                result().reason(),
                override.applyTo(score()),
                assignment.get(POINTS).doubleValue(),
                replaced ? 0 : penalty(),
                replaced ? 0 : bonus(),
                pseudonym(),
                place,
                result().mark(),
                byHand,
                games,
                false);
        return plan.withholdsDetails() ? page.withoutDetails() : page;
    }
}
