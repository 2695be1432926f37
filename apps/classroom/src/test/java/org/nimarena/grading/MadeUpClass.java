package org.nimarena.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.course.CourseSystem;

/** A class with awkward names, groups and re-uploads, as a course system would pack it and list it. */
final class MadeUpClass {
    private static final List<String> NAMES = List.of(
            "Zo\u00eb O'Neil",
            "Li Wei",
            "Wei Lin",
            "Ann Lee",
            "Ann Lee-Ray",
            "\u0418\u0432\u0430\u043d \u041f\u0435\u0442\u0440\u043e\u0432",
            "\u5c71\u7530 \u592a\u90ce",
            "Con Nul",
            "Late Anon",
            "Jo_2 D\u2019Arc");
    private static final List<String> GROUPS = List.of("Lab 1 Team 2", "Lab 2 Team 1", "1", "R&D's", "team_3");
    private static final List<String> LOGINS =
            List.of("a_1", "a_1_2", "al", "al-ray", "007", "7", "x.y", "index", "src2", "late");

    /** The files of a student who handed in nothing are empty. */
    record Person(int id, String login, String name, String group, Map<String, String> files) {
        String first() {
            return name.substring(0, name.indexOf(' '));
        }

        String last() {
            return name.substring(name.indexOf(' ') + 1);
        }
    }

    final List<Person> people = new ArrayList<>();

    private final CourseSystem system;
    private final Random random;
    private final List<Map<String, String>> bots;
    private final Map<String, String> download = new TreeMap<>();

    /** Each bot is its files by name. */
    MadeUpClass(CourseSystem system, Random random, List<Map<String, String>> bots) {
        this.system = system;
        this.random = random;
        this.bots = shuffled(bots);
        List<String> names = shuffled(NAMES);
        List<String> logins = shuffled(LOGINS);
        List<String> groups = shuffled(GROUPS);
        for (int team = 0; people.size() < names.size(); team++) {
            int size = Math.min(team < 3 ? 2 : 1, names.size() - people.size());
            Map<String, String> files = team == 4 ? Map.of() : this.bots.get(team % bots.size());
            for (int member = 0; member < size; member++) {
                int at = people.size();
                people.add(new Person(11 + at, logins.get(at), names.get(at), size > 1 ? groups.get(team) : "", files));
            }
            if (!files.isEmpty()) {
                handIn(people.subList(people.size() - size, people.size()), team);
            }
        }
    }

    Map<String, byte[]> download() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        shuffled(List.copyOf(download.keySet()))
                .forEach(path -> files.put(path, download.get(path).getBytes(UTF_8)));
        return files;
    }

    private void handIn(List<Person> team, int number) {
        Person sender = team.get(random.nextInt(team.size()));
        String name = sender.group.isEmpty() ? sender.last() + ", " + sender.first() : sender.group;
        Map<String, String> earlier = bots.get((number + 1) % bots.size());
        switch (system) {
            case CANVAS -> {
                String added = List.of("", "-1", "-7", "-" + new UUID(random.nextLong(), random.nextLong()))
                        .get(random.nextInt(4));
                String prefix = name.toLowerCase(Locale.ROOT).replaceAll("(?U)\\W", "") + "_" + sender.id + "_";
                sender.files.forEach((file, text) ->
                        download.put(prefix + (900 + download.size()) + "_" + file.replace(".", added + "."), text));
            }
            case MOODLE -> {
                // A group's id is some other participant's.
                String owner = sender.group.isEmpty() ? sender.name : sender.group.replace("&", "&amp;");
                int id = sender.group.isEmpty() ? sender.id : 11 + 2 * ((number + 1) % 3);
                add(
                        owner.replace('_', ' ').replaceAll("[&']", "") + "_" + id + "_assignsubmission_file/",
                        sender.files);
            }
            case BLACKBOARD -> {
                String prefix = "Nim_bot 1_" + sender.login + "_attempt_2027-03-";
                download.put(prefix + "10-09-00-00.txt", "Name: " + sender.name + " (" + sender.login + ")\n");
                add(prefix + "10-09-00-00_", sender.files);
                add(prefix + "09-23-00-00_", earlier);
            }
            case BRIGHTSPACE -> {
                String prefix = (12 + number) + "-777 - " + sender.name + " - Mar 1, 2027 ";
                add(prefix + "1130 PM/", sender.files);
                add(prefix + "915 AM/", earlier);
                download.put("index.html", "<html>");
            }
            case GITHUB_CLASSROOM -> {
                String slug = sender.group.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
                add("nim-bot-submissions/nim-bot-" + (slug.isEmpty() ? sender.login : slug) + "/src/", sender.files);
            }
            case GRADESCOPE -> {
                add("export/submission_" + number + "/", sender.files);
                download.merge(
                        "export/submission_metadata.yml",
                        "submission_" + number + ":\n  :submitters:\n"
                                + team.stream()
                                        .map(person -> "  - :name: \"" + person.name + "\"\n    :sid: '" + person.login
                                                + "'\n")
                                        .collect(Collectors.joining()),
                        String::concat);
            }
            case PLAIN -> add((random.nextBoolean() ? sender.login : sender.name) + "/", sender.files);
        }
    }

    private void add(String prefix, Map<String, String> files) {
        files.forEach((name, text) -> download.put(prefix + name, text));
    }

    /** The roster's rows, each student's in a random place. */
    List<List<String>> roster() {
        List<String> headings = switch (system) {
            case CANVAS -> List.of("Student", "ID", "Section", "Group", "Quiz (1)", "Nim bot (2)");
            case MOODLE -> List.of("Identifier", "Full name", "Status", "Group", "Grade", "Maximum grade");
            case BLACKBOARD ->
                List.of("Last Name", "First Name", "Username", "Group", "Nim bot [Total Pts: 100 Score] |2");
            case BRIGHTSPACE ->
                List.of(
                        "OrgDefinedId",
                        "Username",
                        "Last Name",
                        "First Name",
                        "Group",
                        "Nim bot Points Grade <Numeric MaxPoints:100>");
            case GITHUB_CLASSROOM -> List.of("identifier", "github_username", "github_id", "name", "group_name");
            case GRADESCOPE, PLAIN -> List.of("ID", "Name", "Team");
        };
        return Stream.concat(Stream.of(headings), shuffled(people).stream().map(this::row))
                .toList();
    }

    private List<String> row(Person person) {
        String typed = person.group.isEmpty()
                ? random.nextBoolean() ? "-" : ""
                : random.nextBoolean() ? person.group.toUpperCase(Locale.ROOT) : person.group;
        return switch (system) {
            case CANVAS -> List.of(person.last() + ", " + person.first(), key(person), "A", typed, "5", "");
            case MOODLE -> List.of(key(person), person.name, "Submitted", person.group, "", "100.00");
            case BLACKBOARD -> List.of(person.last(), person.first(), key(person), typed, "");
            case BRIGHTSPACE -> List.of("#" + person.id, key(person), person.last(), person.first(), typed, "");
            case GITHUB_CLASSROOM -> List.of(person.name, key(person), "" + person.id, "", person.group);
            case GRADESCOPE -> List.of(key(person), person.name, "");
            case PLAIN -> List.of(key(person), person.name, typed);
        };
    }

    /** The cell by which the course system knows a row. */
    String key(Person person) {
        return switch (system) {
            case CANVAS -> "" + person.id;
            case MOODLE -> "Participant " + person.id;
            case BRIGHTSPACE -> "#" + person.login;
            default -> person.login;
        };
    }

    String keyHeading() {
        return switch (system) {
            case MOODLE -> "Identifier";
            case BLACKBOARD, BRIGHTSPACE -> "Username";
            case GITHUB_CLASSROOM -> "github_username";
            default -> "ID";
        };
    }

    private <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }
}
