#include "terminal/page.h"

#include <string.h>

static const char *const INK_CODES[] = {
    [INK_STRONG] = "\x1B[1m",         [INK_FAINT] = "\x1B[2m",   [INK_ALARM] = "\x1B[1m\x1B[31m",
    [INK_GOOD] = "\x1B[32m",          [INK_SECRET] = "\x1B[35m", [INK_REVERSE] = "\x1B[7m",
    [INK_NOTICE] = "\x1B[1m\x1B[36m",
};

void page_free(Page *page) {
    buffer_free(&page->title);
    buffer_free(&page->corner);
    buffer_free(&page->cells);
    buffer_free(&page->body);
    buffer_free(&page->foot);
}

void ink_add(Buffer *out, Ink ink, const char *text) {
    if (ink == INK_PLAIN) {
        buffer_add(out, text);
    } else {
        buffer_printf(out, "%s%s\x1B[0m", INK_CODES[ink], text);
    }
}

void ink_strip(Buffer *out, const char *text, bool colours_only) {
    while (*text) {
        size_t length = strcspn(text, "\x1B");
        buffer_add_bytes(out, text, length);
        text += length;
        length = strcspn(text, "m");
        length += text[length] != '\0';
        if (colours_only && length > 0 && strncmp(text, "\x1B[3", 3) != 0) {
            buffer_add_bytes(out, text, length);
        }
        text += length;
    }
}

void page_line(Buffer *part, Ink ink, const char *text) {
    ink_add(part, ink, text);
    buffer_add_char(part, '\n');
}

void page_tell(const Page *page, Buffer *part, Ink ink, const char *key, const Arg *args) {
    Buffer text = {0};
    catalog_format(&text, page->lang, key, args);
    page_line(part, ink, buffer_text(&text));
    buffer_free(&text);
}

void page_choice(Page *page, int number, const char *key, const Arg *args) {
    Buffer label = {0};
    buffer_printf(&label, "%3d  ", number);
    ink_add(&page->body, INK_NOTICE, label.data);
    page_tell(page, &page->body, INK_PLAIN, key, args);
    buffer_free(&label);
}
