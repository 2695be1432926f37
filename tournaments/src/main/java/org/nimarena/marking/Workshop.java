package org.nimarena.marking;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.nimarena.host.Janitor;

/** A temporary folder, which is deleted when it is closed. */
public record Workshop(Path path) implements AutoCloseable {
    public static Workshop create() throws IOException {
        return new Workshop(Files.createTempDirectory("nimarena-marking-").toRealPath());
    }

    @Override
    public void close() {
        Janitor.delete(path);
    }
}
