package org.nimarena.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;

/** Derives seeds from other seeds. Saved runs depend on these exact functions. */
public final class Seeds {
    /** The largest seed: every language with a JSON parser holds it exactly. */
    public static final long MAX = (1L << 53) - 1;

    static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private Seeds() {}

    /** A seed for one numbered part of the work that {@code seed} governs. */
    public static long derive(long seed, long part) {
        return scramble(scramble(seed + GOLDEN_GAMMA) ^ part) & MAX;
    }

    /** A seed for one named part of the work that {@code seed} governs. */
    public static long derive(long seed, String part) {
        long derived = derive(seed, part.length());
        for (int i = 0; i < part.length(); i++) {
            derived = derive(derived, part.charAt(i));
        }
        return derived;
    }

    /** As {@link #derive(long, String)}, but it can't be run backwards: a bot may print the seed that it is given. */
    public static long deriveOneWay(long seed, String part) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest((part + " " + seed).getBytes(UTF_8));
            return ByteBuffer.wrap(hash).getLong() >>> 12;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    /** A seed for when the user gave none. */
    public static long draw() {
        return new SecureRandom().nextLong() & MAX;
    }

    static long scramble(long bits) {
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
