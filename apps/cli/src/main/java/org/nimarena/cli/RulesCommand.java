package org.nimarena.cli;

import java.io.IOException;
import org.nimarena.console.Console;
import org.nimarena.questions.RuleQuestions;
import org.nimarena.settings.Flag;
import org.nimarena.settings.TournamentKeys;
import picocli.CommandLine.Command;

@Command(description = "Answer the protocol's questions about the rules, for a bot that is tested at home.")
final class RulesCommand extends ArenaCommand {
    @Override
    boolean usesFiles() {
        return false;
    }

    @Override
    SettingFlags settingFlags() {
        return new SettingFlags(TournamentKeys.all(), Flag.Group.CATALOG);
    }

    @Override
    int run(Console console) throws IOException {
        RuleQuestions questions = new RuleQuestions(catalog()::variantWithAnyStart);
        for (String line = console.in().readLine();
                line != null;
                line = console.in().readLine()) {
            console.out().print(questions.answer(line, () -> false) + "\n");
            console.out().flush();
        }
        return DONE;
    }
}
