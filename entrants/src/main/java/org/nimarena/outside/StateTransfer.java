package org.nimarena.outside;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.stream.Collectors;
import org.nimarena.api.Ending;
import org.nimarena.host.LearningLines;
import org.nimarena.host.Protocol;
import org.nimarena.referee.Forfeit;
import org.nimarena.sandbox.Launch;
import org.nimarena.text.Units;

/**
 * Carries a learner's state over its pipes, as {@code state} lines, so that it needs no folder that it can write to.
 * A program's state is the text of those lines. A JVM's is bytes, which travel in Base64.
 */
final class StateTransfer {
    private static final long MOST_BYTES = 128L << 20;
    private static final String PREFIX = Protocol.STATE + " ";

    private final boolean base64;
    private final ByteArrayOutputStream received = new ByteArrayOutputStream();
    private String problem = "";

    StateTransfer(Launch launch) {
        this.base64 = launch.ourHost();
    }

    /** The lines that hand a state to a new process, the last of which is {@code load}. */
    String load(byte[] state) {
        return (base64 ? LearningLines.inBase64(state) : new String(state, UTF_8).lines())
                .map(text -> PREFIX + text + "\n")
                .collect(Collectors.joining("", "", Protocol.LOAD));
    }

    /** Takes in a line of the answer to {@code save}, and says whether it was part of the state. */
    boolean receive(String line) {
        if (!line.startsWith(PREFIX) && !line.equals(Protocol.STATE)) {
            return false;
        }
        String text = line.substring(Math.min(line.length(), PREFIX.length()));
        if (line.getBytes(UTF_8).length >= Protocol.MAX_LINE_BYTES) {
            problem = "the bot saved a line of 64 KB or more, which was cut; save it as several 'state' lines";
        } else if (received.size() > MOST_BYTES) {
            problem = "the bot saved more than the " + Units.sizeText(MOST_BYTES) + " that a state may hold";
        } else {
            try {
                received.writeBytes(base64 ? Base64.getDecoder().decode(text) : (text + "\n").getBytes(UTF_8));
            } catch (IllegalArgumentException notTheHosts) {
                problem = "the bot wrote into the referee's pipe";
            }
        }
        return true;
    }

    byte[] received() throws Forfeit {
        if (!problem.isEmpty()) {
            throw new Forfeit(Ending.CRASH, problem);
        }
        return received.toByteArray();
    }
}
