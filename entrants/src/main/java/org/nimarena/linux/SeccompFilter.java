package org.nimarena.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;

/** Writes a seccomp program, in which the first rule that fits a call decides it. */
public final class SeccompFilter {
    public static final int ALLOW = 0x7fff0000;

    /** Holds the call until the filter's owner answers. Once the owner has hung up, the call is {@link #UNKNOWN}. */
    public static final int ASK = 0x7fc00000;

    /** Does nothing, and reports success. */
    public static final int PRETEND = 0x00050000;

    public static final int FORBIDDEN = PRETEND | 1;
    public static final int NO_TERMINAL = PRETEND | 25;
    public static final int UNKNOWN = PRETEND | 38;
    public static final int UNSUPPORTED = PRETEND | 95;

    static final int INSTRUCTION_BYTES = 8;

    private static final int MOST_INSTRUCTIONS = 4096;
    private static final int LOAD = 0x20;
    private static final int AND = 0x54;
    private static final int IF_EQUAL = 0x15;
    private static final int IF_AT_LEAST = 0x35;
    private static final int RETURN = 0x06;
    private static final int NUMBER_OFFSET = 0;
    private static final int ARCHITECTURE_OFFSET = 4;
    private static final int ARGUMENTS_OFFSET = 16;
    private static final int ARCHITECTURE = Kernel.ARM ? 0xC00000B7 : 0xC000003E;
    private static final int FIRST_X32_CALL = 0x40000000;

    private final ByteBuffer program =
            ByteBuffer.allocate(MOST_INSTRUCTIONS * INSTRUCTION_BYTES).order(ByteOrder.nativeOrder());

    /** The processor's 32-bit calls have other numbers, and would get past every rule. */
    public SeccompFilter() {
        add(LOAD, 0, ARCHITECTURE_OFFSET);
        add(IF_EQUAL, 2, ARCHITECTURE);
        add(LOAD, 0, NUMBER_OFFSET);
        add(IF_AT_LEAST, 1, FIRST_X32_CALL);
        add(RETURN, 0, UNKNOWN);
    }

    public SeccompFilter answer(int action, Syscall... calls) {
        for (Syscall call : calls) {
            answer(action, call.number());
        }
        return this;
    }

    /** For a call whose argument, counted from 0 and under the mask, has one of these values. */
    public SeccompFilter answerIf(int action, Syscall call, int argument, int mask, int... values) {
        for (int i = 0; i < values.length && call.number() >= 0; i++) {
            add(LOAD, 0, NUMBER_OFFSET);
            add(IF_EQUAL, 4, call.number());
            add(LOAD, 0, ARGUMENTS_OFFSET + Long.BYTES * argument);
            add(AND, 0, mask);
            add(IF_EQUAL, 1, values[i]);
            add(RETURN, 0, action);
        }
        return this;
    }

    /** For a call whose argument has any other value. */
    public SeccompFilter answerUnless(int action, Syscall call, int argument, int value) {
        add(LOAD, 0, NUMBER_OFFSET);
        add(IF_EQUAL, 3, call.number());
        add(LOAD, 0, ARGUMENTS_OFFSET + Long.BYTES * argument);
        program.putShort((short) IF_EQUAL).put((byte) 1).put((byte) 0).putInt(value);
        add(RETURN, 0, action);
        return this;
    }

    /** Allows the calls that reach nothing outside a Landlock domain. */
    public SeccompFilter allowHarmless() {
        try (InputStream table = SeccompFilter.class.getResourceAsStream("harmless-calls.txt")) {
            new String(Objects.requireNonNull(table).readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .forEach(line -> answer(ALLOW, Integer.parseInt(line.split(" ", -1)[Kernel.ARM ? 2 : 1])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** The finished program, as the kernel takes it. */
    public byte[] otherwise(int action) {
        add(RETURN, 0, action);
        return Arrays.copyOf(program.array(), program.position());
    }

    private void answer(int action, int number) {
        if (number >= 0) {
            add(LOAD, 0, NUMBER_OFFSET);
            add(IF_EQUAL, 1, number);
            add(RETURN, 0, action);
        }
    }

    private void add(int code, int skippedIfFalse, int operand) {
        program.putShort((short) code).put((byte) 0).put((byte) skippedIfFalse).putInt(operand);
    }
}
