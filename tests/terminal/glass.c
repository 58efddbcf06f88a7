#include "terminal/glass.h"

#include "support/test.h"
#include "system/clock.h"
#include "text/utf8.h"
#include "text/width.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PATIENCE_MS = 60000
};

static void keep_row(Glass *glass, int row) {
    buffer_printf(&glass->scrollback, "%s\n", buffer_text(&glass->rows[row]));
}

static void erase_from(Glass *glass, int first_row) {
    for (int row = first_row; row < GLASS_ROWS; row++) {
        buffer_truncate(&glass->rows[row], 0);
    }
}

static void obey(Glass *glass, const char *parameters, char order) {
    if (order == 'H') {
        glass->row = 0;
        glass->column = 0;
    } else if (order == 'J' && *parameters == '2') {
        for (int row = 0; row < GLASS_ROWS; row++) {
            keep_row(glass, row);
        }
        erase_from(glass, 0);
    } else if (order == 'K' || order == 'J') {
        buffer_truncate(&glass->rows[glass->row], glass->column);
        erase_from(glass, order == 'J' ? glass->row + 1 : GLASS_ROWS);
        glass->prompts += order == 'J';
    } else if (strncmp(parameters, "?1049", 5) == 0) {
        // Some terminals have no second screen, so leaving it erases nothing here.
        glass->alternate = order == 'h';
    }
}

static void next_row(Glass *glass) {
    assert_in_range(glass->alternate ? width_of(buffer_text(&glass->rows[glass->row])) : 0, 0,
                    GLASS_COLUMNS);
    if (glass->row + 1 < GLASS_ROWS) {
        glass->row++;
        return;
    }
    keep_row(glass, 0);
    buffer_free(&glass->rows[0]);
    memmove(glass->rows, glass->rows + 1, (GLASS_ROWS - 1) * sizeof(Buffer));
    glass->rows[GLASS_ROWS - 1] = (Buffer){0};
}

static void put(Glass *glass, char byte) {
    Buffer *row = &glass->rows[glass->row];
    if (!glass->alternate) {
        buffer_add_char(&glass->scrollback, byte);
    }
    if (byte == '\r') {
        glass->column = 0;
    } else if (byte == '\n') {
        next_row(glass);
    } else if (glass->column < row->length) {
        row->data[glass->column++] = byte;
    } else if (byte != '\a') {
        buffer_add_char(row, byte);
        glass->column = row->length;
    }
}

static void understand(Glass *glass) {
    const char *text = buffer_text(&glass->pending);
    while (*text) {
        if (*text != '\x1B') {
            put(glass, *text++);
            continue;
        }
        size_t length = text[1] ? 2 + strspn(text + 2, "0123456789;?") : 1;
        if (!text[length]) {
            break;
        }
        obey(glass, text + 2, text[length]);
        text += length + 1;
    }
    size_t left = strlen(text);
    memmove(glass->pending.data, text, left);
    buffer_truncate(&glass->pending, left);
}

static void fail_showing(Glass *glass, const char *wanted) {
    print_error("wanted '%s' on this screen:\n", wanted);
    for (int row = 0; row < GLASS_ROWS; row++) {
        print_error("|%s\n", buffer_text(&glass->rows[row]));
    }
    fail();
}

static void read_some(Glass *glass, int64_t deadline, const char *wanted) {
    int64_t left = deadline - clock_now_ms();
    if (glass->ended || left <= 0 ||
        poll(&(struct pollfd){glass->master, POLLIN, 0}, 1, (int)left) == 0) {
        fail_showing(glass, wanted);
    }
    char bytes[4096];
    ssize_t count = read(glass->master, bytes, sizeof bytes);
    glass->ended = count <= 0;
    if (count > 0) {
        buffer_add_bytes(&glass->pending, bytes, (size_t)count);
        understand(glass);
    }
}

static bool is_prompting(const Glass *glass) {
    return strncmp(buffer_text(&glass->rows[glass->row]), "> ", 2) == 0 && glass->column >= 2;
}

static void await_prompt(Glass *glass, int prompts) {
    int64_t deadline = clock_now_ms() + PATIENCE_MS;
    while (!glass->ended && (glass->prompts < prompts || !is_prompting(glass))) {
        read_some(glass, deadline, "a question");
    }
}

static void run_on(const char *terminal, const char *command) {
    setsid();
    int slave = open(terminal, O_RDWR);
    ioctl(slave, TIOCSCTTY, 0);
    ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = GLASS_ROWS, .ws_col = GLASS_COLUMNS});
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        dup2(slave, stream);
    }
    close(slave);
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

void glass_start(Glass *glass, const char *folder, const char *arguments) {
    *glass = (Glass){.master = posix_openpt(O_RDWR | O_NOCTTY)};
    assert_true(glass->master >= 0 && grantpt(glass->master) == 0 && unlockpt(glass->master) == 0);
    fcntl(glass->master, F_SETFD, FD_CLOEXEC);
    Buffer command = {0};
    buffer_printf(&command,
                  "export TERM=xterm GAVEL_LANG=en GAVEL_DATA='%s/data' PATH='%s':\"$PATH\"; "
                  "exec '%s' %s",
                  folder, folder, GAVEL_PROGRAM, arguments);
    const char *terminal = ptsname(glass->master);
    glass->child = fork();
    if (glass->child == 0) {
        run_on(terminal, command.data);
    }
    buffer_free(&command);
    assert_true(glass->child > 0);
    await_prompt(glass, 1);
}

void glass_press(Glass *glass, const char *keys) {
    assert_int_equal(write(glass->master, keys, strlen(keys)), strlen(keys));
}

void glass_type(Glass *glass, const char *line) {
    int prompts = glass->prompts + (int)utf8_count(line) + 1;
    glass_press(glass, line);
    glass_press(glass, "\r");
    await_prompt(glass, prompts);
}

const char *glass_text(Glass *glass) {
    buffer_truncate(&glass->text, 0);
    for (int row = 0; row < GLASS_ROWS; row++) {
        buffer_printf(&glass->text, "%s\n", buffer_text(&glass->rows[row]));
    }
    return glass->text.data;
}

bool glass_shows(Glass *glass, const char *part) {
    return strstr(glass_text(glass), part) != NULL;
}

void glass_expect(Glass *glass, const char *part) {
    if (!glass_shows(glass, part)) {
        fail_showing(glass, part);
    }
}

void glass_await(Glass *glass, const char *part) {
    int64_t deadline = clock_now_ms() + PATIENCE_MS;
    while (!glass_shows(glass, part) || !(is_prompting(glass) || !glass->alternate)) {
        read_some(glass, deadline, part);
    }
}

void glass_hang_up(Glass *glass) {
    close(glass->master);
    glass->master = -1;
    glass->ended = true;
}

int glass_wait(Glass *glass) {
    int64_t deadline = clock_now_ms() + PATIENCE_MS;
    while (!glass->ended) {
        read_some(glass, deadline, "the program's end");
    }
    int status = 0;
    assert_int_equal(waitpid(glass->child, &status, 0), glass->child);
    glass->child = 0;
    return status;
}

void glass_free(Glass *glass) {
    if (glass->child > 0) {
        kill(glass->child, SIGKILL);
        waitpid(glass->child, NULL, 0);
    }
    if (glass->master > 0) {
        close(glass->master);
    }
    for (int row = 0; row < GLASS_ROWS; row++) {
        buffer_free(&glass->rows[row]);
    }
    buffer_free(&glass->pending);
    buffer_free(&glass->scrollback);
    buffer_free(&glass->text);
    *glass = (Glass){0};
}
