#include "terminal/dialog.h"

#include "terminal/guide.h"
#include "terminal/layout.h"
#include "text/fold.h"

#include <limits.h>

Page dialog_page(const Screen *screen, const char *title_key) {
    Page page = {.lang = screen->lang};
    catalog_format(&page.title, screen->lang, title_key, NULL);
    return page;
}

static void put_foot(Page *page, const char *question, const char *hint) {
    buffer_truncate(&page->foot, 0);
    if (question) {
        page_tell(page, &page->foot, INK_STRONG, question, NULL);
    }
    page_tell(page, &page->foot, question ? INK_FAINT : INK_STRONG, hint, NULL);
}

// Puts as much of the text as fits on the page, and returns the rest. `question` may be NULL.
static const char *fill(const Screen *screen, Page *page, const char *text, const char *question,
                        const char *last_hint) {
    put_foot(page, question, "screen.more");
    int rows = layout_body_rows(page, console_size(stdout)) - (screen->complaint.length > 0);
    rows = rows > 0 ? rows : 1;
    const char *rest = layout_skip_lines(text, screen->full ? rows : INT_MAX);
    buffer_truncate(&page->body, 0);
    buffer_add_bytes(&page->body, text, rest - text);
    if (!*rest) {
        put_foot(page, question, last_hint);
    }
    return rest;
}

void dialog_read(Screen *screen, const char *title, const char *text) {
    Page page = {.lang = screen->lang};
    buffer_add(&page.title, title);
    if (!screen->full) {
        buffer_add(&page.body, text);
        screen_show(screen, &page);
        page_free(&page);
        return;
    }
    Buffer lines = {0};
    layout_wrap(&lines, text, console_size(stdout).columns);
    const char *rest = buffer_text(&lines);
    do {
        rest = fill(screen, &page, rest, NULL, "screen.go_on");
    } while (screen_ask(screen, &page) && *rest && !screen_heard(screen, "word.none"));
    buffer_free(&lines);
    page_free(&page);
}

void dialog_help(Screen *screen, const Setup *setup) {
    Page page = {.lang = screen->lang};
    guide_add(&page, setup);
    dialog_read(screen, catalog_text(screen->lang, "guide.title"), page.body.data);
    page_free(&page);
}

bool dialog_ask(Screen *screen, Page *page) {
    while (screen_ask(screen, page)) {
        if (!screen_heard(screen, "word.help")) {
            return true;
        }
        dialog_help(screen, NULL);
    }
    return false;
}

bool dialog_read_yes(Screen *screen, bool *yes) {
    if (screen->words.length == 0) {
        return true;
    }
    if (!screen_heard(screen, "word.yes") && !screen_heard(screen, "word.none")) {
        return screen_complain(screen, "typed.yes_or_no", NULL);
    }
    *yes = screen_heard(screen, "word.yes");
    return true;
}

bool dialog_yes(Screen *screen, Page *page) {
    page_tell(page, &page->foot, INK_FAINT, "screen.no_or_yes", NULL);
    bool yes = false;
    while (dialog_ask(screen, page) && !dialog_read_yes(screen, &yes)) {
    }
    return yes;
}

bool dialog_read_number(Screen *screen, int least, int most, int *number) {
    long long typed = *number;
    bool read = screen->words.length == 0 || fold_number(screen->words.data, least, most, &typed);
    if (!read || typed < least || typed > most) {
        return screen_complain(screen, "typed.number",
                               ARGS(NUMBER_ARG("least", least), NUMBER_ARG("most", most)));
    }
    *number = (int)typed;
    return true;
}

bool dialog_number(Screen *screen, Page *page, int least, int most, int *number) {
    while (dialog_ask(screen, page)) {
        if (dialog_read_number(screen, least, most, number)) {
            return true;
        }
    }
    return false;
}

bool dialog_pick(Screen *screen, Page *list, const char *question) {
    Page page = {.lang = screen->lang};
    Buffer lines = {0};
    layout_wrap(&lines, buffer_text(&list->body), console_size(stdout).columns);
    const char *rest = buffer_text(&lines);
    bool answered = false;
    do {
        buffer_truncate(&page.title, 0);
        buffer_add(&page.title, buffer_text(&list->title));
        rest = fill(screen, &page, rest, question, "screen.back");
        answered = dialog_ask(screen, &page);
    } while (answered && screen->words.length == 0 && *rest);
    buffer_free(&lines);
    page_free(&page);
    return answered && screen->words.length > 0 && !screen_heard(screen, "word.none");
}
