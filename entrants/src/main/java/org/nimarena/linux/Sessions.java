package org.nimarena.linux;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The machine's processes by their sessions, as they were when this was first asked. A session holds even those whose
 * parents have died. Where the {@link Kernel} is out of reach, all are empty.
 */
public final class Sessions {
    private @Nullable Map<Long, List<Long>> members;

    public List<Long> processesOf(long leader) {
        if (members == null) {
            members = Kernel.whyUnreachable().isPresent()
                    ? Map.of()
                    : numbersIn("/proc").stream()
                            .collect(Collectors.groupingBy(pid -> Kernel.call(Syscall.GETSID, pid)));
        }
        return members.getOrDefault(leader, List.of());
    }

    /** The threads that these processes have now. */
    public static List<Long> threadsOf(Iterable<Long> processes) {
        List<Long> threads = new ArrayList<>();
        processes.forEach(pid -> threads.addAll(numbersIn("/proc/" + pid + "/task")));
        return threads;
    }

    private static List<Long> numbersIn(String folder) {
        List<Long> numbers = new ArrayList<>();
        for (String name : Objects.requireNonNullElse(new File(folder).list(), new String[0])) {
            if (Character.isDigit(name.charAt(0))) {
                numbers.add(Long.valueOf(name));
            }
        }
        return numbers;
    }
}
