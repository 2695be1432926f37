package org.nimarena.records;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits a stream at line feeds, and knows how far it has come. */
final class Lines implements Closeable {
    private final InputStream in;
    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;
    private long offset;

    Lines(InputStream in) {
        this.in = in;
    }

    /** The next line without its line feed, or null at the end. */
    byte @Nullable [] next() throws IOException {
        int length = 0;
        while (start + length < end || fill()) {
            if (buffer[start + length] == '\n') {
                return take(length, length + 1);
            }
            length++;
        }
        return length == 0 ? null : take(length, length);
    }

    long offset() {
        return offset;
    }

    private byte[] take(int length, int consumed) {
        byte[] line = Arrays.copyOfRange(buffer, start, start + length);
        start += consumed;
        offset += consumed;
        return line;
    }

    private boolean fill() throws IOException {
        int unread = end - start;
        buffer = Arrays.copyOfRange(buffer, start, start + Math.max(buffer.length, 2 * unread));
        start = 0;
        int read = in.read(buffer, unread, buffer.length - unread);
        end = unread + Math.max(0, read);
        return read > 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
