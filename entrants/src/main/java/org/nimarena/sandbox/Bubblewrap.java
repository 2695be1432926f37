package org.nimarena.sandbox;

import static org.nimarena.linux.SeccompFilter.ALLOW;
import static org.nimarena.linux.SeccompFilter.FORBIDDEN;
import static org.nimarena.linux.SeccompFilter.UNKNOWN;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.nimarena.linux.Kernel;
import org.nimarena.linux.SeccompFilter;
import org.nimarena.linux.Syscall;
import org.nimarena.referee.Isolation;

/** A sandbox of namespaces: the process has a file system, a network and a list of processes of its own. */
public final class Bubblewrap implements Sandbox {
    private static final Path SCRATCH = Path.of("/tmp");
    private static final Path COPY = Path.of("/bot");

    // bubblewrap's own processes would hold the bot's input and output open, and so hide that it had closed them. They
    // close higher descriptors, so the pipes pass through as 3 and 4. The bot's words never become part of a script.
    private static final String PIPES_ASIDE = "exec \"$@\" 3<&0 4>&1 </dev/null >&2";
    private static final String PIPES_BACK = "exec \"$@\" <&3 >&4 3<&- 4>&-";

    private final Path bwrap;
    private final String help;
    private final List<String> limiter;

    private Bubblewrap(Path bwrap, String help, List<String> limiter) {
        this.bwrap = bwrap;
        this.help = help;
        this.limiter = limiter;
    }

    /**
     * The ways to run this program, the stricter first. Before Linux 5.14 the kernel's limit on threads counts all the
     * user's, which may already be more.
     */
    public static List<Sandbox> candidates(Path bwrap) {
        return candidates(
                bwrap, Programs.run(List.of(bwrap.toString(), "--help")).text());
    }

    /**
     * For a program that is installed setuid. It refuses {@code --size} and fails at {@code --disable-userns}, though its help
     * lists both, so it is run like a release that has neither.
     */
    public static List<Sandbox> setuidCandidates(Path bwrap) {
        return candidates(bwrap, "");
    }

    private static List<Sandbox> candidates(Path bwrap, String help) {
        return List.of(
                new Bubblewrap(bwrap, help, List.of("prlimit", "--nproc=" + Launch.MOST_THREADS, "--core=0")),
                new Bubblewrap(bwrap, help, List.of()));
    }

    @Override
    public Isolation isolation() {
        return Isolation.BUBBLEWRAP;
    }

    @Override
    public Process start(Launch launch, Path scratch, List<Path> hidden) throws IOException {
        VisibleFiles visible = new VisibleFiles(launch.readable(), hidden);
        List<String> words = isolating(scratch);
        addFiles(words, visible, launch.writable());
        Path workingDir;
        List<String> shell = List.of(PIPES_BACK, "sh");
        if (launch.start() instanceof StartFolder.Copy copy) {
            workingDir = COPY.resolve(copy.start());
            addPrivateFolder(words, COPY, copy.bytes() + StartFolder.ROOM_BYTES);
            Collections.addAll(words, "--chdir", COPY.toString());
            if (copy.bytes() > 0) {
                String template = copy.template().toString();
                Collections.addAll(words, "--ro-bind", template, template);
                shell = List.of(
                        "cp -RP \"$1/.\" . && cd \"$2\" && shift 2 && " + PIPES_BACK,
                        "sh",
                        template,
                        workingDir.toString());
            }
        } else {
            workingDir = ((StartFolder.InPlace) launch.start()).path();
            Collections.addAll(words, "--dir", workingDir.toString(), "--chdir", workingDir.toString());
        }
        Collections.addAll(words, "--remount-ro", "/dev", "--remount-ro", "/");
        Environments.whole(launch, SCRATCH, visible)
                .forEach((name, value) -> Collections.addAll(words, "--setenv", name, value));
        ProcessBuilder builder = CommandLines.builder(
                Stream.of(words, List.of("--"), limiter, List.of("/bin/sh", "-c"), shell, launch.wordsIn(workingDir))
                        .flatMap(List::stream)
                        .toList());
        // The bot can read the environment of bubblewrap's own first process.
        builder.environment().clear();
        return builder.start();
    }

    private List<String> isolating(Path scratch) throws IOException {
        List<String> words = new ArrayList<>(List.of("/bin/sh", "-c"));
        if (Kernel.IS_KNOWN && CommandLines.SETSID.isPresent()) {
            // The clock stops the bot by its process group, and keeps it to one core. A timer could wake it.
            byte[] filter = new SeccompFilter()
                    .answer(FORBIDDEN, Syscall.SETSID, Syscall.SETPGID, Syscall.SCHED_SETAFFINITY)
                    .answer(UNKNOWN, Syscall.TIMER_CREATE)
                    .otherwise(ALLOW);
            Path file = Files.write(scratch.resolve("filter"), filter);
            Collections.addAll(words, PIPES_ASIDE + " 5<\"$0\"", file.toString(), bwrap.toString(), "--seccomp", "5");
        } else {
            Collections.addAll(words, PIPES_ASIDE, "sh", bwrap.toString(), "--new-session");
        }
        Collections.addAll(words, "--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--die-with-parent");
        if (help.contains("--disable-userns")) {
            words.add("--disable-userns");
        }
        return words;
    }

    private void addFiles(List<String> words, VisibleFiles visible, List<Path> writable) throws IOException {
        Collections.addAll(words, "--proc", "/proc", "--dev", "/dev");
        addPrivateFolder(words, SCRATCH, StartFolder.ROOM_BYTES);
        addPrivateFolder(words, Path.of("/dev/shm"), StartFolder.ROOM_BYTES);
        visible.trees().forEach(path -> Collections.addAll(words, "--ro-bind-try", path.toString(), path.toString()));
        for (Path link : visible.links()) {
            Collections.addAll(words, "--symlink", Files.readSymbolicLink(link).toString(), link.toString());
        }
        writable.forEach(path -> Collections.addAll(words, "--bind", path.toString(), path.toString()));
    }

    private void addPrivateFolder(List<String> words, Path folder, long bytes) {
        if (help.contains("--size")) {
            Collections.addAll(words, "--size", String.valueOf(bytes));
        }
        Collections.addAll(words, "--tmpfs", folder.toString());
    }
}
