package org.nimarena.league;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a term's gradebook should be, by the rules in docs/league.md and with nothing of the product. */
final class TermModel {
    final List<Student> students = new ArrayList<>();
    boolean closed;

    private final Map<String, Team> teams = new HashMap<>();

    static final class Student {
        String id;
        String name;
        String group = "";
        String token;
        boolean onRoster;
        boolean joiner;
        boolean enrolled = true;
        Team team = new Team();
    }

    static final class Team {
        boolean hasSent;
        int mark;
    }

    /** A broken bot is worth 0, and leaves the mark as it is. */
    static void upload(Student student, int worth) {
        student.team.hasSent = true;
        student.team.mark = worth == 0 ? student.team.mark : worth;
    }

    /** Unless it is closed, a team's only member takes it along to a group without work. Everybody else goes to their group's. */
    void settle() {
        List<Student> enrolled =
                students.stream().filter(student -> student.enrolled && !closed).toList();
        for (Student student : enrolled) {
            Team target = teams.get(groupOf(student));
            boolean targetCounts = target != null && target.hasSent && members(target) > 0;
            if (members(student.team) == 1 && (target == null || (student.team.hasSent && !targetCounts))) {
                teams.values().remove(student.team);
                teams.put(groupOf(student), student.team);
            }
        }
        enrolled.forEach(student -> student.team = teams.computeIfAbsent(groupOf(student), group -> new Team()));
    }

    void renameGroup(String from, String to) {
        students.stream().filter(student -> student.group.equals(from)).forEach(student -> student.group = to);
        teams.put(to, teams.remove(from));
    }

    Map<String, String> gradebook() {
        Map<String, String> marks = new TreeMap<>();
        students.stream()
                .filter(student -> student.enrolled && !student.joiner)
                .forEach(student -> marks.put(student.id, String.valueOf(student.team.mark)));
        return marks;
    }

    private String groupOf(Student student) {
        return student.group.isEmpty() ? "alone " + students.indexOf(student) : student.group;
    }

    private long members(Team team) {
        return students.stream()
                .filter(student -> student.enrolled && student.team.equals(team))
                .count();
    }
}
