#include "terminal/screen.h"

#include "system/clock.h"
#include "terminal/layout.h"
#include "text/escape.h"
#include "text/typed.h"

#include <string.h>

// Erasing the whole display at once would copy it to the scrollback of some terminals.
#define HOME "\x1B[H"
#define ERASE_LINE "\x1B[K"
#define ERASE_BELOW "\x1B[J"
#define CURSOR_LEFT "\x1B[%dD"
#define PLAIN "\x1B[0m"
#define NO_WRAP "\x1B[?7l"
#define WRAP "\x1B[?7h"
#define PROMPT "> "

enum {
    KEY_END = 'D' - '@',
    KEY_REDRAW = 'L' - '@',
    SHORT_LINE = 10, // bytes that are quicker typed again than mended
};

void screen_open(Screen *screen, Lang lang, bool interactive) {
    bool full = interactive && console_is_terminal(stdin) && console_is_capable(stdout);
    *screen = (Screen){.lang = lang, .full = full};
    if (full) {
        console_set_alternate_screen(true);
        console_set_raw(true);
    } else if (interactive && console_is_terminal(stdin) && console_is_terminal(stdout)) {
        puts(catalog_text(lang, "screen.hides_nothing"));
    }
}

void screen_close(Screen *screen) {
    if (screen->full) {
        console_set_raw(false);
        console_set_alternate_screen(false);
    }
    buffer_free(&screen->answer);
    buffer_free(&screen->words);
    buffer_free(&screen->complaint);
    buffer_free(&screen->refused);
    buffer_free(&screen->typing.text);
    buffer_free(&screen->shown);
}

static void drop_unwanted_inks(Buffer *text) {
    if (!console_has_colour(stdout)) {
        Buffer plain = {0};
        ink_strip(&plain, buffer_text(text), console_is_capable(stdout));
        buffer_free(text);
        *text = plain;
    }
}

static void draw_typing(const Screen *screen) {
    Buffer text = {0};
    int behind =
        typing_window(&screen->typing, console_size(stdout).columns - (int)sizeof PROMPT, &text);
    printf("\r" PLAIN PROMPT "%s" ERASE_BELOW, buffer_text(&text));
    if (behind > 0) {
        printf(CURSOR_LEFT, behind);
    }
    buffer_free(&text);
}

static void draw(Screen *screen, const Page *page) {
    Buffer lines = {0};
    Buffer complaint = {0};
    buffer_add(&complaint, buffer_text(&screen->complaint));
    if (complaint.length > 0 && screen->refused.length > SHORT_LINE) {
        page_line(&complaint, INK_FAINT, catalog_text(screen->lang, "screen.mend"));
    }
    layout_page(&lines, page, buffer_text(&complaint), console_size(stdout));
    buffer_free(&complaint);
    drop_unwanted_inks(&lines);
    if (strcmp(buffer_text(&lines), buffer_text(&screen->shown)) != 0) {
        Buffer codes = {0};
        for (const char *line = lines.data; line && *line; line = layout_skip_lines(line, 1)) {
            buffer_add_bytes(&codes, line, strcspn(line, "\n"));
            buffer_add(&codes, ERASE_LINE "\r\n");
        }
        fputs(HOME PLAIN NO_WRAP, stdout);
        fputs(buffer_text(&codes), stdout);
        fputs(WRAP, stdout);
        buffer_free(&codes);
    }
    buffer_free(&screen->shown);
    screen->shown = lines;
}

static void print(Screen *screen, Page *page) {
    Buffer text = {0};
    if (page->title.length > 0) {
        buffer_printf(&text, "\n== %s ==\n", page->title.data);
    }
    layout_cells(&text, buffer_text(&page->cells), console_size(stdout).columns);
    buffer_printf(&text, "%s%s%s", buffer_text(&page->body), buffer_text(&screen->complaint),
                  buffer_text(&page->foot));
    drop_unwanted_inks(&text);
    fputs(buffer_text(&text), stdout);
    buffer_truncate(&page->title, 0);
    buffer_truncate(&page->cells, 0);
    buffer_truncate(&page->body, 0);
    buffer_free(&text);
}

void screen_show(Screen *screen, Page *page) {
    if (screen->full) {
        if (console_take_suspension()) {
            screen->veiled = true;
            screen_forget_typing(screen);
        }
        Page veil = {.lang = screen->lang};
        if (screen->veiled) {
            page_tell(&veil, &veil.foot, INK_STRONG, "play.cover.own", NULL);
        }
        draw(screen, screen->veiled ? &veil : page);
        page_free(&veil);
        draw_typing(screen);
    } else {
        print(screen, page);
    }
    fflush(stdout);
}

static void edit(Screen *screen, int32_t key) {
    if (key == KEY_END && screen->typing.text.length == 0) {
        screen->closed = true;
    } else if (key == CONSOLE_KEY_UP && screen->complaint.length > 0 &&
               screen->refused.length > 0) {
        typing_set(&screen->typing, screen->refused.data);
    } else {
        typing_press(&screen->typing, key);
    }
}

// False if the line only lifts the veil, or is a slip.
static bool take_line(Screen *screen) {
    const char *line = buffer_text(&screen->typing.text);
    Guard guard = screen->guard;
    bool slips = guard_stops(&screen->guard, line, buffer_text(&screen->answer), clock_now_ms());
    if (slips && guard.kind != GUARD_COVER) {
        screen_complain(screen, "screen.too_soon", NULL);
    } else if (slips && !*line) { // of a number, this would tell the last answer
        screen_complain(screen, "screen.repeated", NULL);
    }
    if (screen->veiled) { // the page that it uncovers is as new
        screen_guard(screen, guard.kind == GUARD_COVER ? GUARD_COVER : GUARD_SECRET);
    }
    bool taken = !slips && !screen->veiled;
    buffer_truncate(&screen->answer, 0);
    buffer_add(&screen->answer, buffer_text(&screen->typing.text));
    screen_keep(screen, taken ? screen->answer.data : "");
    typing_set(&screen->typing, "");
    screen->veiled = false;
    return taken;
}

static ConsoleRead read_keys(Screen *screen, Page *page, int timeout_ms) {
    int64_t deadline = clock_now_ms() + timeout_ms;
    while (!screen->closed) {
        int64_t now = clock_now_ms();
        int left = now < deadline ? (int)(deadline - now) : 0;
        int32_t key = 0;
        ConsoleRead read = console_read_key(&key, timeout_ms < 0 ? timeout_ms : left);
        if (read == CONSOLE_REDRAW || key == KEY_REDRAW) {
            buffer_truncate(&screen->shown, 0);
            screen_show(screen, page);
        } else if (read != CONSOLE_KEY) {
            return read;
        } else if (key == '\n') {
            if (take_line(screen)) {
                return CONSOLE_LINE;
            }
            screen_show(screen, page);
        } else {
            edit(screen, key);
            draw_typing(screen);
        }
    }
    return CONSOLE_END;
}

static ConsoleRead read_line(Screen *screen, int timeout_ms) {
    fputs(PROMPT, stdout);
    ConsoleRead read = console_read_line(&screen->answer, timeout_ms);
    if (read != CONSOLE_LINE || !console_is_terminal(stdin)) {
        Buffer echo = {0};
        escape_terminal(&echo, read == CONSOLE_LINE ? buffer_text(&screen->answer) : "");
        puts(buffer_text(&echo));
        buffer_free(&echo);
    }
    return read;
}

bool screen_read(Screen *screen, Page *page, int timeout_ms) {
    if (screen->closed) {
        return false;
    }
    screen_show(screen, page);
    ConsoleRead read =
        screen->full ? read_keys(screen, page, timeout_ms) : read_line(screen, timeout_ms);
    screen->closed = read == CONSOLE_END || read == CONSOLE_INTERRUPTED;
    if (read == CONSOLE_LINE) {
        buffer_truncate(&screen->complaint, 0);
        typed_fold(&screen->words, buffer_text(&screen->answer));
        screen->closed = screen_heard(screen, "word.quit");
    }
    return read == CONSOLE_LINE && !screen->closed;
}

bool screen_ask(Screen *screen, Page *page) {
    return screen_read(screen, page, CONSOLE_NO_TIMEOUT);
}

void screen_offer(Screen *screen, const char *text) {
    typing_set(&screen->typing, text);
}

void screen_keep(Screen *screen, const char *text) {
    buffer_truncate(&screen->refused, 0);
    buffer_add(&screen->refused, text);
}

void screen_forget_typing(Screen *screen) {
    typing_set(&screen->typing, "");
    screen_keep(screen, "");
    buffer_truncate(&screen->complaint, 0);
}

void screen_guard(Screen *screen, GuardKind kind) {
    if (screen->full) {
        console_discard_input();
        screen_keep(screen, "");
        screen->guard = (Guard){kind, clock_now_ms()};
    }
}

bool screen_complain(Screen *screen, const char *key, const Arg *args) {
    Error error;
    error_set(&error, 0, key, args);
    return screen_complain_of(screen, &error);
}

bool screen_complain_of(Screen *screen, const Error *error) {
    Buffer text = {0};
    catalog_format_error(&text, screen->lang, error);
    buffer_truncate(&screen->complaint, 0);
    page_line(&screen->complaint, INK_ALARM, buffer_text(&text));
    buffer_free(&text);
    return false;
}

bool screen_heard(const Screen *screen, const char *key) {
    return typed_is(buffer_text(&screen->words), key);
}

bool screen_agrees(const Screen *screen) {
    return screen_heard(screen, "word.yes") &&
           !typed_looks_like_number(buffer_text(&screen->words));
}

void screen_ring(const Screen *screen) {
    if (screen->full) {
        fputs("\a", stdout);
    }
}
