package org.nimarena.packing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.nimarena.records.AtomicFiles;
import org.nimarena.submission.Jars;
import org.nimarena.submission.PlugInFiles;
import org.nimarena.text.BadInputException;

/** A zip that is being put together in memory, with {@code nimarena.jar} in it. */
public final class ProductZip {
    /** The examples that would earn a student full marks. The jar has them for the list of similar submissions. */
    private static final Pattern SOLUTIONS =
            Pattern.compile("example-bots/(search_bot\\.py|(Pns|Uct|KaylesBot|FlipBot)\\.java)");

    private static final String ORIGINALS = "originals/";
    private static final int PROGRAM = 0b1000_000_111_101_101;
    private static final int DOCUMENT = 0b1000_000_110_100_100;

    private final Path file;
    private final Map<String, byte[]> entries = new LinkedHashMap<>();
    private final Set<String> programs = new HashSet<>();

    /** Refuses a file that is there already. */
    public ProductZip(Path file) {
        if (Files.exists(file)) {
            throw new BadInputException(file + " already exists; choose another name with --out");
        }
        this.file = file;
    }

    /** The text of a resource beside a class. */
    public static String resource(Class<?> beside, String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    public void add(String name, byte[] content) {
        entries.put(name, content);
    }

    public void add(String name, String text) {
        add(name, text.getBytes(UTF_8));
    }

    public void addProgram(String name, String script) {
        add(name, script);
        programs.add(name);
    }

    /** Adds each as a jar, and returns their names. */
    public List<String> addPlugins(PlugInFiles plugins) throws IOException {
        List<String> names = new ArrayList<>();
        for (Map<String, byte[]> plugin : plugins.jars()) {
            names.add("plugin" + (names.size() + 1) + ".jar");
            add(names.get(names.size() - 1), asJar(plugin));
        }
        return names;
    }

    /** Adds the instructor's starters, to tell unchanged work by, and returns their paths. */
    public List<String> addOriginals(Map<String, String> starters) {
        starters.forEach((name, text) -> add(ORIGINALS + name, text));
        return starters.keySet().stream().map(ORIGINALS::concat).toList();
    }

    /** Writes it whole or not at all. */
    public void write() throws IOException {
        add("nimarena.jar", jarWithoutSolutions());
        Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        AtomicFiles.replace(file, out -> {
            try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out)) {
                for (Map.Entry<String, byte[]> content : entries.entrySet()) {
                    ZipArchiveEntry entry = new ZipArchiveEntry(content.getKey());
                    entry.setUnixMode(programs.contains(content.getKey()) ? PROGRAM : DOCUMENT);
                    zip.putArchiveEntry(entry);
                    zip.write(content.getValue());
                    zip.closeArchiveEntry();
                }
            }
        });
    }

    private static byte[] asJar(Map<String, byte[]> plugin) throws IOException {
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        Jars.write(jar, plugin);
        return jar.toByteArray();
    }

    private static byte[] jarWithoutSolutions() throws IOException {
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        try (ZipFile own = ZipFile.builder().setPath(ownJar()).get();
                ZipArchiveOutputStream copy = new ZipArchiveOutputStream(jar)) {
            own.copyRawEntries(
                    copy, entry -> !SOLUTIONS.matcher(entry.getName()).matches());
        }
        return jar.toByteArray();
    }

    private static Path ownJar() throws IOException {
        try {
            Path source = Path.of(ProductZip.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (!Files.isRegularFile(source)) {
                throw new IOException("this zip ships nimarena.jar, so run this command from that jar");
            }
            return source;
        } catch (URISyntaxException e) {
            throw new IOException("cannot find nimarena.jar", e);
        }
    }
}
