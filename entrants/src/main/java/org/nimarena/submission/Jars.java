package org.nimarena.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Reads and writes jars as their entries by name. */
public final class Jars {
    public static final String SERVICES = "META-INF/services/";

    private Jars() {}

    /** The classes that a service file names; none if there is no such file. */
    public static List<String> providers(byte @Nullable [] serviceFile) {
        return serviceFile == null
                ? List.of()
                : new String(serviceFile, UTF_8)
                        .lines()
                        .map(line -> line.replaceFirst("#.*", "").strip())
                        .filter(line -> !line.isEmpty())
                        .toList();
    }

    /** Reads a jar, or a folder of classes as if it were one. */
    public static Map<String, byte[]> read(Path jar) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        if (!Files.isDirectory(jar)) {
            Archive.walk(jar, (entry, content) -> entries.put(entry.name(), content.readAllBytes()));
            return entries;
        }
        try (Stream<Path> walk = Files.walk(jar)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                entries.put(jar.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
        return entries;
    }

    public static void write(Path jar, Map<String, byte[]> entries) throws IOException {
        write(new BufferedOutputStream(Files.newOutputStream(jar)), entries);
    }

    /** Closes the stream. */
    public static void write(OutputStream out, Map<String, byte[]> entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setLevel(0);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
    }
}
