// The console on a pseudo-terminal, in a child process that reports each key that it reads.
#include "support/test.h"
#include "system/console.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static _Noreturn void report_keys(int terminal) {
    dup2(terminal, STDIN_FILENO);
    dup2(terminal, STDOUT_FILENO);
    setenv("TERM", "xterm", 1);
    console_set_raw(true);
    console_set_alternate_screen(true);
    printf("ready");
    int32_t key;
    for (ConsoleRead found;
         (found = console_read_key(&key, 30000)) != CONSOLE_TIMEOUT && found != CONSOLE_END;) {
        printf("<%X>", found == CONSOLE_KEY ? (unsigned)key : 0);
    }
    _exit(1);
}

static void read_until_shown(int screen, const char *wanted) {
    char shown[4096] = "";
    for (size_t length = 0; !strstr(shown, wanted); length++) {
        assert_true(length + 1 < sizeof shown);
        assert_int_equal(read(screen, shown + length, 1), 1);
    }
}

static bool echoes(int terminal) {
    struct termios mode;
    assert_int_equal(tcgetattr(terminal, &mode), 0);
    return (mode.c_lflag & ECHO) != 0;
}

static void keys_come_whole_and_a_signal_restores_the_terminal(void **state) {
    (void)state;
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    int terminal = open(ptsname(screen), O_RDWR | O_NOCTTY);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        report_keys(terminal);
    }
    alarm(60); // in place of waiting for ever for what is never shown
    read_until_shown(screen, "ready");
    assert_false(echoes(terminal));
    dprintf(screen, "a\x1B[15~\x1B[1;5C\xE7\x8B");
    read_until_shown(screen, "<61><FFFFFFFD>");
    dprintf(screen, "\xBC\x7F\r");
    read_until_shown(screen, "<72FC><8><A>");
    kill(child, SIGWINCH);
    read_until_shown(screen, "<0>");

    kill(child, SIGTERM);
    read_until_shown(screen, "\x1B[J\x1B[?1049l");
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && echoes(terminal));
    close(terminal);
    close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_come_whole_and_a_signal_restores_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
