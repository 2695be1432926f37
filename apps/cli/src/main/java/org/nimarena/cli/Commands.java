package org.nimarena.cli;

import java.util.ArrayList;
import java.util.List;
import org.nimarena.text.Words;

/** The commands, in the order and the groups of the help. */
final class Commands {
    /** The commands of one reader of the manual. */
    record Group(String heading, List<String> names) {}

    static final List<Group> GROUPS = List.of(
            new Group("For students (docs/student.md)", List.of("new", "check", "submit", "rules")),
            new Group(
                    "For instructors (docs/instructor.md)",
                    List.of("handout", "grade", "final", "serve", "autograder")),
            new Group(
                    "For researchers (docs/researcher.md)",
                    List.of("bench", "compare", "audit", "train", "solve", "grundy", "census")),
            new Group("For teachers (docs/teacher.md)", List.of("lesson", "explain", "play")),
            new Group("For everybody", List.of("run", "replay", "report", "list", "completion")));

    static final List<String> NAMES = names();

    private Commands() {}

    private static List<String> names() {
        List<String> names = new ArrayList<>();
        for (Group group : GROUPS) {
            names.addAll(group.names());
        }
        return List.copyOf(names);
    }

    static ArenaCommand create(String name) {
        return switch (name) {
            case "run" -> new RunCommand();
            case "report" -> new ReportCommand();
            case "replay" -> new ReplayCommand();
            case "list" -> new ListCommand();
            case "new" -> new NewCommand();
            case "check" -> new CheckCommand();
            case "rules" -> new RulesCommand();
            case "solve" -> new SolveCommand();
            case "grundy" -> new GrundyCommand();
            case "census" -> new CensusCommand();
            case "explain" -> new ExplainCommand();
            case "play" -> new PlayCommand();
            case "lesson" -> new LessonCommand();
            case "bench" -> new BenchCommand();
            case "compare" -> new CompareCommand();
            case "audit" -> new AuditCommand();
            case "train" -> new TrainCommand();
            case "handout" -> new HandoutCommand();
            case "grade" -> new GradeCommand();
            case "final" -> new FinalCommand();
            case "autograder" -> new AutograderCommand();
            case "serve" -> new ServeCommand();
            case "submit" -> new SubmitCommand();
            case "completion" -> new CompletionCommand();
            default -> throw Words.unknown("command", name, NAMES);
        };
    }
}
