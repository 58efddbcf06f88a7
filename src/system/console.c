// The part of the console that is the same on every system.
#include "system/console.h"

#include "system/clock.h"
#include "system/interrupt.h"
#include "system/keyboard.h"
#include "text/escape.h"
#include "text/source.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

enum {
    INTERRUPT_CHECK_MS = 200,
};

static Buffer typed; // read from standard input and not yet returned

bool console_has_colour(FILE *stream) {
    const char *refusal = getenv("NO_COLOR");
    return console_is_capable(stream) && !(refusal && *refusal);
}

static void drop_typed(size_t count) {
    memmove(typed.data, typed.data + count, typed.length - count);
    buffer_truncate(&typed, typed.length - count);
}

static ConsoleRead take_line(void *result) {
    char *end = memchr(buffer_text(&typed), '\n', typed.length);
    if (!end) {
        buffer_truncate(&typed, SOURCE_MAX_LINE);
        return CONSOLE_TIMEOUT;
    }
    size_t length = end - typed.data;
    size_t kept = length < SOURCE_MAX_LINE ? length : SOURCE_MAX_LINE;
    typed.data[kept] = '\0';
    Source *source = source_from_memory(typed.data, kept, ENCODING_AUTO);
    const char *decoded = source_line(source);
    Buffer *line = result;
    buffer_truncate(line, 0);
    buffer_add(line, decoded ? decoded : "");
    if (source_error(source)) {
        escape_terminal(line, typed.data);
    }
    source_free(source);
    drop_typed(length + 1);
    return CONSOLE_LINE;
}

// A special key arrives all at once, as ESC [ or ESC O, any numbers, and a last character.
static size_t special_key_length(const char *text) {
    if (text[0] != '\x1B' || (text[1] != '[' && text[1] != 'O')) {
        return 0;
    }
    size_t length = 2 + strspn(text + 2, "0123456789;");
    return length + (text[length] != '\0');
}

static ConsoleRead take_key(void *result) {
    if (keyboard_take_redraw()) {
        return CONSOLE_REDRAW;
    }
    for (size_t length; (length = special_key_length(buffer_text(&typed))) > 0;) {
        drop_typed(length);
    }
    if (typed.length < UTF8_MAX_BYTES &&
        utf8_valid_prefix(buffer_text(&typed), typed.length) == 0 &&
        !strchr(buffer_text(&typed), '\n')) {
        return CONSOLE_TIMEOUT; // nothing, or the start of a character
    }
    const char *next = typed.data;
    int32_t *key = result;
    *key = utf8_next(&next, typed.data + typed.length);
    drop_typed(next - typed.data + (*key == '\r' && *next == '\n'));
    if (*key == '\r' || *key == 0x7F) {
        *key = *key == '\r' ? '\n' : '\b';
    }
    return CONSOLE_KEY;
}

// Reads until `take` finds something in the typed bytes, which is when it stops saying TIMEOUT.
static ConsoleRead read_until(ConsoleRead (*take)(void *result), void *result, int timeout_ms) {
    fflush(stdout);
    int64_t deadline = timeout_ms < 0 ? INT64_MAX : clock_now_ms() + timeout_ms;
    for (bool late = false; !interrupt_requested();) {
        ConsoleRead found = take(result);
        if (found != CONSOLE_TIMEOUT || late) {
            return found;
        }
        int64_t left = deadline - clock_now_ms();
        late = left <= 0;
        left = left < INTERRUPT_CHECK_MS ? left : INTERRUPT_CHECK_MS;
        if (!keyboard_read(&typed, late ? 0 : (int)left)) {
            if (typed.length == 0) {
                return CONSOLE_END;
            }
            buffer_add_char(&typed, '\n');
        }
    }
    return CONSOLE_INTERRUPTED;
}

ConsoleRead console_read_line(Buffer *line, int timeout_ms) {
    return read_until(take_line, line, timeout_ms);
}

ConsoleRead console_read_key(int32_t *key, int timeout_ms) {
    return read_until(take_key, key, timeout_ms);
}

void console_discard_input(void) {
    if (console_is_terminal(stdin)) {
        buffer_truncate(&typed, 0);
        keyboard_discard();
    }
}
