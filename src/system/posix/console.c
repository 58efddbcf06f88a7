#include "system/console.h"

#include "system/keyboard.h"
#include "system/posix/signals.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

// Read by signal handlers.
static struct termios usual_mode;
static atomic_bool in_raw_mode;
static atomic_bool on_alternate_screen;

void console_start(void) {
    signals_install();
}

bool console_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

ConsoleSize console_size(FILE *stream) {
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
        return (ConsoleSize){size.ws_col, size.ws_row};
    }
    return (ConsoleSize){80, 24};
}

bool console_closes_at_exit(void) {
    return false;
}

static void apply_raw(bool raw) {
    struct termios mode = usual_mode;
    if (raw) {
        mode.c_lflag &= ~(tcflag_t)(ECHO | ICANON);
        mode.c_iflag &= ~(tcflag_t)IXON; // a stray Ctrl-S would freeze the game
        mode.c_cc[VMIN] = 1;
        mode.c_cc[VTIME] = 0;
    }
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

static bool apply_screen(bool alternate) {
    const char *codes = alternate ? ENTER_ALTERNATE_SCREEN : LEAVE_ALTERNATE_SCREEN;
    return write(STDOUT_FILENO, codes, strlen(codes)) > 0;
}

static void apply_changes(bool apply) {
    if (in_raw_mode) {
        apply_raw(apply);
    }
    if (on_alternate_screen) {
        apply_screen(apply);
    }
}

void console_set_raw(bool raw) {
    if (in_raw_mode == raw || (raw && tcgetattr(STDIN_FILENO, &usual_mode) != 0)) {
        return;
    }
    signals_guard_terminal(apply_changes);
    in_raw_mode = raw;
    apply_raw(raw);
}

void console_set_alternate_screen(bool alternate) {
    if (console_is_capable(stdout) && on_alternate_screen != alternate) {
        signals_guard_terminal(apply_changes);
        fflush(stdout);
        on_alternate_screen = alternate;
        apply_screen(alternate);
    }
}

bool keyboard_read(Buffer *bytes, int timeout_ms) {
    // select, because poll does not work on macOS's terminals.
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    struct timeval timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000};
    int ready = select(STDIN_FILENO + 1, &readable, NULL, NULL, &timeout);
    if (ready <= 0) {
        return ready == 0 || errno == EINTR;
    }
    char chunk[4096];
    ssize_t size = read(STDIN_FILENO, chunk, sizeof chunk);
    if (size > 0) {
        buffer_add_bytes(bytes, chunk, size);
    }
    return size > 0 || (size < 0 && (errno == EINTR || errno == EAGAIN));
}

void keyboard_discard(void) {
    tcflush(STDIN_FILENO, TCIFLUSH);
}
