package org.nimarena.submission;

import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * A compiled class.
 *
 * @param name its own name, such as {@code team/MyBot}, wherever its file lay
 * @param origin the path in the submission of its file, or of its source
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record ClassFile(String name, String origin, byte[] bytes) {
    private static final int MAJOR_VERSION_OF_JAVA_0 = 44;

    /** Empty if this is no class file. */
    static Optional<ClassFile> parse(String origin, byte[] bytes) {
        return ClassOutline.of(bytes).map(outline -> new ClassFile(outline.name(), origin, bytes));
    }

    /** The oldest Java that can load it, such as 17. */
    int javaVersion() {
        return ByteBuffer.wrap(bytes).getChar(ClassOutline.VERSION_OFFSET) - MAJOR_VERSION_OF_JAVA_0;
    }
}
