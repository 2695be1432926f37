package org.nimarena.linux;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.concurrent.TimeUnit;

/** What the kernel's scheduler knows of a process or thread, and where it lets it run. One that is gone has used nothing. */
public final class Scheduler {
    /** In place of a thread's id. */
    public static final long THIS_THREAD = 0;

    private static final int MASK_BYTES = 1024;
    private static final int EXACT_CLOCK = 2;
    private static final int ONE_THREAD = 4;
    private static final int MOST_BYTES_READ = 128;
    private static final ThreadLocal<ByteBuffer> RESULT = ThreadLocal.withInitial(() -> Kernel.struct(2 * Long.BYTES));

    private Scheduler() {}

    /** Whether the rest of this class works here. */
    public static boolean isReachable() {
        return Kernel.whyUnreachable().isEmpty()
                && processorNanos(ProcessHandle.current().pid()) > 0
                && wantsCore(threadId());
    }

    public static long threadId() {
        return Kernel.call(Syscall.GETTID);
    }

    /** The processor time of all the threads that a process has had. */
    public static long processorNanos(long pid) {
        return nanosOf(~pid << 3 | EXACT_CLOCK);
    }

    /** The processor time of a thread of this very process. */
    public static long ownThreadNanos(long thread) {
        return nanosOf(~thread << 3 | ONE_THREAD | EXACT_CLOCK);
    }

    private static long nanosOf(long clock) {
        ByteBuffer time = RESULT.get();
        return Kernel.call(Syscall.CLOCK_GETTIME, clock, time) < 0
                ? 0
                : TimeUnit.SECONDS.toNanos(time.getLong(0)) + time.getLong(Long.BYTES);
    }

    /** The processor time of one thread; 0 on a kernel that doesn't tell. */
    public static long threadNanos(long thread) {
        String accounts = read(thread, "schedstat");
        return accounts.isEmpty() ? 0 : Long.parseLong(accounts.substring(0, accounts.indexOf(' ')));
    }

    /** Whether the thread is running, or would be but for the machine: it waits for a core or for the disk. */
    public static boolean wantsCore(long thread) {
        String stat = read(thread, "stat");
        int state = stat.lastIndexOf(')') + 2;
        return stat.startsWith("R", state) || stat.startsWith("D", state);
    }

    /** The first 15 bytes of its name. */
    public static String threadName(long thread) {
        return read(thread, "comm").strip();
    }

    /** The core that this thread is on. */
    public static int currentCore() {
        ByteBuffer core = RESULT.get();
        return Kernel.call(Syscall.GETCPU, core, 0, 0) < 0 ? 0 : core.getInt(0);
    }

    /** The cores on which this thread may run. */
    public static BitSet allowedCores() {
        ByteBuffer mask = Kernel.struct(MASK_BYTES);
        Kernel.call(Syscall.SCHED_GETAFFINITY, THIS_THREAD, MASK_BYTES, mask);
        return BitSet.valueOf(mask);
    }

    /** Keeps a thread, and all that it starts, to these cores. */
    public static void keepTo(long thread, BitSet cores) {
        byte[] mask = cores.toByteArray();
        Kernel.call(
                Syscall.SCHED_SETAFFINITY,
                thread,
                mask.length,
                Kernel.struct(mask.length).put(0, mask));
    }

    private static String read(long thread, String file) {
        try (InputStream in = new FileInputStream("/proc/" + thread + "/task/" + thread + "/" + file)) {
            return new String(in.readNBytes(MOST_BYTES_READ), ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
