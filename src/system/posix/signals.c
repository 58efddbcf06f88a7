#include "system/posix/signals.h"

#include "system/console.h"
#include "system/interrupt.h"
#include "system/keyboard.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_GROUPS = 8192,
};

// A handler can reach only globals.
static atomic_bool catching;
static atomic_bool requested;
static atomic_bool redraw_due;
static atomic_bool was_suspended;
static _Atomic pid_t groups[MAX_GROUPS];
static void (*_Atomic terminal_guard)(bool apply);

static void apply_terminal_changes(bool apply) {
    void (*guard)(bool) = terminal_guard;
    if (guard) {
        guard(apply);
    }
}

static void swap_group(pid_t old, pid_t new) {
    for (int i = 0; i < MAX_GROUPS; i++) {
        pid_t expected = old;
        if (atomic_compare_exchange_strong(&groups[i], &expected, new)) {
            return;
        }
    }
}

void signals_watch_group(pid_t group) {
    swap_group(0, group);
}

void signals_forget_group(pid_t group) {
    swap_group(group, 0);
}

static void tidy_up(void) {
    apply_terminal_changes(false);
    for (int i = 0; i < MAX_GROUPS; i++) {
        pid_t group = groups[i];
        if (group > 0) {
            kill(-group, SIGKILL);
        }
    }
}

// Does what the signal would have done without us. Returns only after a suspension.
static void take_default_action(int number) {
    struct sigaction ours;
    sigset_t unblocked;
    sigemptyset(&unblocked);
    sigaddset(&unblocked, number);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    pthread_sigmask(SIG_UNBLOCK, &unblocked, NULL);
    raise(number);
    sigaction(number, &ours, NULL);
}

static bool is_broken(int descriptor) {
    struct pollfd stream = {.fd = descriptor, .events = POLLOUT};
    return poll(&stream, 1, 0) > 0 && (stream.revents & (POLLERR | POLLHUP));
}

static bool is_fatal(int number) {
    if (number == SIGPIPE) {
        return is_broken(STDOUT_FILENO); // a child's closed pipe is only a failed write
    }
    if (!catching || number == SIGQUIT) {
        return true;
    }
    // A closing terminal hangs up twice: once itself, and once through the shell.
    return atomic_exchange(&requested, true) && number != SIGHUP;
}

static void on_signal(int number) {
    int saved_errno = errno;
    if (number == SIGWINCH) {
        redraw_due = true;
    } else if (number == SIGTSTP) {
        apply_terminal_changes(false);
        take_default_action(number);
        apply_terminal_changes(true);
        was_suspended = true;
        redraw_due = true;
    } else if (is_fatal(number)) {
        tidy_up();
        take_default_action(number);
    }
    errno = saved_errno;
}

static void install(void) {
    static const int HANDLED[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP, SIGWINCH};
    for (size_t i = 0; i < sizeof HANDLED / sizeof *HANDLED; i++) {
        struct sigaction action;
        if (sigaction(HANDLED[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            action = (struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART};
            sigaction(HANDLED[i], &action, NULL);
        }
    }
    signal(SIGXFSZ,
           SIG_IGN); // a file that grows too large is then a failed write, like a full disk
    atexit(tidy_up);
}

void signals_install(void) {
    static pthread_once_t installed = PTHREAD_ONCE_INIT;
    pthread_once(&installed, install);
}

void signals_guard_terminal(void (*apply_changes)(bool apply)) {
    terminal_guard = apply_changes;
    signals_install();
}

bool keyboard_take_redraw(void) {
    return atomic_exchange(&redraw_due, false);
}

bool console_take_suspension(void) {
    return atomic_exchange(&was_suspended, false);
}

void interrupt_catch(void) {
    catching = true;
    signals_install();
}

void interrupt_raise(void) {
    requested = true;
}

bool interrupt_requested(void) {
    return requested;
}

void interrupt_ignore_closed_pipes(void) {
    signal(SIGPIPE, SIG_IGN);
}
