package org.nimarena.cli;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.io.IOException;
import java.util.List;
import org.nimarena.audit.Audit;
import org.nimarena.audit.AuditReport;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.loading.BotLoader;
import org.nimarena.settings.Flag;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.settings.Value;
import org.nimarena.solver.Reachable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Ask a bot every winnable position, show its smallest mistake, and exploit it.",
            "The seed is 1 unless another is given."
        })
final class AuditCommand extends ArenaCommand {
    private static final String DEFAULT_VARIANT = "nim";
    private static final int MOST_QUESTIONS = 1_000_000;
    private static final int MOST_GAMES = 10_000_000;

    @Parameters(index = "0", paramLabel = "BOT", description = "A built-in bot, a path or exec:COMMAND.")
    String bot = "";

    @Option(
            names = "--positions",
            paramLabel = "N",
            description = "A variant with more positions than this is sampled (default: 100000).")
    String positions = "100000";

    @Option(
            names = "--questions",
            paramLabel = "N",
            description = "The most questions by which the adversary learns the bot's replies (default: 20000).")
    String questions = "20000";

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games against the adversary, or 0 for none (default: 1000).")
    String games = "1000";

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    SettingFlags settingFlags() {
        return new SettingFlags(TournamentKeys.all(), Flag.Group.PLAY).withOneVariant(DEFAULT_VARIANT);
    }

    @Override
    int run(Console console) throws IOException {
        // A fixed seed, so that a second audit shows whether a mend worked.
        Settings settings = withFlags(new SettingsBuilder()
                        .flag(SEED, "1")
                        .flags(BOTS, "BOT", List.of(bot))
                        .flags(VARIANTS, "--variant", List.of(DEFAULT_VARIANT)))
                .build(console::note);
        int limit = (int) Value.of(positions, "--positions").whole(1, Reachable.MOST_POSITIONS);
        int questionCount = (int) Value.of(questions, "--questions").whole(0, MOST_QUESTIONS);
        int gameCount = (int) Value.of(games, "--games").whole(0, MOST_GAMES);
        try (BotLoader loader = settings.openLoader(console)) {
            AuditReport report = new Audit(settings, loader, console).run(limit, questionCount, gameCount);
            if (json) {
                JsonOutput.print(console.out(), report);
            } else {
                AuditText.print(
                        console.out(),
                        report,
                        loader.catalog().variant(settings.get(VARIANTS).get(0).text()));
            }
            return DONE;
        }
    }
}
