package org.nimarena.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Where a process starts. */
public sealed interface StartFolder {
    /** What a process may write in a private folder. */
    long ROOM_BYTES = 16 << 20;

    /** Makes the folder ready, inside the process's scratch folder if it is a copy, and returns it. */
    Path layOut(Path scratch) throws IOException;

    /** What its scratch folder may then hold: any copy, and room both there and for temporary files. */
    default long mostBytes() {
        return (this instanceof Copy copy ? copy.bytes() : 0) + 2 * ROOM_BYTES;
    }

    /** A folder as it is. */
    record InPlace(Path path) implements StartFolder {
        @Override
        public Path layOut(Path scratch) {
            return path;
        }
    }

    /**
     * A private copy of a folder, which ends with the process.
     *
     * @param start the way from its top to the working folder, with forward slashes
     * @param bytes what it takes to store; 0 if it is empty
     * @param whole false if it has only single files, beside which the bot may have had others
     */
    record Copy(Path template, String start, long bytes, boolean whole) implements StartFolder {
        @Override
        public Path layOut(Path scratch) throws IOException {
            Path copy = scratch.resolve("bot");
            try (Stream<Path> tree = Files.walk(template)) {
                for (Path path : tree.toList()) {
                    Files.copy(path, copy.resolve(template.relativize(path)), LinkOption.NOFOLLOW_LINKS);
                }
            }
            return copy.resolve(start);
        }
    }
}
