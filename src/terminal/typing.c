#include "terminal/typing.h"

#include "system/console.h"
#include "text/name.h"
#include "text/utf8.h"
#include "text/width.h"

#define CONTROL(letter) ((letter) - '@')

enum {
    KEY_ESCAPE = 0x1B,
    MOST_BYTES_A_COLUMN = 8, // spares measuring a text that is far too long
};

static size_t cursor_of(const Typing *typing) {
    return typing->text.length - typing->behind;
}

static bool is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

static size_t before(const char *text, size_t at) {
    while (at > 0 && is_continuation(text[--at])) {
    }
    return at;
}

static size_t after(const char *text, size_t at) {
    while (text[at] && is_continuation(text[++at])) {
    }
    return at;
}

static size_t word_start(const char *text, size_t at) {
    while (at > 0 && text[at - 1] == ' ') {
        at--;
    }
    while (at > 0 && text[at - 1] != ' ') {
        at--;
    }
    return at;
}

// Puts the character, or with 0 nothing, in place of these bytes, and the cursor after it.
static void replace(Typing *typing, size_t from, size_t to, int32_t character) {
    const char *old = buffer_text(&typing->text);
    Buffer text = {0};
    buffer_add_bytes(&text, old, from);
    if (character) {
        utf8_add(&text, character);
    }
    buffer_add(&text, old + to);
    typing->behind = typing->text.length - to;
    buffer_free(&typing->text);
    typing->text = text;
}

void typing_set(Typing *typing, const char *text) {
    buffer_truncate(&typing->text, 0);
    buffer_add(&typing->text, text);
    typing->behind = 0;
}

void typing_press(Typing *typing, int32_t key) {
    const char *text = buffer_text(&typing->text);
    size_t length = typing->text.length;
    size_t cursor = cursor_of(typing);
    switch (key) {
    case CONSOLE_KEY_LEFT:
        typing->behind = length - before(text, cursor);
        break;
    case CONSOLE_KEY_RIGHT:
        typing->behind = length - after(text, cursor);
        break;
    case CONSOLE_KEY_HOME:
    case CONTROL('A'):
        typing->behind = length;
        break;
    case CONSOLE_KEY_END:
    case CONTROL('E'):
        typing->behind = 0;
        break;
    case '\b':
        replace(typing, before(text, cursor), cursor, 0);
        break;
    case CONSOLE_KEY_DELETE:
    case CONTROL('D'):
        replace(typing, cursor, after(text, cursor), 0);
        break;
    case CONTROL('W'):
        replace(typing, word_start(text, cursor), cursor, 0);
        break;
    case CONTROL('K'):
        replace(typing, cursor, length, 0);
        break;
    case CONTROL('U'):
    case KEY_ESCAPE:
    case CONSOLE_KEY_DOWN:
        typing_set(typing, "");
        break;
    default:
        if (key > 0 && (key == '\t' || !utf8_is_control(key)) && length < SPEECH_SIZE) {
            replace(typing, cursor, cursor, key == '\t' ? ' ' : key);
        }
    }
}

static bool fits(const char *text, size_t length, int columns) {
    return (int)(length / MOST_BYTES_A_COLUMN) <= columns && width_of(text) <= columns;
}

int typing_window(const Typing *typing, int columns, Buffer *out) {
    const char *text = buffer_text(&typing->text);
    size_t cursor = cursor_of(typing);
    Buffer head = {0};
    buffer_add_bytes(&head, text, cursor);
    size_t start = 0;
    while (start < cursor && !fits(head.data + start, cursor - start, columns)) {
        start = after(text, start);
    }
    int room = columns - width_of(head.data + start);
    Buffer tail = {0};
    if (room > 0) {
        width_cut(&tail, text + cursor, room);
    }
    buffer_printf(out, "%s%s", head.data + start, buffer_text(&tail));
    int behind = width_of(buffer_text(&tail));
    buffer_free(&head);
    buffer_free(&tail);
    return behind;
}
