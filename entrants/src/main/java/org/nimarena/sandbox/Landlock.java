package org.nimarena.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimarena.linux.Kernel;
import org.nimarena.linux.RestrictedStart;
import org.nimarena.linux.Ruleset;
import org.nimarena.referee.Isolation;

/** A sandbox that needs no installation and no privilege: Landlock guards the files, and a seccomp filter the rest. */
public final class Landlock implements Sandbox {
    /** Runtimes read these. Some bear with a file that is missing, but not with one that is there and denied. */
    private static final List<Path> MACHINE_FACTS = Stream.of(
                    "/etc/mime.types",
                    "/etc/pki/tls/openssl.cnf",
                    "/etc/ssl/openssl.cnf",
                    "/dev/zero",
                    "/dev/random",
                    "/dev/urandom",
                    "/proc/cpuinfo",
                    "/proc/loadavg",
                    "/proc/meminfo",
                    "/proc/stat",
                    "/proc/uptime",
                    "/sys/devices/system/cpu")
            .map(Path::of)
            .toList();

    /** Takes the working folder, the most blocks in a file, and the command. */
    private static final String SCRIPT = "cd \"$0\" && ulimit -c 0 && ulimit -f \"$1\" && shift && exec \"$@\"";

    private static final int BLOCK_BYTES = 512;

    private final int version;
    private final byte[] filter;

    /** As on a kernel with this version of Landlock, which must not be newer than the real one. */
    public Landlock(int version) {
        this.version = version;
        this.filter = LandlockFilter.forVersion(version);
    }

    /** What this machine lacks for it, if anything. */
    public static Optional<String> whyMissing() {
        return Kernel.whyUnreachable().or(() -> {
            if (Ruleset.newestVersion() < 1) {
                return Optional.of("this kernel or container has it switched off, or is older than Linux 5.13");
            }
            return CommandLines.SETSID.isPresent()
                    ? Optional.empty()
                    : Optional.of("it needs the program setsid, of the package util-linux");
        });
    }

    @Override
    public Isolation isolation() {
        return Isolation.LANDLOCK;
    }

    @Override
    public Process start(Launch launch, Path scratch, List<Path> hidden) throws IOException {
        VisibleFiles visible = new VisibleFiles(launch.readable(), hidden);
        Path workingDir = launch.start().layOut(scratch);
        long largestFile = launch.writable().isEmpty() ? launch.start().mostBytes() : Launch.MOST_SHARED_BYTES;
        Path setsid = CommandLines.SETSID.orElseThrow();
        List<String> words = new ArrayList<>(List.of(
                setsid.toString(),
                "/bin/sh",
                "-c",
                SCRIPT,
                workingDir.toString(),
                String.valueOf(largestFile / BLOCK_BYTES + 1)));
        words.addAll(launch.wordsIn(workingDir));
        try (Ruleset rules = new Ruleset(version)) {
            rules.allowReading(visible.trees());
            rules.allowListing(visible.listable());
            rules.allowReading(MACHINE_FACTS);
            rules.allowReading(List.of(setsid));
            rules.allowWriting(launch.writable());
            rules.allowWriting(List.of(scratch, Path.of("/dev/null")));
            return RestrictedStart.of(words, Environments.whole(launch, scratch, visible), rules, filter);
        }
    }
}
