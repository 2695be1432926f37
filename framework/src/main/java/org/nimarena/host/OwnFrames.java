package org.nimarena.host;

import java.util.Arrays;
import org.nimarena.api.PileBot;

/** Finds the part of a stack that is the bot's own. */
final class OwnFrames {
    private static final int MAX_FRAMES = 24;

    private OwnFrames() {}

    /** The frames above the host's, without the JDK's machinery that led from the host into the bot. */
    static StackTraceElement[] of(StackTraceElement[] stack) {
        int end = 0;
        while (end < stack.length && !callsTheBot(stack[end].getClassName())) {
            end++;
        }
        while (end > 0 && stack[end - 1].getModuleName() != null) {
            end--;
        }
        return Arrays.copyOf(stack, end);
    }

    /** Where a thread is in the bot's code, as the lines of a stack trace. */
    static String trace(Thread thread) {
        StringBuilder trace = new StringBuilder();
        StackTraceElement[] frames = of(thread.getStackTrace());
        for (int i = 0; i < Math.min(frames.length, MAX_FRAMES); i++) {
            trace.append("\tat ").append(frames[i]).append('\n');
        }
        return trace.toString();
    }

    private static boolean callsTheBot(String className) {
        return className.startsWith("org.nimarena.host.") || className.equals(PileBot.class.getName());
    }
}
