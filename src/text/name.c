#include "text/name.h"

#include "text/fold.h"
#include "text/utf8.h"

#include <string.h>
#include <utf8proc.h>

static bool is_blank(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return (character >= '\t' && character <= '\r') || character == 0x85 ||
           category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

// Joiners are invisible too, but emoji and some scripts are spelt with them.
static bool is_dropped(int32_t character) {
    return utf8_is_control(character) || character == 0x200B || character == 0xFEFF;
}

// Appends the clean text. Stops, and returns false, once it passes `limit` characters.
static bool clean(Buffer *out, const char *text, int limit) {
    int count = 0;
    bool space_due = false;
    buffer_add(out, "");
    for (const char *end = text + strlen(text); text < end && count <= limit;) {
        int32_t character = utf8_next(&text, end);
        if (is_blank(character)) {
            space_due = count > 0;
        } else if (!is_dropped(character)) {
            buffer_add(out, space_due ? " " : "");
            utf8_add(out, character);
            count += 1 + space_due;
            space_due = false;
        }
    }
    return count <= limit;
}

static bool is_visible(const char *name) {
    Buffer key = {0};
    name_key(&key, name);
    bool visible = key.length > 0;
    buffer_free(&key);
    return visible;
}

bool name_clean(char name[static NAME_SIZE], const char *text, Error *error) {
    Buffer cleaned = {0};
    bool accepted = true;
    if (!clean(&cleaned, text, NAME_MAX_CHARACTERS)) {
        accepted = error_set(error, 0, "text.name_too_long",
                             ARGS(NUMBER_ARG("limit", NAME_MAX_CHARACTERS)));
    } else if (!is_visible(cleaned.data)) {
        accepted = error_set(error, 0, "text.name_empty", NULL);
    } else {
        memcpy(name, cleaned.data, cleaned.length + 1);
    }
    buffer_free(&cleaned);
    return accepted;
}

bool speech_clean(Buffer *out, const char *text, Error *error) {
    size_t start = out->length;
    if (clean(out, text, SPEECH_MAX_CHARACTERS)) {
        return true;
    }
    buffer_truncate(out, start);
    return error_set(error, 0, "text.speech_too_long",
                     ARGS(NUMBER_ARG("limit", SPEECH_MAX_CHARACTERS)));
}

void name_key(Buffer *out, const char *name) {
    size_t kept = out->length;
    fold_text(out, name, strlen(name));
    for (size_t i = kept; i < out->length; i++) {
        if (out->data[i] != ' ') {
            out->data[kept++] = out->data[i];
        }
    }
    buffer_truncate(out, kept);
}

bool name_same(const char *a, const char *b) {
    Buffer keys[2] = {{0}};
    name_key(&keys[0], a);
    name_key(&keys[1], b);
    bool same = strcmp(keys[0].data, keys[1].data) == 0;
    buffer_free(&keys[0]);
    buffer_free(&keys[1]);
    return same;
}
