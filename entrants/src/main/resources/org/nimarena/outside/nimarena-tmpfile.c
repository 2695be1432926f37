/* Linked into a bot in C or C++. The C library's tmpfile insists on /tmp, which Landlock denies, so this one uses TMPDIR. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) FILE *tmpfile(void) {
    char path[4096];
    const char *folder = getenv("TMPDIR");
    snprintf(path, sizeof path, "%s/tmpfile-XXXXXX", folder ? folder : "/tmp");
    int file = mkstemp(path);
    if (file < 0) {
        return NULL;
    }
    unlink(path);
    return fdopen(file, "w+");
}
