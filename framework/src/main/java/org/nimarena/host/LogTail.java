package org.nimarena.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Keeps the end of what a bot prints, where the cause of a fault usually is. Any thread may write. */
public final class LogTail extends OutputStream {
    public static final int CAPACITY = 16 * 1024;

    private static final int FIRST_BYTES = 4 * 1024;

    private final byte[] bytes = new byte[2 * CAPACITY];
    private final ByteArrayOutputStream first = new ByteArrayOutputStream();
    private int size;

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] source, int offset, int length) {
        first.write(source, offset, Math.min(length, FIRST_BYTES - first.size()));
        int kept = Math.min(length, CAPACITY);
        if (size + kept > bytes.length) {
            System.arraycopy(bytes, size - CAPACITY, bytes, 0, CAPACITY);
            size = CAPACITY;
        }
        System.arraycopy(source, offset + length - kept, bytes, size, kept);
        size += kept;
    }

    public void print(String text) {
        byte[] encoded = text.getBytes(UTF_8);
        write(encoded, 0, encoded.length);
    }

    /** The last bytes, up to a limit of at most {@link #CAPACITY}, as text. */
    public synchronized String last(int limit) {
        int length = Math.min(size, limit);
        return new String(bytes, size - length, length, UTF_8);
    }

    /** The very first that was printed, which is where a compiler puts the cause. */
    public synchronized String first() {
        return first.toString(UTF_8);
    }

    public synchronized void clear() {
        size = 0;
    }

    /** All that is kept, which is then forgotten. */
    public synchronized String drain() {
        String text = last(CAPACITY);
        clear();
        return text;
    }
}
