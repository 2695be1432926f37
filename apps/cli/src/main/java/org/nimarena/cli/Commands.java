package org.nimarena.cli;

import java.util.List;
import org.nimarena.text.Words;

/** The commands, in the order of the help. */
final class Commands {
    static final List<String> NAMES = List.of(
            "run",
            "report",
            "replay",
            "list",
            "new",
            "check",
            "rules",
            "solve",
            "grundy",
            "census",
            "explain",
            "play",
            "lesson",
            "bench",
            "compare",
            "audit",
            "train",
            "handout",
            "grade",
            "final",
            "autograder",
            "serve",
            "submit",
            "completion");

    private Commands() {}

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
