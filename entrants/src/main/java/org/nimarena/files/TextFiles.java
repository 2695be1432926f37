package org.nimarena.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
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
    /** Its confidence in a charset that nothing speaks for or against. */
    private static final int NO_EVIDENCE = 10;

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

    /** The best of ICU's guesses that fits. It ranks Latin-1 by how English the words are, so well-formed UTF-8 goes first. */
    public static Charset charsetOf(byte[] bytes) {
        return Stream.of(new CharsetDetector().setText(bytes).detectAll())
                .sorted(Comparator.comparing(match -> !isWellFormedUtf8(match)))
                .filter(match -> isWellFormedUtf8(match) || fits(match, bytes))
                .findFirst()
                .map(match -> Charset.forName(match.getName()))
                .orElse(ISO_8859_1);
    }

    private static boolean isWellFormedUtf8(CharsetMatch match) {
        return match.getName().equals("UTF-8") && match.getConfidence() >= WELL_FORMED;
    }

    /** Every byte must have a meaning in it. In UTF-16 nearly any has, so that needs some evidence too. */
    private static boolean fits(CharsetMatch match, byte[] bytes) {
        return Charset.isSupported(match.getName())
                && (match.getConfidence() > NO_EVIDENCE || !match.getName().startsWith("UTF-16"))
                && !new String(bytes, Charset.forName(match.getName())).contains("\uFFFD");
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
