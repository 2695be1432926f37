package org.nimarena.linux;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The pipes for a child's input, output and errors, which are its streams 0, 1 and 2. */
final class StandardPipes implements AutoCloseable {
    static final int COUNT = 3;

    /** The reading and then the writing end of each. */
    private final List<Integer> ends = new ArrayList<>();

    StandardPipes() throws IOException {
        ByteBuffer pipe = Kernel.struct(2 * Integer.BYTES);
        try {
            for (int stream = 0; stream < COUNT; stream++) {
                Kernel.require(Syscall.PIPE2, pipe, Kernel.O_CLOEXEC);
                ends.add(pipe.getInt(0));
                ends.add(pipe.getInt(Integer.BYTES));
            }
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    int childsEnd(int stream) {
        return ends.get(stream == 0 ? 0 : 2 * stream + 1);
    }

    /** A name under which Java can open the pipe anew, until this is closed. */
    File file(int stream) {
        return new File("/proc/self/fd/" + childsEnd(stream));
    }

    @Override
    public void close() {
        ends.forEach(end -> Kernel.call(Syscall.CLOSE, end));
    }
}
