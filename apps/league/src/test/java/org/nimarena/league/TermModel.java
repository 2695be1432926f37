package org.nimarena.league;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a term's gradebooks should be, by the rules in docs/reference/league.md and with nothing of the product. Time is in days. */
final class TermModel {
    final List<Student> students = new ArrayList<>();
    final List<Week> weeks = new ArrayList<>();
    int today;

    TermModel() {
        addWeek();
    }

    static final class Student {
        String id;
        String name;
        String group = "";
        String token;
        boolean onRoster;
        boolean joiner;
        boolean enrolled = true;
    }

    /** A broken bot is worth 0. */
    private static final class Upload {
        int worth;
        boolean late;
        boolean sentLate;
    }

    private static final class Team {
        final Set<Student> everIn = new HashSet<>();
        final List<Upload> uploads = new ArrayList<>();

        boolean hasSent() {
            return !uploads.isEmpty();
        }

        double mark() {
            double[] last = new double[2];
            uploads.stream()
                    .filter(upload -> upload.worth > 0)
                    .forEach(upload -> last[upload.late ? 1 : 0] = upload.worth);
            double byTheDeadline = uploads.stream()
                    .filter(upload -> upload.worth > 0 && !upload.sentLate)
                    .mapToDouble(upload -> upload.worth)
                    .reduce(0, (older, newer) -> newer);
            return Math.max(byTheDeadline, Math.max(last[0], last[1] / 2));
        }
    }

    final class Week {
        final Map<Student, DoubleUnaryOperator> byHand = new HashMap<>();
        Map<Student, String> published = Map.of();
        boolean closed;

        private final Map<String, Team> teams = new HashMap<>();
        private final Map<Student, Team> teamOf = new HashMap<>();
        private final Map<Student, Integer> extensions = new HashMap<>();
        private final int due = today + 31;
        private boolean freedAfterDue;
        private boolean keepsTeams;

        boolean fixesTeams() {
            return closed || keepsTeams || (today > due && !(freedAfterDue && equals(newest())));
        }

        void reopen() {
            keepsTeams = !equals(newest()) && fixesTeams();
            closed = false;
            freedAfterDue = today > due;
        }

        boolean hasWork() {
            return teamOf.values().stream().anyMatch(Team::hasSent);
        }

        /** Says whether it is taken. */
        boolean upload(Student student, int worth) {
            boolean extended = members(team(student)).anyMatch(member -> extensions.getOrDefault(member, -1) >= today);
            if (!extended && (closed || today > due + 20)) {
                return false;
            }
            Upload upload = new Upload();
            upload.worth = worth;
            upload.late = !extended && today > due;
            upload.sentLate = upload.late;
            return team(student).uploads.add(upload);
        }

        void extend(Student student, int until) {
            students.stream()
                    .filter(other -> team(other).equals(team(student)))
                    .forEach(member -> extensions.put(member, until));
            team(student).uploads.forEach(upload -> upload.late = false);
        }

        /**
         * Unless its teams are fixed, a team's only member takes its work along to a group in which nobody has any. Everybody
         * else goes to their group's team, but never to work that only strangers did.
         */
        private void settle() {
            List<Student> enrolled = students.stream()
                    .filter(student -> student.enrolled && !fixesTeams())
                    .toList();
            for (Student student : enrolled) {
                String group = groupOf(student);
                Team own = team(student);
                Team target = teams.get(group);
                boolean isTheirs = target != null
                        && (!target.hasSent()
                                || enrolled.stream()
                                        .anyMatch(other ->
                                                groupOf(other).equals(group) && target.everIn.contains(other)));
                boolean counts = isTheirs && target.hasSent() && members(target).count() > 0;
                if (members(own).count() == 1 && (!isTheirs || (own.hasSent() && !counts))) {
                    teams.values().remove(own);
                    teams.put(group, own);
                } else if (!isTheirs) {
                    teams.put(group, new Team());
                }
            }
            for (Student student : enrolled) {
                teamOf.put(student, teams.get(groupOf(student)));
                team(student).everIn.add(student);
            }
        }

        Map<Student, String> marks() {
            return students.stream()
                    .filter(student -> student.enrolled)
                    .collect(Collectors.toMap(
                            student -> student,
                            student -> String.valueOf(byHand.getOrDefault(student, mark -> mark)
                                            .applyAsDouble(team(student).mark()))
                                    .replace(".0", "")));
        }

        Map<String, String> gradebook() {
            Map<String, String> marks = new TreeMap<>();
            marks().forEach((student, mark) -> marks.compute(student.id, (id, none) -> student.joiner ? null : mark));
            return marks;
        }

        private Team team(Student student) {
            return teamOf.computeIfAbsent(student, newcomer -> new Team());
        }

        private Stream<Student> members(Team team) {
            return students.stream()
                    .filter(student -> student.enrolled && team(student).equals(team));
        }
    }

    void addWeek() {
        weeks.add(new Week());
        newest().settle();
    }

    Week newest() {
        return weeks.get(weeks.size() - 1);
    }

    void settle() {
        weeks.forEach(Week::settle);
    }

    void renameGroup(String from, String to) {
        students.stream().filter(student -> student.group.equals(from)).forEach(student -> student.group = to);
        weeks.stream().filter(week -> !week.fixesTeams()).forEach(week -> week.teams.put(to, week.teams.remove(from)));
    }

    private String groupOf(Student student) {
        return student.group.isEmpty() ? "alone " + students.indexOf(student) : student.group;
    }
}
