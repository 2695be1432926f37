package org.nimarena.linux;

/** The system calls that we make or filter by name, with their numbers on x86-64 and on Arm, which lacks some. */
public enum Syscall {
    OPEN(2, -1),
    OPENAT(257, 56),
    CLOSE(3, 57),
    CLOSE_RANGE(436, 436),
    PIPE2(293, 59),
    FCNTL(72, 25),
    IOCTL(16, 29),
    PPOLL(271, 73),
    TRUNCATE(76, 45),
    FALLOCATE(285, 47),
    CHMOD(90, -1),
    FCHMOD(91, 52),
    FCHMODAT(268, 53),
    FCHMODAT2(452, 452),
    CHOWN(92, -1),
    FCHOWN(93, 55),
    LCHOWN(94, -1),
    FCHOWNAT(260, 54),
    UTIME(132, -1),
    UTIMES(235, -1),
    FUTIMESAT(261, -1),
    UTIMENSAT(280, 88),
    SETXATTR(188, 5),
    LSETXATTR(189, 6),
    FSETXATTR(190, 7),
    GETXATTR(191, 8),
    LGETXATTR(192, 9),
    FGETXATTR(193, 10),
    LISTXATTR(194, 11),
    LLISTXATTR(195, 12),
    FLISTXATTR(196, 13),
    TIMER_CREATE(222, 107),
    SOCKET(41, 198),
    SOCKETPAIR(53, 199),
    CLONE(56, 220),
    WAITID(247, 95),
    PRCTL(157, 167),
    PRLIMIT64(302, 261),
    CAPSET(126, 91),
    SECCOMP(317, 277),
    LANDLOCK_CREATE_RULESET(444, 444),
    LANDLOCK_ADD_RULE(445, 445),
    LANDLOCK_RESTRICT_SELF(446, 446),
    KILL(62, 129),
    TKILL(200, 130),
    TGKILL(234, 131),
    RT_SIGQUEUEINFO(129, 138),
    RT_TGSIGQUEUEINFO(297, 240),
    GETTID(186, 178),
    GETSID(124, 156),
    SETSID(112, 157),
    SETPGID(109, 154),
    GETCPU(309, 168),
    SCHED_GETAFFINITY(204, 123),
    SCHED_SETAFFINITY(203, 122),
    CLOCK_GETTIME(228, 113);

    private final int number;

    Syscall(int x86, int arm) {
        number = Kernel.ARM ? arm : x86;
    }

    /** Negative if this processor has no such call. */
    int number() {
        return number;
    }
}
