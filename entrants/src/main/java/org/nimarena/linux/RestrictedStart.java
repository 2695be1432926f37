package org.nimarena.linux;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;

/**
 * Starts a process under a ruleset and a filter, with no capabilities. A throwaway thread takes these on, and the
 * process inherits them.
 *
 * <p>{@code ProcessBuilder} won't do: it would start the JDK's pooled reaper from that thread, and so leave one of our
 * threads inside the sandbox, where the process could signal it.
 */
public final class RestrictedStart {
    private static final int NO_NEW_PRIVILEGES = 38;
    private static final int CAPABILITIES_VERSION_3 = 0x20080522;
    private static final int SET_FILTER = 1;
    private static final int WITH_LISTENER = 8;
    private static final int UNSHARE_AND_CLOSE_ON_EXEC = 2 | 4;
    private static final long RECEIVE_QUESTION = 0xC0502100L;
    private static final long SEND_ANSWER = 0xC0182101L;
    private static final int QUESTION_BYTES = 80;
    private static final int ANSWER_BYTES = 24;
    private static final int ANSWER_FLAGS_OFFSET = 20;
    private static final int GO_AHEAD = 1;
    private static final short READABLE = 1;
    private static final int PATIENCE_SECONDS = 60;
    private static final int FILE_ACTIONS_BYTES = 256;
    private static final long NAP_NANOS = 100_000;

    private final Ruleset ruleset;
    private final ByteBuffer filter;

    /** What C holds only by its address. */
    private final List<ByteBuffer> texts = new ArrayList<>();

    private volatile long threadId;
    private volatile long listener = -1;

    private RestrictedStart(Ruleset ruleset, byte[] filter) {
        this.ruleset = ruleset;
        this.filter = Kernel.struct(filter.length).put(0, filter);
    }

    /**
     * Starts the command, whose first program must be {@code setsid}.
     *
     * @param filter must {@linkplain SeccompFilter#ASK ask} about that call. It is granted once, when the throwaway
     *     thread is gone, so nothing that the process starts can leave its group.
     */
    public static Process of(List<String> command, Map<String, String> environment, Ruleset ruleset, byte[] filter)
            throws IOException {
        return new RestrictedStart(ruleset, filter).start(command, environment);
    }

    private Process start(List<String> command, Map<String, String> environment) throws IOException {
        ByteBuffer words = array(command);
        ByteBuffer variables = array(environment.entrySet().stream()
                .map(variable -> variable.getKey() + "=" + variable.getValue())
                .toList());
        ByteBuffer actions = Kernel.struct(FILE_ACTIONS_BYTES);
        Libc.posixSpawnFileActionsInit(actions);
        try (StandardPipes pipes = new StandardPipes()) {
            for (int stream = 0; stream < StandardPipes.COUNT; stream++) {
                Libc.posixSpawnFileActionsAdddup2(actions, pipes.childsEnd(stream), stream);
            }
            Process process = new GroupLeader(onThrowawayThread(words, variables, actions), pipes);
            try {
                grantSession();
            } catch (IOException e) {
                process.destroyForcibly();
                throw e;
            }
            return process;
        } finally {
            Libc.posixSpawnFileActionsDestroy(actions);
            Kernel.call(Syscall.CLOSE, listener);
            Reference.reachabilityFence(texts);
        }
    }

    private int onThrowawayThread(ByteBuffer words, ByteBuffer variables, ByteBuffer actions) throws IOException {
        CompletableFuture<Integer> pid = new CompletableFuture<>();
        Runnable work = () -> {
            try {
                pid.complete(restrictAndSpawn(words, variables, actions));
            } catch (IOException | RuntimeException | Error e) {
                pid.completeExceptionally(e);
            }
        };
        new Thread(work, "sandbox starter").start();
        try {
            return pid.join();
        } catch (CompletionException e) {
            throw new IOException(e.getCause() instanceof IOException failed ? failed.getMessage() : e.getMessage(), e);
        } finally {
            // Thread.join returns while the kernel's thread still lives.
            while (Files.exists(Path.of("/proc/self/task/" + threadId))) {
                LockSupport.parkNanos(NAP_NANOS);
            }
        }
    }

    private int restrictAndSpawn(ByteBuffer words, ByteBuffer variables, ByteBuffer actions) throws IOException {
        threadId = Kernel.call(Syscall.GETTID);
        ByteBuffer pid = Kernel.struct(Integer.BYTES);
        ByteBuffer program = Kernel.struct(2 * Long.BYTES)
                .putShort(0, (short) (filter.capacity() / SeccompFilter.INSTRUCTION_BYTES))
                .putLong(Long.BYTES, Libc.address(filter));
        Kernel.require(Syscall.PRCTL, NO_NEW_PRIVILEGES, 1, 0, 0, 0);
        Kernel.require(
                Syscall.CAPSET,
                Kernel.struct(2 * Integer.BYTES).putInt(0, CAPABILITIES_VERSION_3),
                Kernel.struct(6 * Integer.BYTES));
        ruleset.restrictThisThread();
        listener = Kernel.require(Syscall.SECCOMP, SET_FILTER, WITH_LISTENER, program);
        Kernel.require(Syscall.CLOSE_RANGE, StandardPipes.COUNT, Integer.MAX_VALUE, UNSHARE_AND_CLOSE_ON_EXEC);
        int error = Libc.posixSpawn(pid, words.getLong(0), actions, 0, words, variables);
        if (error != 0) {
            throw new IOException("starting a program fails with " + Kernel.describe(-error));
        }
        return pid.getInt(0);
    }

    private void grantSession() throws IOException {
        ByteBuffer poll = Kernel.struct(Long.BYTES).putInt(0, (int) listener).putShort(Integer.BYTES, READABLE);
        ByteBuffer patience = Kernel.struct(2 * Long.BYTES).putLong(0, PATIENCE_SECONDS);
        long ready;
        do {
            ready = Kernel.call(Syscall.PPOLL, poll, 1, patience, 0, 0);
        } while (ready == -Kernel.EINTR);
        if ((poll.getShort(Integer.BYTES + Short.BYTES) & READABLE) == 0) {
            throw new IOException("setsid does not run in it");
        }
        ByteBuffer question = Kernel.struct(QUESTION_BYTES);
        Kernel.require(Syscall.IOCTL, listener, RECEIVE_QUESTION, question);
        ByteBuffer answer =
                Kernel.struct(ANSWER_BYTES).putLong(0, question.getLong(0)).putInt(ANSWER_FLAGS_OFFSET, GO_AHEAD);
        Kernel.require(Syscall.IOCTL, listener, SEND_ANSWER, answer);
    }

    private ByteBuffer array(List<String> strings) throws IOException {
        ByteBuffer array = Kernel.struct(Long.BYTES * (strings.size() + 1));
        for (int i = 0; i < strings.size(); i++) {
            if (strings.get(i).indexOf(0) >= 0) {
                throw new IOException("a command can't hold a null character");
            }
            ByteBuffer text = Kernel.text(strings.get(i));
            texts.add(text);
            array.putLong(Long.BYTES * i, Libc.address(text));
        }
        return array;
    }
}
