#include "text/escape.h"

#include "text/fold.h"
#include "text/utf8.h"

#include <string.h>

static void add_visible(Buffer *out, int32_t character) {
    if (character == '\t') {
        buffer_add_char(out, ' ');
    } else {
        utf8_add(out, utf8_is_control(character) ? UTF8_REPLACEMENT : character);
    }
}

void escape_terminal(Buffer *out, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        add_visible(out, utf8_next(&text, end));
    }
}

void escape_html(Buffer *out, const char *text) {
    static const char *const ENTITIES[128] = {['&'] = "&amp;",  ['<'] = "&lt;",   ['>'] = "&gt;",
                                              ['"'] = "&quot;", ['\''] = "&#39;", ['\n'] = "\n"};
    for (const char *end = text + strlen(text); text < end;) {
        int32_t character = utf8_next(&text, end);
        if (character < 128 && ENTITIES[character]) {
            buffer_add(out, ENTITIES[character]);
        } else {
            add_visible(out, character);
        }
    }
}

// Judged on the folded text, since spreadsheets in East Asia also obey the full-width signs.
static bool looks_like_formula(const char *text) {
    Buffer folded = {0};
    fold_text(&folded, text, strlen(text));
    const char *first = buffer_text(&folded) + strspn(buffer_text(&folded), " \r\n");
    bool formula = *first && strchr("=+-@", *first);
    buffer_free(&folded);
    return formula;
}

void escape_csv(Buffer *out, const char *text) {
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    buffer_add(out, quote);
    buffer_add(out, looks_like_formula(text) ? "'" : "");
    for (const char *end = text + strlen(text); text < end;) {
        int32_t character = utf8_next(&text, end);
        buffer_add(out, character == '"' ? "\"" : "");
        add_visible(out, character);
    }
    buffer_add(out, quote);
}
