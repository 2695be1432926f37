package org.nimarena.course;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Which row of a roster each sender in a download is. Where that is in doubt, the sender is nobody's. */
final class Matching {
    private final Clues clues;
    private final Consumer<Notice> notices;
    private final Map<Student, Handin> handins = new HashMap<>();
    private final Map<Student, String> unmatched = new LinkedHashMap<>();
    private final List<String> doubts = new ArrayList<>();
    private final Map<Student, String> ownDoubts = new HashMap<>();
    private boolean fitsAnybody;

    /** Somebody in a download, with the surest clue about them. The lower its rank, the surer it is. */
    private record Sender(Handin handin, Student student, Clue clue, int rank) {}

    Matching(Download download, Roster roster, Consumer<Notice> notices) {
        this.clues = new Clues(roster, download.system());
        this.notices = notices;
        List<Sender> senders = new ArrayList<>();
        for (Handin handin : download.handins()) {
            handin.students().forEach(student -> identify(handin, student).ifPresent(senders::add));
        }
        if (!fitsAnybody) {
            throw new BadInputException(
                    "no submission is from anybody on the roster; is it this course's and this assignment's,"
                            + " has it the students' names, and is the download anonymous? The first submission is from "
                            + Words.quote(download.handins().get(0).name()));
        }
        Map<Student, List<Sender>> claims = new HashMap<>();
        senders.forEach(sender -> sender.clue
                .rows()
                .forEach(row -> claims.computeIfAbsent(row.student(), first -> new ArrayList<>())
                        .add(sender)));
        senders.forEach(sender -> place(sender, claims));
    }

    /** What was sent under a row's name. */
    Optional<Handin> handinOf(Roster.Entry row) {
        return Optional.ofNullable(handins.get(row.student()));
    }

    /** Those of a hand-in's senders who are no row's. */
    List<Member> unmatched(Handin handin) {
        return handin.students().stream()
                .filter(unmatched::containsKey)
                .map(student -> Member.unlisted(student, Objects.requireNonNull(unmatched.get(student))))
                .toList();
    }

    /** Why a row that has no hand-in may have sent one all the same, if so. */
    Optional<String> doubt(Roster.Entry row) {
        return Optional.ofNullable(ownDoubts.get(row.student()))
                .or(() -> doubts.stream().findFirst());
    }

    private Optional<Sender> identify(Handin handin, Student student) {
        List<Clue> known = clues.about(student);
        for (int rank = 0; rank < known.size(); rank++) {
            List<String> candidates = known.get(rank).candidates();
            fitsAnybody |= !candidates.isEmpty();
            if (candidates.size() == 1) {
                return Optional.of(new Sender(handin, student, known.get(rank), rank));
            }
            if (candidates.size() > 1) {
                leaveOut(
                        student, known.get(rank).rows(), "could be " + String.join(" or ", candidates), clues.remedy());
                return Optional.empty();
            }
        }
        leaveOut(student, List.of(), "is not on the roster", "add them to it, or take the submission out");
        return Optional.empty();
    }

    /** A sender takes each row that nobody claims as surely. */
    private void place(Sender sender, Map<Student, List<Sender>> claims) {
        List<Student> taken = new ArrayList<>();
        for (Roster.Entry row : sender.clue.rows()) {
            if (claims.getOrDefault(row.student(), List.of()).stream()
                    .allMatch(other -> other.equals(sender) || other.rank > sender.rank)) {
                taken.add(row.student());
                handins.put(row.student(), sender.handin);
            }
        }
        if (taken.isEmpty()) {
            leaveOut(
                    sender.student,
                    sender.clue.rows(),
                    "seems to be " + sender.clue.candidates().get(0) + ", and so does another submission",
                    clues.remedy());
        } else if (!sender.clue.caveat().isEmpty()) {
            notices.accept(Notice.Kind.LOOSE.of(Words.quote(sender.student.name()) + " is matched to "
                    + Student.labels(taken) + " " + sender.clue.caveat()));
        }
        if (sender.clue.sender() == Clue.Sender.PERHAPS_A_GROUP) {
            doubts.add(Words.quote(sender.student.name())
                    + " may be a group's name; name each student's group in a column 'Group' of the roster");
        }
    }

    private void leaveOut(Student student, List<Roster.Entry> candidates, String why, String remedy) {
        unmatched.put(student, why.replaceFirst("^is ", ""));
        String doubt = "the sender " + student.label() + " " + why + "; " + remedy;
        doubts.add(doubt);
        candidates.forEach(row -> ownDoubts.putIfAbsent(row.student(), doubt));
        notices.accept(Notice.Kind.LEFT_OUT.of(student.label() + " " + why + "; this mark is not in the gradebook"));
    }
}
