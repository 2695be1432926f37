package org.nimarena.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimarena.console.Console;
import org.nimarena.run.Launcher;
import org.nimarena.run.Runner;
import org.nimarena.settings.Flag;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.TournamentKeys;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = {"Play a tournament and write its reports.", "With no bots named, six built-in bots play."})
final class RunCommand extends ArenaCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A tournament file, YAML or JSON. Flags win over it.")
    @Nullable
    Path file;

    @Mixin
    TournamentOptions options = new TournamentOptions();

    @Option(names = "--json", description = "Print report.json instead of the standings.")
    boolean json;

    @Override
    SettingFlags settingFlags() {
        return new SettingFlags(TournamentKeys.all(), Flag.Group.RUN);
    }

    @Override
    int run(Console console) throws IOException {
        SettingsBuilder builder = withFlags(file == null ? new SettingsBuilder() : new SettingsBuilder().setFile(file));
        try (CtrlC ctrlC = new CtrlC()) {
            Launcher launcher = new Launcher(options.executor(console), console, ctrlC.cancellation());
            Runner.Result result = launcher.launch(builder, options.resume, Map.of());
            RunSummary.print(console, result.folder(), result.report(), json);
            return result.isComplete() ? DONE : FAILED;
        }
    }
}
