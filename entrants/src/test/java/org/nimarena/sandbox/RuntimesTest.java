package org.nimarena.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RuntimesTest {
    @Test
    void anInstallationShowsItsRuntimeButNotWhatLiesBesideIt(@TempDir Path local) throws IOException {
        for (String part : List.of("bin", "lib", "share")) {
            Files.createDirectory(local.resolve(part));
        }
        Path program = Files.createFile(local.resolve("bin/ruby"));

        assertThat(Runtimes.filesOf(program)).containsExactly(local.resolve("bin"), local.resolve("lib"), program);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aScriptsFirstLineNamesOnlyAnInterpreter(@TempDir Path folder) throws IOException {
        Path honest = Files.writeString(folder.resolve("a"), "#!/opt/ruby/bin/ruby -w\n");
        Path other = Files.writeString(folder.resolve("b"), "#!" + folder.resolve("marks.csv") + "\n");

        assertThat(Runtimes.interpreterOf(honest, shim -> shim)).contains(Path.of("/opt/ruby/bin/ruby"));
        assertThat(Runtimes.interpreterOf(other, shim -> shim)).isEmpty();
    }
}
