package org.nimarena.solver.search;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A hash table from short byte strings to values from 0 up. Entries lie end to end in pages, so one costs little more
 * than its key, and its size in memory is known. Threads may share it once nothing more is put.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every page comes from ByteBuffer.allocate.
final class ValueTable {
    static final int ABSENT = -1;

    private static final int PAGE_BITS = 16;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;
    private static final int MOST_PAGES = 1 << (Integer.SIZE - PAGE_BITS);
    private static final int HEADER = Character.BYTES + Integer.BYTES;

    /** An entry is the key's length, the value, then the key. */
    private final List<ByteBuffer> pages =
            new ArrayList<>(List.of(ByteBuffer.allocate(1 << 10).position(1)));

    /** An entry's page and offset, or 0 for none: the first page leaves its first byte unused. */
    private int[] slots = new int[1 << 6];

    private int size;

    int get(byte[] key) {
        for (int slot = home(key, 0, key.length); slots[slot] != 0; slot = following(slot)) {
            ByteBuffer page = pages.get(slots[slot] >>> PAGE_BITS);
            int offset = slots[slot] & (PAGE_SIZE - 1);
            int start = offset + HEADER;
            if (Arrays.equals(page.array(), start, start + page.getChar(offset), key, 0, key.length)) {
                return page.getInt(offset + Character.BYTES);
            }
        }
        return ABSENT;
    }

    /** Adds a key that is absent. */
    void put(byte[] key, int value) {
        if (pages.get(pages.size() - 1).remaining() < HEADER + key.length) {
            if (pages.size() == MOST_PAGES || HEADER + key.length > PAGE_SIZE) {
                throw GaveUp.tooLarge();
            }
            pages.add(ByteBuffer.allocate(PAGE_SIZE));
        }
        if (size >= slots.length / 3 * 2) {
            grow();
        }
        ByteBuffer page = pages.get(pages.size() - 1);
        int address = ((pages.size() - 1) << PAGE_BITS) | page.position();
        page.putChar((char) key.length).putInt(value).put(key);
        link(address);
        size++;
    }

    long bytes() {
        return (long) (pages.size() - 1) * PAGE_SIZE + (long) slots.length * Integer.BYTES;
    }

    private void grow() {
        int[] old = slots;
        slots = new int[2 * old.length];
        for (int address : old) {
            if (address != 0) {
                link(address);
            }
        }
    }

    private void link(int address) {
        ByteBuffer page = pages.get(address >>> PAGE_BITS);
        int offset = address & (PAGE_SIZE - 1);
        int slot = home(page.array(), offset + HEADER, page.getChar(offset));
        while (slots[slot] != 0) {
            slot = following(slot);
        }
        slots[slot] = address;
    }

    private int following(int slot) {
        return (slot + 1) & (slots.length - 1);
    }

    private int home(byte[] bytes, int start, int length) {
        long hash = length;
        for (int i = start; i < start + length; i++) {
            hash = (Long.rotateLeft(hash, 23) + bytes[i]) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> Integer.SIZE) & (slots.length - 1);
    }
}
