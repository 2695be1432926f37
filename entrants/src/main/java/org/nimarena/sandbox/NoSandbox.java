package org.nimarena.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.nimarena.referee.Isolation;

/** Starts a process with all the rights of a user, and so hides nothing that this user may read. */
public enum NoSandbox implements Sandbox {
    THIS_USER,
    /** Needs root on Linux. */
    NOBODY;

    private static final int NOBODY_ID = 65_534;

    @Override
    public Isolation isolation() {
        return Isolation.PROCESS;
    }

    @Override
    public Process start(Launch launch, Path scratch, List<Path> hidden) throws IOException {
        Path workingDir = launch.start().layOut(scratch);
        List<String> words = launch.wordsIn(workingDir);
        if (this == NOBODY) {
            Files.setPosixFilePermissions(scratch.resolveSibling(""), PosixFilePermissions.fromString("rwx--x--x"));
            giveToNobody(scratch);
            for (Path folder : launch.writable()) {
                giveToNobody(folder);
            }
            words.addAll(
                    0,
                    List.of(
                            "setpriv",
                            "--reuid=" + NOBODY_ID,
                            "--regid=" + NOBODY_ID,
                            "--clear-groups",
                            "--no-new-privs"));
        }
        ProcessBuilder builder = CommandLines.builder(words).directory(workingDir.toFile());
        Environments.addTo(builder.environment(), launch, scratch);
        return builder.start();
    }

    private static void giveToNobody(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.toList()) {
                Files.setAttribute(path, "unix:uid", NOBODY_ID, LinkOption.NOFOLLOW_LINKS);
            }
        }
    }
}
