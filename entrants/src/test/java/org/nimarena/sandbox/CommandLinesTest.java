package org.nimarena.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandLinesTest {
    @Test
    void aProfileNameOutsideAsciiStaysOffAJvmsCommandLine() {
        assumeTrue(Programs.path("\u0418\u0432\u0430\u043d").isPresent(), "this locale can't name such a folder");
        Path temp = Path.of("Users", "\u0418\u0432\u0430\u043d", "nimarena-1").toAbsolutePath();

        assertThat(CommandLines.withClassPath(
                        List.of("java", "Main"), List.of(temp.resolve("api.jar")), temp.resolve("scratch1")))
                .containsExactly("java", "-cp", Path.of("..", "api.jar").toString(), "Main");
    }
}
