#include "system/child.h"

#include "base/memory.h"
#include "system/failure.h"
#include "system/posix/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

// The first three pipes are numbered like the streams that they become.
enum {
    VERDICT = STDERR_FILENO + 1, // closes if exec works, and carries errno if not
    PIPE_COUNT,
    NO_PIPE = -1,
};

struct Child {
    pid_t pid;
    int pipes[PIPE_COUNT]; // our ends
    long nap_ns;           // grows while a child with no open pipes keeps running
};

static void close_pipe(int *descriptor) {
    if (*descriptor != NO_PIPE) {
        close(*descriptor);
        *descriptor = NO_PIPE;
    }
}

static bool open_pipes(int ours[PIPE_COUNT], int theirs[PIPE_COUNT]) {
    for (int i = 0; i < PIPE_COUNT; i++) {
        int ends[2];
        if (pipe(ends) != 0) {
            return false;
        }
        // Moved above the standard streams, in case Gavel was started with one of them closed.
        ours[i] = fcntl(ends[i == STDIN_FILENO], F_DUPFD_CLOEXEC, PIPE_COUNT);
        theirs[i] = fcntl(ends[i != STDIN_FILENO], F_DUPFD_CLOEXEC, PIPE_COUNT);
        close(ends[0]);
        close(ends[1]);
        if (ours[i] == NO_PIPE || theirs[i] == NO_PIPE) {
            return false;
        }
        fcntl(ours[i], F_SETFL, i == VERDICT ? 0 : O_NONBLOCK);
    }
    return true;
}

// Linux can end a child even when Gavel is killed outright, but it watches the starting thread.
static bool can_die_with_parent(void) {
#ifdef __linux__
    return syscall(SYS_gettid) == getpid();
#else
    return false;
#endif
}

static _Noreturn void become(const ProcessSpec *spec, const int pipes[PIPE_COUNT], bool tied) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, tied ? SIGKILL : 0);
#else
    (void)tied;
#endif
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGTTOU, SIG_IGN); // it writes its errors from outside the terminal's own group
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (spec->memory_limit > 0) {
        setrlimit(RLIMIT_DATA, &(struct rlimit){spec->memory_limit, spec->memory_limit});
    }
    for (int i = 0; i <= (spec->shows_errors ? STDOUT_FILENO : STDERR_FILENO); i++) {
        dup2(pipes[i], i);
    }
    if (!spec->folder || chdir(spec->folder) == 0) {
        if (spec->shell_command) {
            execl("/bin/sh", "sh", "-c", spec->shell_command, (char *)NULL);
        } else {
            execvp(spec->arguments[0], (char *const *)spec->arguments);
        }
    }
    int cause = errno;
    _exit(write(pipes[VERDICT], &cause, sizeof cause) > 0 ? 127 : 126);
}

// Returns 0, or the errno of the failure.
static int spawn(Child *child, const ProcessSpec *spec) {
    // One at a time, or a child could inherit another's pipe before it is marked close-on-exec.
    static pthread_mutex_t spawning = PTHREAD_MUTEX_INITIALIZER;
    int theirs[PIPE_COUNT] = {NO_PIPE, NO_PIPE, NO_PIPE, NO_PIPE};
    bool tied = can_die_with_parent();
    pthread_mutex_lock(&spawning);
    child->pid = open_pipes(child->pipes, theirs) ? fork() : -1;
    if (child->pid == 0) {
        become(spec, theirs, tied);
    }
    int cause = child->pid < 0 ? errno : 0;
    for (int i = 0; i < PIPE_COUNT; i++) {
        close_pipe(&theirs[i]);
    }
    pthread_mutex_unlock(&spawning);
    if (child->pid > 0) {
        signals_watch_group(child->pid);
        while (read(child->pipes[VERDICT], &cause, sizeof cause) < 0 && errno == EINTR) {
        }
    }
    close_pipe(&child->pipes[VERDICT]);
    return cause;
}

Child *child_start(const ProcessSpec *spec, Error *error) {
    signals_install();
    Child *child = memory_new(1, sizeof *child);
    *child = (Child){.pipes = {NO_PIPE, NO_PIPE, NO_PIPE, NO_PIPE}};
    int cause = spawn(child, spec);
    if (cause == 0) {
        return child;
    }
    child_free(child);
    errno = cause;
    failure_set(error, "system.cannot_start",
                spec->shell_command ? spec->shell_command : spec->arguments[0]);
    return NULL;
}

static ptrdiff_t transferred(ssize_t size, int *descriptor) {
    if (size < 0 && (errno == EAGAIN || errno == EINTR)) {
        return 0;
    }
    if (size <= 0) {
        close_pipe(descriptor);
        return CHILD_CLOSED;
    }
    return size;
}

ptrdiff_t child_write(Child *child, const char *bytes, size_t size) {
    int *input = &child->pipes[STDIN_FILENO];
    return *input == NO_PIPE ? CHILD_CLOSED : transferred(write(*input, bytes, size), input);
}

ptrdiff_t child_read(Child *child, ChildStream stream, char *bytes, size_t size) {
    int *output = &child->pipes[stream == CHILD_OUTPUT ? STDOUT_FILENO : STDERR_FILENO];
    return *output == NO_PIPE ? CHILD_CLOSED : transferred(read(*output, bytes, size), output);
}

void child_close_input(Child *child) {
    close_pipe(&child->pipes[STDIN_FILENO]);
}

void child_await(Child *child, bool writing, int timeout_ms) {
    struct pollfd pipes[] = {{writing ? child->pipes[STDIN_FILENO] : NO_PIPE, POLLOUT, 0},
                             {child->pipes[STDOUT_FILENO], POLLIN, 0},
                             {child->pipes[STDERR_FILENO], POLLIN, 0}};
    if (pipes[0].fd != NO_PIPE || pipes[1].fd != NO_PIPE || pipes[2].fd != NO_PIPE) {
        poll(pipes, COUNT_OF(pipes), timeout_ms);
        return;
    }
    long longest_ns = timeout_ms * 1000000L;
    child->nap_ns = child->nap_ns * 2 + 50000;
    child->nap_ns = child->nap_ns < longest_ns ? child->nap_ns : longest_ns;
    nanosleep(&(struct timespec){0, child->nap_ns}, NULL);
}

bool child_has_ended(Child *child, ProcessStatus *status) {
    // It is not reaped yet, so that its number still names its group when we kill that.
    siginfo_t info = {0};
    if (waitid(P_PID, child->pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0) {
        return false;
    }
    bool killed = info.si_code == CLD_KILLED || info.si_code == CLD_DUMPED;
    *status = (ProcessStatus){killed ? PROCESS_CRASHED : PROCESS_EXITED, info.si_status};
    return true;
}

void child_free(Child *child) {
    if (child->pid > 0) {
        kill(-child->pid, SIGKILL);
        kill(child->pid, SIGKILL); // in case it has left its group
        signals_forget_group(child->pid);
        while (waitpid(child->pid, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    for (int i = 0; i < PIPE_COUNT; i++) {
        close_pipe(&child->pipes[i]);
    }
    free(child);
}

const char *process_crash_key(int code) {
    switch (code) {
    case SIGSEGV:
    case SIGBUS:
        return "system.crash.memory";
    case SIGFPE:
        return "system.crash.arithmetic";
    case SIGABRT:
        return "system.crash.abort";
    case SIGILL:
    case SIGTRAP:
        return "system.crash.instruction";
    case SIGKILL:
        return "system.crash.killed";
    default:
        return "system.crash.other";
    }
}
