package org.nimarena.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads protocol lines in bounded memory. Invalid UTF-8 is replaced, and a line past the limit is cut there. */
public final class LineReader {
    /** The JDK allocates native memory for each larger read. */
    private static final int CHUNK = 8192;

    private final InputStream in;
    private final byte[] buffer = new byte[Protocol.MAX_LINE_BYTES + CHUNK];
    private int start;
    private int end;

    public LineReader(InputStream in) {
        this.in = in;
    }

    /** The next line without its LF or CRLF, or null at the end of input. */
    public @Nullable String next() throws IOException {
        int scanned = start;
        while (true) {
            for (; scanned < end; scanned++) {
                if (buffer[scanned] == '\n') {
                    return take(scanned, scanned + 1);
                }
            }
            int kept = Math.min(end - start, Protocol.MAX_LINE_BYTES);
            if (start > 0) {
                System.arraycopy(buffer, start, buffer, 0, kept);
            }
            start = 0;
            end = kept;
            scanned = kept;
            int read = in.read(buffer, end, CHUNK);
            if (read < 0) {
                return end == 0 ? null : take(end, end);
            }
            end += read;
        }
    }

    private String take(int lineEnd, int nextStart) {
        int length = lineEnd - start - (lineEnd > start && buffer[lineEnd - 1] == '\r' ? 1 : 0);
        String line = new String(buffer, start, Math.min(length, Protocol.MAX_LINE_BYTES), UTF_8);
        start = nextStart;
        return line;
    }
}
