package org.nimarena.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** While it is open, Ctrl-C asks the work to stop, and the JVM waits a while for it to save and close this. */
final class CtrlC implements BooleanSupplier, AutoCloseable {
    private static final long PATIENCE_SECONDS = 30;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::stopAndWait, "nimarena-stop");
    private volatile boolean pressed;
    private volatile boolean armed;

    CtrlC() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Whether to stop. Until this is first asked there is nothing to save, and Ctrl-C ends the JVM at once. */
    @Override
    public boolean getAsBoolean() {
        if (!armed) {
            armed = true;
        }
        return pressed;
    }

    private void stopAndWait() {
        pressed = true;
        try {
            if (armed && !closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                System.err.println("warning: gave up waiting for the report; the 'report' command rebuilds it");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is already running, and has just been released.
        }
    }
}
