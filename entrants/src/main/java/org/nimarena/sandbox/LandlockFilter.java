package org.nimarena.sandbox;

import static org.nimarena.linux.SeccompFilter.ALLOW;
import static org.nimarena.linux.SeccompFilter.ASK;
import static org.nimarena.linux.SeccompFilter.FORBIDDEN;
import static org.nimarena.linux.SeccompFilter.NO_TERMINAL;
import static org.nimarena.linux.SeccompFilter.PRETEND;
import static org.nimarena.linux.SeccompFilter.UNKNOWN;
import static org.nimarena.linux.SeccompFilter.UNSUPPORTED;

import org.nimarena.linux.Ruleset;
import org.nimarena.linux.SeccompFilter;
import org.nimarena.linux.Syscall;

/** The system calls of a process under Landlock. Any that isn't listed as harmless or decided here is unknown to it. */
final class LandlockFilter {
    private static final int WHOLE = -1;
    private static final int ITSELF = 0;

    /** The flags of clone for a new namespace, and for a child that would be the referee's. */
    private static final int NAMESPACES_OR_PARENT = 0x7E020000 | 0x8000;

    private static final int SOCKET_TYPE = 0xf;
    /** Stream and sequenced packet. A datagram socket could send to any name. */
    private static final int[] CONNECTED_TYPES = {1, 5};

    private static final int UNIX_DOMAIN = 1;

    /** F_SETOWN and F_SETOWN_EX have the kernel signal any process, and F_SETLEASE holds up a file's other users. */
    private static final int[] FCNTLS_THAT_REACH_OTHERS = {8, 15, 1024};

    /** FIONREAD, FIONBIO, FIONCLEX and FIOCLEX. */
    private static final int[] IOCTLS_OF_A_PIPE = {0x541B, 0x5421, 0x5450, 0x5451};

    private static final int TRUNCATE_AND_ACCESS = 0x200 | 3;
    private static final int[] TRUNCATE_WITHOUT_WRITING = {0x200, 0x200 | 3};

    private LandlockFilter() {}

    static byte[] forVersion(int version) {
        SeccompFilter filter = new SeccompFilter();
        if (version < Ruleset.GUARDS_TRUNCATION) {
            filter.answerIf(FORBIDDEN, Syscall.OPEN, 1, TRUNCATE_AND_ACCESS, TRUNCATE_WITHOUT_WRITING)
                    .answerIf(FORBIDDEN, Syscall.OPENAT, 2, TRUNCATE_AND_ACCESS, TRUNCATE_WITHOUT_WRITING)
                    .answer(FORBIDDEN, Syscall.TRUNCATE);
        }
        return filter.answerIf(FORBIDDEN, Syscall.FCNTL, 1, WHOLE, FCNTLS_THAT_REACH_OTHERS)
                .allowHarmless()
                .answer(ALLOW, Syscall.TRUNCATE)
                .answer(
                        version < Ruleset.GUARDS_SIGNALS ? FORBIDDEN : ALLOW,
                        Syscall.KILL,
                        Syscall.TKILL,
                        Syscall.TGKILL,
                        Syscall.RT_SIGQUEUEINFO,
                        Syscall.RT_TGSIGQUEUEINFO)
                .answerIf(ALLOW, Syscall.CLONE, 0, NAMESPACES_OR_PARENT, 0)
                .answerIf(ALLOW, Syscall.PRLIMIT64, 0, WHOLE, ITSELF)
                .answerUnless(FORBIDDEN, Syscall.SOCKETPAIR, 0, UNIX_DOMAIN)
                .answerIf(ALLOW, Syscall.SOCKETPAIR, 1, SOCKET_TYPE, CONNECTED_TYPES)
                .answerIf(ALLOW, Syscall.IOCTL, 1, WHOLE, IOCTLS_OF_A_PIPE)
                .answer(NO_TERMINAL, Syscall.IOCTL)
                .answer(UNSUPPORTED, Syscall.FALLOCATE)
                .answer(UNSUPPORTED, Syscall.SETXATTR, Syscall.LSETXATTR, Syscall.FSETXATTR)
                .answer(UNSUPPORTED, Syscall.GETXATTR, Syscall.LGETXATTR, Syscall.FGETXATTR)
                .answer(UNSUPPORTED, Syscall.LISTXATTR, Syscall.LLISTXATTR, Syscall.FLISTXATTR)
                .answer(ASK, Syscall.SETSID)
                .answer(FORBIDDEN, Syscall.SOCKET, Syscall.SETPGID, Syscall.SCHED_SETAFFINITY)
                // Landlock doesn't guard a file's mode, owner or times. Programs that copy files expect to set them.
                .answer(PRETEND, Syscall.CHMOD, Syscall.FCHMOD, Syscall.FCHMODAT, Syscall.FCHMODAT2)
                .answer(PRETEND, Syscall.CHOWN, Syscall.FCHOWN, Syscall.LCHOWN, Syscall.FCHOWNAT)
                .answer(PRETEND, Syscall.UTIME, Syscall.UTIMES, Syscall.FUTIMESAT, Syscall.UTIMENSAT)
                .otherwise(UNKNOWN);
    }
}
