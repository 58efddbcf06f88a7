// Preloaded into the server by rooms.py, to stand in for a slower disk: each sync takes
// SLOW_SYNC_MS milliseconds longer. Linux only.
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int slow_sync(long call, int descriptor) {
    const char *delay = getenv("SLOW_SYNC_MS");
    nanosleep(&(struct timespec){.tv_nsec = delay ? strtol(delay, NULL, 10) * 1000000 : 0}, NULL);
    return (int)syscall(call, descriptor);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
int fsync(int descriptor) {
    return slow_sync(SYS_fsync, descriptor);
}

int fdatasync(int descriptor) {
    return slow_sync(SYS_fdatasync, descriptor);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
