package org.nimarena.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nimarena.grading.StudentOverride;
import org.nimarena.league.TermModel.Student;
import org.nimarena.league.store.PublishedMarks;
import org.nimarena.settings.SettingsBuilder;

/**
 * Plays random terms on a league's real store, beside {@link TermModel}. In every tenth the bots play too, under the real checker
 * and grader. {@code -Dterms=N} says how many.
 */
@Execution(ExecutionMode.CONCURRENT)
class RandomTermsTest {
    private static final int QUICK_TERMS = 6;
    private static final int EVENTS = 40;
    private static final List<String> NAMES = List.of("Li Wei", "Wei Li", "Ann Lee", "Zo\u00eb Lee", "Red");
    private static final List<String> GROUPS = List.of("", "", "Red", "Blue", "1");

    private final TermModel model = new TermModel();
    private final List<String> story = new ArrayList<>();
    private Term term;
    private Random random;
    private int serial;
    private boolean botsPlay;
    private TermModel.Week week = model.newest();
    /** The model takes one change of teams at a time, so there is no second while the newest assignment's are fixed. */
    private boolean changePending;

    static IntStream firstSeeds() {
        return IntStream.range(0, QUICK_TERMS);
    }

    static IntStream furtherSeeds() {
        return IntStream.range(QUICK_TERMS, Integer.getInteger("terms", 200));
    }

    @ParameterizedTest
    @MethodSource("furtherSeeds")
    @Tag("slow")
    void soItIsInManyMoreTerms(int seed, @TempDir Path temp) throws IOException {
        everyGradebookIsTheModels(seed, temp);
    }

    @ParameterizedTest
    @MethodSource("firstSeeds")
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
                use(random.nextInt(model.weeks.size()));
                happen(random.nextInt(36), pick(model.students));
            }
            for (int index = 0; index < model.weeks.size(); index++) {
                use(index);
                grade();
            }
        }
    }

    private void use(int index) {
        week = model.weeks.get(index);
        term.use(index);
    }

    private void happen(int event, Student student) throws IOException {
        story.add(event + " for " + student.id + " in " + model.weeks.indexOf(week));
        boolean mayRegroup = !changePending && !student.joiner;
        switch (event) {
            case 0, 1 -> listANewcomer();
            case 2, 3 -> drop(student);
            case 4, 5 -> bringBack(pick(model.students), event == 4);
            case 6, 7, 8 -> {
                if (mayRegroup && student.onRoster) {
                    student.group = pick(GROUPS);
                    changePending = model.newest().fixesTeams();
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
            case 14 -> term.restart(term.now);
            case 15 -> closeOrOpen();
            case 16 -> grade();
            case 17, 18 -> addAnAssignment();
            case 19, 20, 21 -> {
                model.today += 17;
                term.now = term.now.plus(Duration.ofDays(17));
            }
            case 22, 23 ->
                term.team(student.token).ifPresent(team -> {
                    term.closing.extend(team, term.now.plus(Duration.ofDays(20)));
                    week.extend(student, model.today + 20);
                });
            case 24 -> markByHand(student);
            case 25 -> publishOrTakeBack();
            default -> upload(student);
        }
    }

    private void upload(Student student) throws IOException {
        int worth = random.nextInt(4) == 0 ? 0 : 1 + random.nextInt(7);
        byte[] bot = worth == 0 ? Term.BROKEN : Term.worth(worth);
        if (student.enrolled && week.upload(student, worth)) {
            assertThatCode(() -> term.upload(student.token, bot))
                    .as("after %s", story)
                    .doesNotThrowAnyException();
        } else if (student.enrolled) {
            assertThatThrownBy(() -> term.upload(student.token, bot), "after %s", story)
                    .isInstanceOf(Refusal.class);
        }
    }

    private void addAnAssignment() throws IOException {
        if (model.weeks.size() < 3) {
            term.addAssignment();
            model.addWeek();
            changePending = false;
        }
    }

    private void markByHand(Student student) {
        term.folder.people().withToken(student.token).ifPresent(person -> {
            int points = 1 + random.nextInt(7);
            boolean instead = random.nextBoolean();
            term.folder
                    .handMarks()
                    .set(
                            person.number(),
                            StudentOverride.typed(
                                    student.id,
                                    heading -> heading.equals(instead ? "score" : "adjust") ? "" + points : ""));
            week.byHand.put(student, mark -> instead ? points : mark + points);
        });
    }

    /** Where no bot plays there is no grading to publish, but later work still gets its other seed. */
    private void publishOrTakeBack() throws IOException {
        if (!week.published.isEmpty() && random.nextBoolean()) {
            term.folder.publishedMarks().undo();
            week.published = Map.of();
        } else if (botsPlay && week.hasWork()) {
            grade();
            new FinalMarks(term.folder).publish();
            week.published = week.marks();
        } else if (!botsPlay) {
            term.folder.publishedMarks().publish(Map.of(), "none");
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
        changePending = model.newest().fixesTeams();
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
            changePending = model.newest().fixesTeams();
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
            if (random.nextBoolean()
                    && !student.group.isEmpty()
                    && wholeGroupListed
                    && !model.newest().fixesTeams()) {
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
        if (week.closed) {
            term.enrolments.teams().reopen(term.closing, "");
            week.reopen();
            changePending &= model.newest().fixesTeams();
            model.settle();
        } else {
            term.closing.close();
            week.closed = true;
        }
    }

    /** In a new order each time, and with each student's number the id of somebody else. A namesake's would mean that person. */
    private void sendRoster(boolean withGroups) throws IOException {
        List<Student> numbered = model.students.stream()
                .filter(student -> student.onRoster || !student.enrolled)
                .toList();
        List<String> rows = new ArrayList<>();
        for (Student student : model.students) {
            if (student.onRoster) {
                List<Student> decoys = numbered.stream()
                        .filter(other -> other == student || !words(other.name).equals(words(student.name)))
                        .toList();
                rows.add(String.join(",", student.id, student.name, pick(decoys).id)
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
        if (week.hasWork()) {
            assertThat(
                            botsPlay
                                    ? Term.marks(term.grade(new SettingsBuilder(), null, false))
                                    : term.marksWithoutPlaying())
                    .as("after %s", story)
                    .isEqualTo(week.gradebook());
        }
        for (Student student : model.students) {
            term.folder
                    .people()
                    .withToken(student.token)
                    .ifPresent(person -> assertThat(
                                    term.folder.publishedMarks().of(person).map(PublishedMarks.Published::mark))
                            .isEqualTo(Optional.ofNullable(week.published.get(student))));
        }
        assertThat(model.students).allMatch(student -> term.team(student.token).isPresent() == student.enrolled);
    }

    private static List<String> words(String name) {
        return Stream.of(name.split(" ")).sorted().toList();
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
