package org.nimarena.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.process.Pythons.Kind;
import org.nimarena.sandbox.Bubblewrap;
import org.nimarena.sandbox.Landlock;
import org.nimarena.sandbox.NoSandbox;
import org.nimarena.sandbox.Programs;

@EnabledOnOs(OS.LINUX)
class SandboxChoiceTest {
    private static final SandboxChoice NO_LANDLOCK = new SandboxChoice(Optional.empty(), "is switched off");

    @TempDir
    Path folder;

    @Test
    void theSelfTestFindsEveryLeakOfASandboxThatBlocksNothing() throws IOException {
        assertThat(SelfTest.failureOf(NoSandbox.THIS_USER))
                .contains("fails its self-test: a program could read a private file, read a hidden file, make a file,"
                        + " change a file, delete a file, use TCP, use UDP, use a Unix socket,"
                        + " read another's environment, signal another process");
    }

    @Test
    void theFirstLandlockPassesTheSelfTest() throws IOException {
        assertThat(SelfTest.failureOf(Kind.FIRST_LANDLOCK.sandbox())).isEmpty();
    }

    @Test
    void landlockStandsInForABubblewrapThatFails() {
        Kind.LANDLOCK.sandbox();

        assertThat(SandboxChoice.among(folder.resolve("bwrap"), folder.resolve("rule"), SandboxChoice::landlock)
                        .sandbox())
                .containsInstanceOf(Landlock.class);
    }

    @Test
    void aBubblewrapThatRefusesWhatASetuidOneDoesStandsInForLandlock() throws IOException {
        Kind.BUBBLEWRAP.sandbox();
        Path bwrap = Files.writeString(
                folder.resolve("bwrap"), """
                #!/bin/sh
                case " $* " in *" --size "* | *" --disable-userns "*)
                    echo "bwrap: The --size option is not permitted in setuid mode" >&2; exit 1;;
                esac
                exec '%s' "$@"
                """.formatted(Programs.onPath("bwrap").orElseThrow()));
        assertThat(bwrap.toFile().setExecutable(true)).isTrue();

        assertThat(SandboxChoice.among(bwrap, folder.resolve("rule"), () -> NO_LANDLOCK)
                        .sandbox())
                .containsInstanceOf(Bubblewrap.class);
    }

    @Test
    void withNeitherTheTroubleNamesBothAndTheRemedy() {
        SandboxChoice choice = SandboxChoice.among(null, folder.resolve("rule"), () -> NO_LANDLOCK);

        assertThat(choice.sandbox()).isEmpty();
        assertThat(choice.trouble()).contains("Landlock is switched off", "apt install bubblewrap");
    }

    @Test
    void whereAppArmorForbidsUserNamespacesTheTroubleGivesAProfile() throws IOException {
        Path bwrap = folder.resolve("bwrap");
        Path forbids = Files.writeString(folder.resolve("forbids"), "1\n");
        Path allows = Files.writeString(folder.resolve("allows"), "0\n");

        assertThat(SandboxChoice.among(bwrap, forbids, () -> NO_LANDLOCK).trouble())
                .contains("bubblewrap fails here", "profile bwrap " + bwrap, "userns,", "reload apparmor");
        assertThat(SandboxChoice.among(bwrap, allows, () -> NO_LANDLOCK).trouble())
                .doesNotContain("AppArmor");
    }
}
