package org.nimarena.league.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.nimarena.files.UserPaths;
import org.nimarena.run.RunFolder;
import org.nimarena.text.BadInputException;

/** Keeps a league's folder from a second server, from other users, and off a drive that would damage it. */
public final class FolderGuards {
    private FolderGuards() {}

    /** SQLite's write-ahead log needs memory that processes share, which such a drive can't give (sqlite.org/wal.html). */
    static void refuseANetworkDrive(Path folder, String fileSystem) {
        if (fileSystem.matches("(?i)nfs\\d?|cifs|smb\\w*|afs|afpfs|fuse\\.sshfs")) {
            throw new BadInputException(
                    UserPaths.shown(folder) + " is on a network drive (" + fileSystem
                            + "), where the league's database could be damaged; keep it on a disk of this machine, and name that with --data");
        }
    }

    /** Only one server may run on a folder. */
    public static RunFolder lock(Path folder) {
        try {
            return RunFolder.take(folder);
        } catch (BadInputException refused) {
            throw new BadInputException(refused.getMessage()
                    .replace("another run", "another server")
                    .replace("wait for it", "stop it")
                    .replace("--out", "--data"));
        }
    }

    /** An unpacked backup is open to all. */
    public static void keepPrivate(Path folder) throws IOException {
        restrict(folder, "rwx------");
    }

    /** Keeps other users out, on the systems that have such permissions. */
    public static void restrict(Path path, String permissions) throws IOException {
        Set<PosixFilePermission> wanted = PosixFilePermissions.fromString(permissions);
        if (isPosix(path) && !Files.getPosixFilePermissions(path).equals(wanted)) {
            Files.setPosixFilePermissions(path, wanted);
        }
    }

    static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
