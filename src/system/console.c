// The part of the console that is the same on every system.
#include "system/console.h"

#include "base/memory.h"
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

// 0 for one that has no name. Shift, Ctrl and Alt make no difference.
static int32_t special_key(const char *text, size_t length) {
    static const struct {
        char letter;
        char numbers[3]; // before a tilde, on terminals that send it so
        int32_t key;
    } KEYS[] = {
        {'A', "", CONSOLE_KEY_UP},       {'B', "", CONSOLE_KEY_DOWN},
        {'C', "", CONSOLE_KEY_RIGHT},    {'D', "", CONSOLE_KEY_LEFT},
        {'H', "17", CONSOLE_KEY_HOME},   {'F', "48", CONSOLE_KEY_END},
        {'\0', "3", CONSOLE_KEY_DELETE},
    };
    char last = text[length - 1];
    bool is_numbered = last == '~' && strspn(text + 2, "0123456789") == 1;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (is_numbered ? strchr(KEYS[i].numbers, text[2]) != NULL : last == KEYS[i].letter) {
            return KEYS[i].key;
        }
    }
    return 0;
}

static ConsoleRead take_key(void *result) {
    if (keyboard_take_redraw()) {
        return CONSOLE_REDRAW;
    }
    int32_t *key = result;
    for (size_t length; (length = special_key_length(buffer_text(&typed))) > 0;) {
        *key = special_key(typed.data, length);
        drop_typed(length);
        if (*key) {
            return CONSOLE_KEY;
        }
    }
    if (typed.length < UTF8_MAX_BYTES &&
        utf8_valid_prefix(buffer_text(&typed), typed.length) == 0 &&
        !strchr(buffer_text(&typed), '\n')) {
        return CONSOLE_TIMEOUT; // nothing, or the start of a character
    }
    const char *next = typed.data;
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
