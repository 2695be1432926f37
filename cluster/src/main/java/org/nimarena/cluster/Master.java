package org.nimarena.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * The address of a Spark master.
 *
 * @param servers of a standalone cluster, any one of which may be the leader; none for other kinds
 */
record Master(String url, List<URI> servers) {
    private static final String STANDALONE = "spark://";
    private static final Pattern LOCAL = Pattern.compile("local(\\[(\\*|[1-9]\\d{0,3})(,[1-9]\\d{0,3})?])?");
    private static final int CONNECT_MILLIS = 5_000;
    private static final int MAX_PORT = 65_535;

    /** Only spark-submit brings the libraries for other cluster managers, and it checks their addresses itself. */
    static Master parse(String typed, boolean submitted) {
        String url = typed.strip();
        String folded = url.toLowerCase(Locale.ROOT).replace(" ", "");
        if (LOCAL.matcher(folded).matches()) {
            return new Master(folded, List.of());
        }
        if (folded.startsWith(STANDALONE)) {
            String addresses = folded.substring(STANDALONE.length()).replaceFirst("/$", "");
            return new Master(
                    STANDALONE + addresses,
                    Stream.of(addresses.split(",", -1))
                            .map(address -> server(address, url))
                            .toList());
        }
        if (submitted) {
            return new Master(url, List.of());
        }
        throw refusal(
                url,
                folded.equals("yarn") || folded.startsWith("k8s://")
                        ? "needs the cluster's own libraries; start nimarena-cluster.jar with spark-submit"
                        : "is not a master; write spark://HOST:PORT, or local[N] for N threads on this machine");
    }

    private static URI server(String address, String url) {
        try {
            URI server = new URI(STANDALONE + address);
            if (server.getPort() > 0 && server.getPort() <= MAX_PORT && address.endsWith(":" + server.getPort())) {
                return server;
            }
        } catch (URISyntaxException malformed) {
            // Refused below, like any other address without a host and a port.
        }
        throw refusal(url, "needs a host and a port, as in spark://HOST:7077");
    }

    private static BadInputException refusal(String url, String reason) {
        return new BadInputException("--spark: " + Words.quote(url) + " " + reason);
    }

    /** Whether the driver's own JVM is the only executor. */
    boolean isLocal() {
        return LOCAL.matcher(url).matches();
    }

    /** Whether no other machine needs to reach the driver. */
    boolean isOnThisMachine() {
        return isLocal() || (!servers.isEmpty() && servers.stream().allMatch(Master::isLoopback));
    }

    private static boolean isLoopback(URI server) {
        try {
            return Stream.of(InetAddress.getAllByName(server.getHost())).allMatch(InetAddress::isLoopbackAddress);
        } catch (UnknownHostException e) {
            return false;
        }
    }

    /** Spark itself would try for a minute, and by then the run's folder would exist. */
    void checkReachable() {
        List<String> failures = new ArrayList<>();
        for (URI server : servers) {
            try (Socket socket = new Socket()) {
                socket.connect(new InetSocketAddress(server.getHost(), server.getPort()), CONNECT_MILLIS);
                return;
            } catch (IOException e) {
                failures.add(e instanceof UnknownHostException ? "no such host" : String.valueOf(e.getMessage()));
            }
        }
        if (!failures.isEmpty()) {
            throw refusal(
                    url,
                    "can't be reached (" + String.join("; ", failures)
                            + "); check the host and the port, and that the master is running");
        }
    }
}
