package org.nimarena.course;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimarena.files.TextFiles;
import org.nimarena.files.UserPaths;
import org.nimarena.submission.Archive;
import org.nimarena.text.BadInputException;

/**
 * A table's file as it was given.
 *
 * @param name for messages
 * @param encoding without one, it is told from the bytes
 */
@SuppressWarnings("ArrayRecordComponent") // None is compared whole.
public record CsvFile(String name, byte[] bytes, @Nullable Charset encoding) {
    private static final long MAX_BYTES = 20 << 20;

    public static CsvFile read(Path file, @Nullable Charset encoding) {
        return new CsvFile(UserPaths.shown(file).toString(), TextFiles.bytes(file, MAX_BYTES), encoding);
    }

    public boolean isSameAs(CsvFile other) {
        return Arrays.equals(bytes, other.bytes) && (encoding == null || encoding.equals(other.encoding));
    }

    /** The legacy charset that it is read in, if nobody named one. */
    Optional<Charset> guess() {
        return Optional.of(charset())
                .filter(charset -> encoding == null && !charset.name().startsWith("UTF-"));
    }

    String text() {
        String text = TextFiles.decode(bytes, charset());
        if (Archive.startsOne(bytes) || (encoding == null && text.contains("\0"))) {
            throw new BadInputException(name + " is a workbook or another binary file; save it as CSV");
        }
        if ((encoding != null || guess().isPresent()) && (text.contains("\uFFFD") || text.contains("\0"))) {
            throw new BadInputException(
                    name + " is not text in " + charset().name()
                            + "; name its encoding, like windows-1252 (in a terminal, with --encoding), or save it as CSV UTF-8");
        }
        return text;
    }

    private Charset charset() {
        return encoding == null ? TextFiles.charsetOf(bytes) : encoding;
    }
}
