package org.nimarena.league.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.UnrecoverableKeyException;
import org.jspecify.annotations.Nullable;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * Where and how a server listens.
 *
 * @param port 0 for any that is free
 * @param url the address that users reach it by, if that is a proxy's or has another name
 * @param keystore a PKCS #12 file with the certificate and key for HTTPS
 */
public record Listening(
        String host,
        int port,
        @Nullable String url,
        @Nullable Path keystore,
        String password) {
    public static final String PASSWORD_VARIABLE = "NIMARENA_KEYSTORE_PASSWORD";

    public Listening {
        if (port < 0 || port > 65_535) {
            throw new BadInputException("--port: " + port + " is not a port; give one from 0 to 65535");
        }
        if (url != null && !url.matches("https?://[^/?#\\s]+/?")) {
            throw new BadInputException("--url: " + Words.quote(url)
                    + " is not an address like https://nim.example.edu, which has no path");
        }
        if (keystore != null && !Files.isRegularFile(keystore)) {
            throw new BadInputException("--keystore: there is no file " + keystore);
        }
        if (keystore != null) {
            checkPassword(keystore, password);
        }
    }

    private static void checkPassword(Path keystore, String password) {
        try {
            KeyStore.getInstance(keystore.toFile(), password.toCharArray());
        } catch (IOException | GeneralSecurityException e) {
            throw new BadInputException("--keystore: "
                    + (e.getCause() instanceof UnrecoverableKeyException
                            ? "the password of " + keystore + " is " + (password.isEmpty() ? "missing" : "wrong")
                                    + "; give it in " + PASSWORD_VARIABLE
                            : keystore + " is not a PKCS #12 file"));
        }
    }

    boolean isSecure() {
        return keystore != null || (url != null && url.startsWith("https:"));
    }

    /** Whether tokens would cross a network unencrypted. */
    public boolean isExposed() throws UnknownHostException {
        return !isSecure() && !InetAddress.getByName(host).isLoopbackAddress();
    }

    /** Without a slash at its end. */
    String address(int boundPort) throws UnknownHostException {
        if (url != null) {
            return url.replaceFirst("/$", "");
        }
        String name = InetAddress.getByName(host).isAnyLocalAddress()
                ? InetAddress.getLocalHost().getHostName()
                : host;
        return (keystore == null ? "http://" : "https://")
                + (name.contains(":") && !name.startsWith("[") ? "[" + name + "]" : name) + ":" + boundPort;
    }
}
