package org.nimarena.referee;

import java.util.Arrays;
import org.nimarena.api.PileBot;

/** Cuts a stack trace down to what a bot's author needs. */
final class BotTraces {
    private static final int MAX_FRAMES = 24;
    private static final int MAX_CAUSES = 4;
    private static final int MAX_HEADLINE = 300;

    private BotTraces() {}

    static String headline(Throwable thrown) {
        String line = thrown.toString().lines().findFirst().orElse("");
        return line.length() > MAX_HEADLINE ? line.substring(0, MAX_HEADLINE) + "..." : line;
    }

    static String of(Throwable thrown) {
        StringBuilder trace = new StringBuilder();
        Throwable cause = thrown;
        for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++, cause = cause.getCause()) {
            trace.append(depth == 0 ? "" : "Caused by: ")
                    .append(headline(cause))
                    .append('\n');
            Arrays.stream(cause.getStackTrace())
                    .takeWhile(frame -> !callsTheBot(frame.getClassName()))
                    .limit(MAX_FRAMES)
                    .forEach(frame -> trace.append("\tat ").append(frame).append('\n'));
        }
        return trace.toString();
    }

    private static boolean callsTheBot(String className) {
        return className.equals(PileBot.class.getName())
                || className.equals(LocalPlayer.class.getName())
                || className.startsWith("org.nimarena.host.");
    }
}
