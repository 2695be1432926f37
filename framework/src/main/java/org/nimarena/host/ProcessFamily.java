package org.nimarena.host;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A bot's process and those that it started. */
public final class ProcessFamily {
    private static final Path PROC = Path.of("/proc");
    private static final int SESSION_FIELD = 3;
    private static final int MAX_SWEEPS = 50;

    private ProcessFamily() {}

    /**
     * Kills them all. A process whose parent has died is no descendant any more; on Linux it is still found if the root
     * led a session of its own, which {@code sweep} asks to search for.
     */
    public static void kill(ProcessHandle root, boolean sweep) {
        List<ProcessHandle> descendants = root.isAlive() ? descendants(root) : List.of();
        root.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        boolean pidReused = !ProcessHandle.of(root.pid()).orElse(root).equals(root);
        for (int round = 0; sweep && !pidReused && round < MAX_SWEEPS; round++) {
            List<ProcessHandle> strays = session(root.pid());
            if (strays.isEmpty()) {
                return;
            }
            strays.forEach(ProcessHandle::destroyForcibly);
        }
    }

    /**
     * Whether they hold more than so many bytes in memory, files apart; false where the system doesn't tell. Pages that
     * several of them share count once, which is slow to work out, and so is done only if it matters.
     *
     * @param session the ids of the root's session, whose orphans are no descendants
     */
    public static boolean holdMoreThan(ProcessHandle root, List<Long> session, long bytes) {
        if (resident(root) == 0) {
            return false;
        }
        Set<ProcessHandle> family = new HashSet<>(descendants(root));
        family.add(root);
        session.forEach(pid -> ProcessHandle.of(pid).ifPresent(family::add));
        return family.stream().mapToLong(ProcessFamily::resident).sum() > bytes
                && family.stream().mapToLong(ProcessFamily::proportional).sum() > bytes;
    }

    /** The JDK reads every process on the machine to find descendants, so Linux is asked directly where it can be. */
    private static List<ProcessHandle> descendants(ProcessHandle root) {
        if (!Files.exists(PROC.resolve("thread-self/children"))) {
            return root.descendants().toList();
        }
        List<ProcessHandle> family = new ArrayList<>(List.of(root));
        for (int i = 0; i < family.size(); i++) {
            Path tasks = PROC.resolve(family.get(i).pid() + "/task");
            for (String task : list(tasks)) {
                for (String child : read(tasks.resolve(task + "/children")).split(" ", -1)) {
                    if (!child.isBlank()) {
                        ProcessHandle.of(Long.parseLong(child.strip())).ifPresent(family::add);
                    }
                }
            }
        }
        return family.subList(1, family.size());
    }

    private static List<ProcessHandle> session(long leader) {
        List<ProcessHandle> members = new ArrayList<>();
        for (String pid : list(PROC)) {
            String stat = Character.isDigit(pid.charAt(0)) ? read(PROC.resolve(pid + "/stat")) : "";
            String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", SESSION_FIELD + 2);
            boolean running = fields.length > SESSION_FIELD && !fields[0].equals("Z");
            if (running && fields[SESSION_FIELD].equals(String.valueOf(leader)) && Long.parseLong(pid) != leader) {
                ProcessHandle.of(Long.parseLong(pid)).ifPresent(members::add);
            }
        }
        return members;
    }

    private static long resident(ProcessHandle process) {
        return bytes(process, "status", "RssAnon:", "RssShmem:");
    }

    /** Old kernels don't tell, and a process may hide it. */
    private static long proportional(ProcessHandle process) {
        long bytes = bytes(process, "smaps_rollup", "Pss_Anon:", "Pss_Shmem:");
        return bytes > 0 ? bytes : resident(process);
    }

    private static long bytes(ProcessHandle process, String file, String anonymous, String shared) {
        return read(PROC.resolve(process.pid() + "/" + file))
                .lines()
                .filter(line -> line.startsWith(anonymous) || line.startsWith(shared))
                .mapToLong(line -> 1024
                        * Long.parseLong(line.substring(line.indexOf(':') + 1)
                                .replace("kB", "")
                                .strip()))
                .sum();
    }

    private static String[] list(Path folder) {
        return Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
    }

    private static String read(Path file) {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
