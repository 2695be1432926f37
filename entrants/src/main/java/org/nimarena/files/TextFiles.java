package org.nimarena.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Reads text files as editors and spreadsheets save them. ICU names the charset. */
public final class TextFiles {
    /** ICU's least confidence in bytes beyond ASCII that are well-formed UTF-8. */
    private static final int WELL_FORMED = 80;

    private TextFiles() {}

    public static String read(Path file, long maxBytes) {
        return decode(bytes(file, maxBytes));
    }

    public static byte[] bytes(Path file, long maxBytes) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((int) maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new BadInputException(file + " is too large; the most is " + (maxBytes >> 20) + " MB");
            }
            return bytes;
        } catch (IOException e) {
            throw new BadInputException(FileErrors.describe(e));
        }
    }

    /** The charset that a user names. */
    public static Charset charset(String name) {
        try {
            return Charset.forName(name.strip());
        } catch (IllegalArgumentException unknown) {
            throw new BadInputException(
                    "unknown encoding " + Words.quote(name) + "; name it like UTF-8, windows-1251 or Shift_JIS");
        }
    }

    /** ICU's best guess. It ranks Latin-1 by how English the words are, so well-formed UTF-8 goes first. */
    public static Charset charsetOf(byte[] bytes) {
        return Stream.of(new CharsetDetector().setText(bytes).detectAll())
                .filter(match -> Charset.isSupported(match.getName()))
                .min(Comparator.comparing(
                        match -> !match.getName().equals("UTF-8") || match.getConfidence() < WELL_FORMED))
                .map(match -> Charset.forName(match.getName()))
                .orElse(UTF_8);
    }

    public static String decode(byte[] bytes) {
        return decode(bytes, charsetOf(bytes));
    }

    /** The text, without a byte-order mark and with line feeds alone for line ends. */
    public static String decode(byte[] bytes, Charset charset) {
        return new String(bytes, charset)
                .replace("\uFEFF", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }
}
