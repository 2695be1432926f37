package org.nimarena.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nimarena.league.TermModel.Student;
import org.nimarena.settings.SettingsBuilder;

/**
 * Plays random terms on a league's real store, beside {@link TermModel}. In every tenth the bots play too, under the real checker
 * and grader. {@code -Dterms=N} says how many.
 */
@Execution(ExecutionMode.CONCURRENT)
class RandomTermsTest {
    private static final int EVENTS = 25;
    private static final List<String> NAMES = List.of("Li Wei", "Wei Li", "Ann Lee", "Zo\u00eb Lee", "Red");
    private static final List<String> GROUPS = List.of("", "", "Red", "Blue", "1");

    private final TermModel model = new TermModel();
    private final List<String> story = new ArrayList<>();
    private Term term;
    private Random random;
    private int serial;
    private boolean botsPlay;
    /** The model takes one change of teams at a time, so a closed league gets no second. */
    private boolean changePending;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("terms", 200));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyGradebookIsTheModels(int seed, @TempDir Path temp) throws IOException {
        random = new Random(seed);
        botsPlay = seed % 10 == 0;
        try (Term opened = new Term(temp)) {
            term = opened;
            for (int count = 0; count < 3; count++) {
                listANewcomer();
            }
            upload(model.students.get(0));
            for (int count = 0; count < EVENTS; count++) {
                happen(random.nextInt(24), pick(model.students));
            }
            grade();
        }
    }

    private void happen(int event, Student student) throws IOException {
        story.add(event + " for " + student.id);
        boolean mayRegroup = !changePending && !student.joiner;
        switch (event) {
            case 0, 1 -> listANewcomer();
            case 2, 3 -> drop(student);
            case 4, 5 -> bringBack(pick(model.students), event == 4);
            case 6, 7, 8 -> {
                if (mayRegroup && student.onRoster) {
                    student.group = pick(GROUPS);
                    changePending = model.closed;
                    sendRoster(true);
                }
            }
            case 9 -> rename(student);
            case 10 -> admit(random.nextBoolean());
            case 11 -> listOnTheRoster(student);
            case 12 ->
                assertThatThrownBy(() -> term.enrolments.join(student.id, student.name))
                        .hasMessageContaining("ask for your link");
            case 13 -> term.team(student.token).ifPresent(term.folder.versions()::withdraw);
            case 14 -> term.restart(Term.START);
            case 15 -> closeOrOpen();
            case 16 -> grade();
            default -> upload(student);
        }
    }

    private void upload(Student student) throws IOException {
        if (student.enrolled && !model.closed) {
            int worth = random.nextInt(4) == 0 ? 0 : 1 + random.nextInt(7);
            term.upload(student.token, worth == 0 ? Term.BROKEN : Term.worth(worth));
            TermModel.upload(student, worth);
        }
    }

    private Student newcomer(String id, String name) {
        Student student = new Student();
        student.id = id;
        student.name = name;
        model.students.add(student);
        return student;
    }

    /** The row may have the very id that a joiner of another name has typed. */
    private void listANewcomer() throws IOException {
        Optional<Student> joiner = model.students.stream()
                .filter(other -> other.joiner && !other.id.contains("-") && random.nextBoolean())
                .findFirst();
        Student student =
                joiner.isPresent() ? newcomer(joiner.get().id, "Nobody Else") : newcomer("0" + ++serial, pick(NAMES));
        joiner.ifPresent(other -> other.id += "-" + (model.students.indexOf(other) + 1) + "-earlier");
        student.onRoster = true;
        student.group = changePending ? "" : pick(GROUPS);
        changePending = model.closed;
        sendRoster(true);
        student.token = term.tokens().get(student.id);
    }

    private void admit(boolean byCode) {
        Student student = newcomer("u" + ++serial, pick(NAMES));
        student.joiner = byCode;
        student.token =
                byCode ? term.enrolments.join(student.id, student.name) : term.enrolments.add(student.id, student.name);
        model.settle();
    }

    private void listOnTheRoster(Student student) throws IOException {
        if (student.enrolled && !student.onRoster) {
            student.onRoster = true;
            student.joiner = false;
            sendRoster(true);
        }
    }

    private void drop(Student student) throws IOException {
        if (student.onRoster
                && model.students.stream().filter(other -> other.onRoster).count() > 1) {
            student.onRoster = false;
            student.enrolled = false;
            sendRoster(random.nextBoolean());
        }
    }

    private void bringBack(Student student, boolean byRoster) throws IOException {
        if (!student.enrolled && !changePending) {
            student.enrolled = true;
            student.onRoster = byRoster;
            changePending = model.closed;
            if (byRoster) {
                sendRoster(true);
            } else {
                term.enrolments.add(student.id, student.name);
                model.settle();
            }
        }
    }

    /** A person gets another name, or their id loses its zero, or their whole group gets another name. */
    private void rename(Student student) throws IOException {
        if (student.onRoster) {
            boolean wholeGroupListed =
                    model.students.stream().allMatch(other -> other.onRoster || !other.group.equals(student.group));
            if (random.nextBoolean() && !student.group.isEmpty() && wholeGroupListed && !model.closed) {
                model.renameGroup(student.group, "Team " + ++serial);
            } else if (random.nextBoolean()) {
                student.id = student.id.replaceFirst("^0", "");
            } else {
                student.name = pick(NAMES);
            }
            sendRoster(true);
        }
    }

    private void closeOrOpen() {
        model.closed = !model.closed;
        if (model.closed) {
            term.closing.close();
        } else {
            term.enrolments.reopen("");
            changePending = false;
            model.settle();
        }
    }

    /** In a new order each time, and with each student's number the id of somebody else. */
    private void sendRoster(boolean withGroups) throws IOException {
        List<Student> numbered = model.students.stream()
                .filter(student -> student.onRoster || !student.enrolled)
                .toList();
        List<String> rows = new ArrayList<>();
        for (Student student : model.students) {
            if (student.onRoster) {
                rows.add(String.join(",", student.id, student.name, pick(numbered).id)
                        + (withGroups ? "," + student.group : ""));
            }
        }
        Collections.shuffle(rows, random);
        List<String> told =
                term.roster("ID,Name,Student ID" + (withGroups ? ",Group\n" : "\n") + String.join("\n", rows));
        told.stream().filter(line -> !line.startsWith("Invited")).forEach(story::add);
        model.settle();
    }

    private void grade() throws IOException {
        assertThat(botsPlay ? Term.marks(term.grade(new SettingsBuilder(), null, false)) : term.marksWithoutPlaying())
                .as("after %s", story)
                .isEqualTo(model.gradebook());
        assertThat(model.students).allMatch(student -> term.team(student.token).isPresent() == student.enrolled);
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
