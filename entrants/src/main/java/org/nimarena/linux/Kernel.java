package org.nimarena.linux;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Optional;

/** Makes system calls. Ask {@link #whyUnreachable} first. */
public final class Kernel {
    static final boolean ARM = System.getProperty("os.arch").equals("aarch64");

    /** Whether this is Linux on a processor whose calls we know. Finding that out loads nothing. */
    public static final boolean IS_KNOWN = System.getProperty("os.name").equals("Linux")
            && (ARM || System.getProperty("os.arch").equals("amd64"));

    static final int EINTR = 4;
    static final int O_CLOEXEC = 0x80000;

    private static final int MOST_ARGUMENTS = 6;

    private Kernel() {}

    /** Loads the native library when it is first asked, and only on Linux. */
    public static Optional<String> whyUnreachable() {
        return IS_KNOWN ? Loading.FAILURE : Optional.of("it needs Linux on x86-64 or 64-bit Arm");
    }

    /**
     * The call's result, or minus its error number.
     *
     * @param arguments numbers, and {@linkplain #struct structs}, which are passed by their address
     */
    public static long call(Syscall call, Object... arguments) {
        long[] words = new long[MOST_ARGUMENTS];
        for (int i = 0; i < arguments.length; i++) {
            words[i] = arguments[i] instanceof ByteBuffer struct
                    ? Libc.address(struct)
                    : ((Number) arguments[i]).longValue();
        }
        try {
            long result = Libc.syscall(call.number(), words[0], words[1], words[2], words[3], words[4], words[5]);
            return result == -1 ? -Libc.errno() : result;
        } finally {
            Reference.reachabilityFence(arguments);
        }
    }

    /** As {@link #call}, for one that must succeed. */
    public static long require(Syscall call, Object... arguments) throws IOException {
        long result = call(call, arguments);
        if (result < 0) {
            throw new IOException(call + " fails with " + describe(result));
        }
        return result;
    }

    /** The system's words for a failed call's result. */
    public static String describe(long result) {
        return "'" + Libc.strerror((int) -result) + "'";
    }

    /** Zeroed memory that a call can read and write. */
    public static ByteBuffer struct(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    /** A C string, in the charset in which this JVM names files. */
    static ByteBuffer text(String text) {
        byte[] bytes = text.getBytes(Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")));
        return struct(bytes.length + 1).put(0, bytes);
    }

    private static final class Loading {
        static final Optional<String> FAILURE = load();

        private static Optional<String> load() {
            try {
                Libc.errno();
                return Optional.empty();
            } catch (LinkageError e) {
                return Optional.of("its native library can't be loaded (" + e.getMessage()
                        + "); name a folder where programs may run with -Djna.tmpdir");
            }
        }
    }
}
