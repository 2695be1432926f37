package org.nimarena.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.nimarena.course.Download;
import org.nimarena.outside.Bots;
import org.nimarena.submission.Archive;

/** Makes up submissions and downloads, and reads what grading wrote. */
public final class Classes {
    public static final Path EXAMPLE =
            Path.of("..", "..", "examples", "class").toAbsolutePath().normalize();
    public static final String RANDOM_MOVE = "return piles.randomMove(turn.random());";
    public static final String WINNING_MOVE = """
            long[] s = piles.sizes(); long x = 0; for (long n : s) x ^= n; \
            for (int p = 0; p < s.length; p++) if ((s[p] ^ x) < s[p]) return Move.take(p, s[p] - (s[p] ^ x));""";
    public static final String PERFECT = bot(WINNING_MOVE + RANDOM_MOVE);
    /** Its mark depends on its random numbers, so it shows whether they are the same. */
    public static final String FITFUL = bot("if (turn.random().nextInt(4) > 0) {" + WINNING_MOVE + "}" + RANDOM_MOVE);

    public static final String BROKEN = bot("return Move.take(0, 1)");
    /** Few games, and time enough for a busy machine. */
    public static final String QUICK =
            "starts: 4\nopponents: [random, optimal]\ngames: 4\nmove-time: 30s\nstart-time: 60s\n";

    private Classes() {}

    public static String bot(String body) {
        return Bots.source("MyBot", "", body);
    }

    /** Without the exception handling that {@link #bot} gives every bot, and that would be code in common. */
    public static String bareBot(String body) {
        return "import org.nimarena.api.*;\npublic class MyBot implements PileBot {\n"
                + "public Move choose(Piles piles, Turn turn) {\n" + body + "\n}}\n";
    }

    /** Names and contents in turn; a content is text or bytes. */
    public static Map<String, byte[]> files(Object... namesAndContents) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int i = 0; i < namesAndContents.length; i += 2) {
            Object content = namesAndContents[i + 1];
            files.put(
                    (String) namesAndContents[i],
                    content instanceof byte[] bytes ? bytes : content.toString().getBytes(UTF_8));
        }
        return files;
    }

    public static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Writes a zip if the name says so, and else a folder. */
    public static Path write(Path place, Map<String, byte[]> files) throws IOException {
        if (place.toString().endsWith(".zip")) {
            return Files.write(place, zip(files));
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = place.resolve(file.getKey());
            Files.createDirectories(file.getKey().endsWith("/") ? path : path.getParent());
            if (!file.getKey().endsWith("/")) {
                Files.write(path, file.getValue());
            }
        }
        return place;
    }

    public static Download open(Path download) {
        return Download.open(download, GradingFile::isIn, ZoneId.systemDefault(), id -> false);
    }

    public static Map<String, String> unzip(Path zip) throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        Archive.walk(zip, (entry, content) -> files.put(entry.name(), new String(content.readAllBytes(), UTF_8)));
        return files;
    }

    /** The rows of a CSV by the cell in one column. */
    public static Map<String, Map<String, String>> table(Path file, String key) throws IOException {
        List<Map<String, String>> rows = new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<Map<String, String>>readValues(Files.readString(file).replace("\uFEFF", ""))
                .readAll();
        Map<String, Map<String, String>> table = new LinkedHashMap<>();
        rows.forEach(row -> table.put(row.get(key), row));
        return table;
    }

    public static Map<String, String> column(Path out, String heading) throws IOException {
        Map<String, String> cells = new LinkedHashMap<>();
        table(out.resolve("grades.csv"), "id").forEach((id, row) -> cells.put(id, row.get(heading)));
        return cells;
    }
}
