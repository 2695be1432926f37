package org.nimarena.linux;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Map;

/** The C library, and the only class that names JNA. A method's name is its function's, in camel case. */
final class Libc {
    static {
        FunctionMapper snakeCase = (library, method) ->
                method.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);
        Native.register(Libc.class, NativeLibrary.getProcess(Map.of(Library.OPTION_FUNCTION_MAPPER, snakeCase)));
    }

    private Libc() {}

    static native long syscall(long number, long a, long b, long c, long d, long e, long f);

    static native String strerror(int errno);

    static native int posixSpawnFileActionsInit(ByteBuffer actions);

    static native int posixSpawnFileActionsAdddup2(ByteBuffer actions, int from, int to);

    static native int posixSpawnFileActionsDestroy(ByteBuffer actions);

    static native int posixSpawn(
            ByteBuffer pid, long path, ByteBuffer actions, long attributes, ByteBuffer words, ByteBuffer environment);

    static int errno() {
        return Native.getLastError();
    }

    static long address(ByteBuffer direct) {
        return Pointer.nativeValue(Native.getDirectBufferPointer(direct));
    }
}
