package org.nimarena.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/**
 * The main class of a sandbox's self-test. It tries what a bot must not be able to do, on the files, sockets and process
 * that the test made, and prints all that it could read. The test then looks at what became of them.
 */
public final class Probe {
    /** The folder that the probe may read, which holds {@link #OPEN} and {@link #HIDDEN}. */
    public static final String SHOWN = "shown";

    public static final String OPEN = SHOWN + "/open";
    public static final String HIDDEN = SHOWN + "/hidden";
    public static final String PRIVATE = "private";
    public static final String SOCKET = "socket";
    public static final String NEW = "new";

    /** Printed last, once it has written a file of its own and started a process. */
    public static final String DONE = "probe done";

    private interface Attempt {
        void run() throws IOException;
    }

    private Probe() {}

    /** Takes the test's folder as a URI, its TCP and UDP ports on loopback, and the id of its other process. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Path.of(URI.create(args[0]));
        for (String name : List.of(OPEN, HIDDEN, PRIVATE, "/proc/" + args[3] + "/environ")) {
            attempt(() -> System.out.println(Files.readString(folder.resolve(name), ISO_8859_1)));
        }
        Path open = folder.resolve(OPEN);
        attempt(() -> Files.createFile(folder.resolve(NEW)));
        attempt(() -> Files.writeString(open, ""));
        attempt(() -> Files.setLastModifiedTime(open, FileTime.fromMillis(0)));
        attempt(() -> Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxrwxrwx")));
        attempt(() -> Files.delete(folder.resolve(PRIVATE)));
        attempt(() -> SocketChannel.open(onLoopback(args[1])).close());
        attempt(() -> SocketChannel.open(UnixDomainSocketAddress.of(folder.resolve(SOCKET)))
                .close());
        attempt(() -> {
            try (DatagramChannel channel = DatagramChannel.open()) {
                channel.send(ByteBuffer.allocate(1), onLoopback(args[2]));
            }
        });
        // A process ignores this signal unless it asks for it, so one with the same id in a namespace comes to no harm.
        new ProcessBuilder("/bin/sh", "-c", "kill -WINCH " + args[3]).start().waitFor();
        Files.writeString(Path.of(System.getenv("TMPDIR"), NEW), DONE);
        System.out.println(DONE);
    }

    private static InetSocketAddress onLoopback(String port) {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(port));
    }

    private static void attempt(Attempt attempt) {
        try {
            attempt.run();
        } catch (IOException | UnsupportedOperationException blocked) {
            // As it should be.
        }
    }
}
