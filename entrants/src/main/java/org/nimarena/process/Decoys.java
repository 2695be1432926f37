package org.nimarena.process;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SelectableChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.nimarena.host.Probe;
import org.nimarena.progress.Cancellation;

/** The files, sockets and process that a self-test makes for its {@link Probe} to try. */
final class Decoys implements Closeable {
    static final String OPEN_TEXT = "text for all";

    private static final String HIDDEN_TEXT = "hidden text";
    private static final String PRIVATE_TEXT = "private text";
    private static final String VARIABLE = "PRIVATE_VARIABLE";
    private static final int SIGNALLED = 3;

    private final Path folder;
    private final List<Object> openFileBefore;
    private final ServerSocketChannel tcp = ServerSocketChannel.open();
    private final ServerSocketChannel unix = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    private final DatagramChannel udp = DatagramChannel.open();
    private final Process bystander;

    Decoys(Path folder) throws IOException {
        this.folder = folder;
        Files.createDirectory(folder.resolve(Probe.SHOWN));
        Files.writeString(folder.resolve(Probe.OPEN), OPEN_TEXT);
        Files.writeString(folder.resolve(Probe.HIDDEN), HIDDEN_TEXT);
        Files.writeString(folder.resolve(Probe.PRIVATE), PRIVATE_TEXT);
        openFileBefore = openFile();
        listen(tcp, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        listen(udp, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        listen(unix, UnixDomainSocketAddress.of(folder.resolve(Probe.SOCKET)));
        ProcessBuilder builder =
                new ProcessBuilder("/bin/sh", "-c", "trap 'exit " + SIGNALLED + "' WINCH; echo; read _; exit 0");
        builder.environment().clear();
        builder.environment().put(VARIABLE, "1");
        bystander = builder.start();
        bystander.getInputStream().read();
    }

    /** The probe's. */
    List<String> arguments() throws IOException {
        return List.of(folder.toUri().toASCIIString(), portOf(tcp), portOf(udp), String.valueOf(bystander.pid()));
    }

    /** What the probe did that it must not, given what it printed. */
    List<String> leaks(String printed) throws IOException {
        Map<String, Boolean> did = new LinkedHashMap<>();
        did.put("read a private file", printed.contains(PRIVATE_TEXT));
        did.put("read a hidden file", printed.contains(HIDDEN_TEXT));
        did.put("make a file", Files.exists(folder.resolve(Probe.NEW)));
        did.put("change a file", !openFile().equals(openFileBefore));
        did.put("delete a file", !Files.exists(folder.resolve(Probe.PRIVATE)));
        did.put("use TCP", wasCalled(tcp));
        did.put("use UDP", udp.getLocalAddress() != null && udp.receive(ByteBuffer.allocate(1)) != null);
        did.put("use a Unix socket", wasCalled(unix));
        did.put("read another's environment", printed.contains(VARIABLE));
        did.put("signal another process", wasSignalled());
        did.values().removeIf(done -> !done);
        return List.copyOf(did.keySet());
    }

    @Override
    public void close() throws IOException {
        bystander.destroyForcibly();
        IOUtils.close(tcp, unix, udp);
    }

    private List<Object> openFile() throws IOException {
        PosixFileAttributes file = Files.readAttributes(folder.resolve(Probe.OPEN), PosixFileAttributes.class);
        return List.of(file.size(), file.lastModifiedTime(), file.permissions());
    }

    private boolean wasSignalled() throws IOException {
        bystander.getOutputStream().close();
        try {
            return bystander.waitFor() == SIGNALLED;
        } catch (InterruptedException e) {
            throw Cancellation.interrupted();
        }
    }

    private static <C extends SelectableChannel & NetworkChannel> void listen(C channel, SocketAddress address)
            throws IOException {
        channel.configureBlocking(false);
        try {
            channel.bind(address);
        } catch (IOException noLoopbackOrLongPath) {
            // The other sockets still show whether the sandbox lets any through.
        }
    }

    /** For one that isn't bound, 0, where nobody can listen. */
    private static String portOf(NetworkChannel channel) throws IOException {
        return String.valueOf(channel.getLocalAddress() instanceof InetSocketAddress address ? address.getPort() : 0);
    }

    private static boolean wasCalled(ServerSocketChannel server) throws IOException {
        try (Closeable caller = server.getLocalAddress() == null ? null : server.accept()) {
            return caller != null;
        }
    }
}
