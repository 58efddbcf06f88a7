#include "system/lock.h"

#include "base/memory.h"
#include "system/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct Lock {
    int descriptor;
    char *path;
};

static long read_holder(int descriptor) {
    char text[24] = {0};
    return read(descriptor, text, sizeof text - 1) > 0 ? strtol(text, NULL, 10) : 0;
}

// False if the last holder deleted the file between our opening and our locking it.
static bool still_named(int descriptor, const char *path) {
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_ino == named.st_ino;
}

LockResult lock_take(const char *path, Lock **lock, long *holder, Error *error) {
    *lock = NULL;
    *holder = 0;
    for (;;) {
        int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
        if (descriptor < 0) {
            failure_set(error, "system.cannot_lock", path);
            return LOCK_FAILED;
        }
        if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
            bool busy = errno == EWOULDBLOCK;
            if (busy) {
                *holder = read_holder(descriptor);
            } else {
                failure_set(error, "system.cannot_lock", path);
            }
            close(descriptor);
            return busy ? LOCK_BUSY : LOCK_FAILED;
        }
        if (still_named(descriptor, path)) {
            dprintf(descriptor, "%ld\n", (long)getpid());
            *lock = memory_new(1, sizeof **lock);
            **lock = (Lock){descriptor, memory_copy_text(path)};
            return LOCK_TAKEN;
        }
        close(descriptor);
    }
}

void lock_release(Lock *lock) {
    if (lock) {
        unlink(lock->path);
        close(lock->descriptor);
        free(lock->path);
        free(lock);
    }
}
