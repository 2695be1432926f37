package org.nimarena.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.nimarena.referee.Forfeit;

/** The host's end of the pipe to the referee. What the bot prints goes to a log instead, so it can't pass for a reply. */
final class Replies {
    private final OutputStream pipe = new FileOutputStream(FileDescriptor.out);
    private final LogTail log = new LogTail();

    /** Gives the bot new standard streams, in case it closed or replaced the last ones. */
    void captureStandardStreams() {
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(log, false, UTF_8));
        System.setErr(new PrintStream(log, false, UTF_8));
    }

    void forgetLog() {
        log.clear();
    }

    synchronized void send(String line) {
        try {
            pipe.write(line.concat("\n").getBytes(UTF_8));
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Sends the log first: the referee needs it only when something has gone wrong. */
    void sendWithLog(String line) {
        sendLog();
        send(line);
    }

    void sendLog() {
        send(Protocol.pack(Protocol.LOG, log.drain()));
    }

    void sendFault(Forfeit fault) {
        sendWithLog(Protocol.pack(Protocol.FAULT, fault.ending().text(), fault.reason(), fault.move(), fault.trace()));
    }
}
