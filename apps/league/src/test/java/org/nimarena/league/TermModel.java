package org.nimarena.league;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
        final Set<Student> everIn = new HashSet<>();
        boolean hasSent;
        int mark;
    }

    /** A broken bot is worth 0, and leaves the mark as it is. */
    static void upload(Student student, int worth) {
        student.team.hasSent = true;
        student.team.mark = worth == 0 ? student.team.mark : worth;
    }

    /**
     * Unless it is closed, a team's only member takes its work along to a group in which nobody has any. Everybody else goes
     * to their group's team, but never to work that only strangers did.
     */
    void settle() {
        List<Student> enrolled =
                students.stream().filter(student -> student.enrolled && !closed).toList();
        for (Student student : enrolled) {
            String group = groupOf(student);
            Team target = teams.get(group);
            boolean isTheirs = target != null
                    && (!target.hasSent
                            || enrolled.stream()
                                    .anyMatch(other -> groupOf(other).equals(group) && target.everIn.contains(other)));
            boolean counts = isTheirs && target.hasSent && members(target) > 0;
            if (members(student.team) == 1 && (!isTheirs || (student.team.hasSent && !counts))) {
                teams.values().remove(student.team);
                teams.put(group, student.team);
            } else if (!isTheirs) {
                teams.put(group, new Team());
            }
        }
        for (Student student : enrolled) {
            student.team = teams.get(groupOf(student));
            student.team.everIn.add(student);
        }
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
