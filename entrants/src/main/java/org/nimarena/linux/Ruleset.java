package org.nimarena.linux;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A Landlock ruleset: the files that a process may use. It is denied all others. */
public final class Ruleset implements AutoCloseable {
    /** The first version of Landlock that guards truncation. */
    public static final int GUARDS_TRUNCATION = 3;

    /** The first that keeps signals inside. */
    public static final int GUARDS_SIGNALS = 6;

    private static final long EXECUTE = 1;
    private static final long WRITE_FILE = 1 << 1;
    private static final long READ_FILE = 1 << 2;
    private static final long READ_DIR = 1 << 3;
    private static final long MAKE_DEVICES = 1 << 6 | 1 << 11;
    private static final long RIGHTS_OF_VERSION_1 = (1 << 13) - 1;
    private static final long REFER = 1 << 13;
    private static final long TRUNCATE = 1 << 14;
    private static final long RIGHTS_OF_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
    private static final long SCOPE_SIGNAL = 2;

    private static final int ASK_VERSION = 1;
    private static final int PATH_BENEATH = 1;
    private static final int AT_FDCWD = -100;
    private static final int O_PATH = 0x200000;

    private final long handled;
    private final long descriptor;

    /** Uses nothing newer than this version. */
    public Ruleset(int version) throws IOException {
        handled = RIGHTS_OF_VERSION_1 | (version > 1 ? REFER : 0) | (version >= GUARDS_TRUNCATION ? TRUNCATE : 0);
        ByteBuffer attributes = Kernel.struct(3 * Long.BYTES)
                .putLong(0, handled)
                .putLong(2 * Long.BYTES, version >= GUARDS_SIGNALS ? SCOPE_SIGNAL : 0);
        descriptor = Kernel.require(Syscall.LANDLOCK_CREATE_RULESET, attributes, attributes.capacity(), 0);
    }

    /** The kernel's version of Landlock, or minus an error number. */
    public static int newestVersion() {
        return (int) Kernel.call(Syscall.LANDLOCK_CREATE_RULESET, 0, 0, ASK_VERSION);
    }

    public void allowReading(List<Path> paths) throws IOException {
        allow(paths, EXECUTE | READ_FILE | READ_DIR);
    }

    public void allowListing(List<Path> folders) throws IOException {
        allow(folders, READ_DIR);
    }

    public void allowWriting(List<Path> paths) throws IOException {
        allow(paths, ~MAKE_DEVICES);
    }

    /** For good, and for all that the thread starts. */
    void restrictThisThread() throws IOException {
        Kernel.require(Syscall.LANDLOCK_RESTRICT_SELF, descriptor, 0);
    }

    @Override
    public void close() {
        Kernel.call(Syscall.CLOSE, descriptor);
    }

    private void allow(List<Path> paths, long rights) throws IOException {
        for (Path path : paths) {
            allow(path, rights);
        }
    }

    /** A path that we can't reach ourselves stays denied. */
    private void allow(Path path, long rights) throws IOException {
        long file = Kernel.call(Syscall.OPENAT, AT_FDCWD, Kernel.text(path.toString()), O_PATH | Kernel.O_CLOEXEC);
        if (file < 0) {
            return;
        }
        try {
            ByteBuffer rule = Kernel.struct(Long.BYTES + Integer.BYTES)
                    .putLong(0, rights & handled & (Files.isDirectory(path) ? -1 : RIGHTS_OF_A_FILE))
                    .putInt(Long.BYTES, (int) file);
            Kernel.require(Syscall.LANDLOCK_ADD_RULE, descriptor, PATH_BENEATH, rule, 0);
        } finally {
            Kernel.call(Syscall.CLOSE, file);
        }
    }
}
