package org.nimarena.linux;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A child that leads a process group. When it ends, so does the group. */
final class GroupLeader extends Process {
    private static final int BY_PID = 1;
    private static final int EXITED = 4;
    private static final int LEAVE_UNREAPED = 0x1000000;
    private static final int INFO_BYTES = 128;
    private static final int CODE_OFFSET = 8;
    private static final int STATUS_OFFSET = 24;
    private static final int BY_ITSELF = 1;
    private static final int SIGNALLED = 128;

    private final ProcessHandle handle;
    private final OutputStream input;
    private final InputStream output;
    private final InputStream errors;
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile int status;

    GroupLeader(int pid, StandardPipes pipes) throws IOException {
        handle = ProcessHandle.of(pid).orElseThrow(() -> new IOException("/proc does not show our own child"));
        Thread reaper = new Thread(this::reap, "sandbox reaper");
        reaper.setDaemon(true);
        reaper.start();
        input = new BufferedOutputStream(new FileOutputStream(pipes.file(0)));
        output = new FileInputStream(pipes.file(1));
        errors = new FileInputStream(pipes.file(2));
    }

    /** Until the leader is reaped, no other group can have its number. */
    private void reap() {
        ByteBuffer info = Kernel.struct(INFO_BYTES);
        long result;
        do {
            result = Kernel.call(Syscall.WAITID, BY_PID, pid(), info, EXITED | LEAVE_UNREAPED, 0);
        } while (result == -Kernel.EINTR);
        status = info.getInt(STATUS_OFFSET) + (info.getInt(CODE_OFFSET) == BY_ITSELF ? 0 : SIGNALLED);
        Signal.KILL.sendToGroup(pid());
        Kernel.call(Syscall.WAITID, BY_PID, pid(), info, EXITED, 0);
        ended.countDown();
    }

    @Override
    public OutputStream getOutputStream() {
        return input;
    }

    @Override
    public InputStream getInputStream() {
        return output;
    }

    @Override
    public InputStream getErrorStream() {
        return errors;
    }

    @Override
    public int waitFor() throws InterruptedException {
        ended.await();
        return status;
    }

    @Override
    public boolean waitFor(long timeout, TimeUnit unit) throws InterruptedException {
        return ended.await(timeout, unit);
    }

    @Override
    public boolean isAlive() {
        return ended.getCount() > 0;
    }

    @Override
    public int exitValue() {
        if (isAlive()) {
            throw new IllegalThreadStateException("the process has not exited");
        }
        return status;
    }

    @Override
    public ProcessHandle toHandle() {
        return handle;
    }

    @Override
    public void destroy() {
        handle.destroyForcibly();
        for (Closeable stream : List.of(input, output, errors)) {
            try {
                stream.close();
            } catch (IOException unread) {
                // It is closed all the same.
            }
        }
    }
}
