#include "hearing/glyphs.h"

#include "base/memory.h"
#include "text/fold.h"
#include "text/simplified.h"
#include "text/utf8.h"

#include <string.h>

enum {
    LARGEST_NUMBER = 99999999,
};

// Folding would turn the mark between a list's items into a comma.
static void fold_keeping_lists(Buffer *out, const char *text, size_t length) {
    static const char MARK[] = "、";
    size_t start = 0;
    for (size_t i = 0; i + strlen(MARK) <= length; i++) {
        if (memcmp(text + i, MARK, strlen(MARK)) == 0) {
            fold_text(out, text + start, i - start);
            buffer_add_char(out, '&');
            start = i + strlen(MARK);
        }
    }
    fold_text(out, text + start, length - start);
}

static bool is_letter(int32_t character) {
    return character >= 'a' && character <= 'z';
}

static bool is_digit(int32_t character) {
    return character >= '0' && character <= '9';
}

// "don't" is one word, but the "'s" of "Ann's" is a word of its own.
static bool goes_on(const char *next) {
    return is_letter(next[0]) ||
           (next[0] == '\'' && is_letter(next[1]) && (next[1] != 's' || is_letter(next[2])));
}

static Glyph take_glyph(const char **text, const char *end) {
    int32_t first = simplified_character(utf8_next(text, end));
    Glyph glyph = {form_join(0, first), NOT_A_NUMBER};
    if (is_digit(first)) {
        for (glyph.number = first - '0'; is_digit(**text); ++*text) {
            glyph.form = form_join(glyph.form, **text);
            if (glyph.number <= LARGEST_NUMBER) {
                glyph.number = glyph.number * 10 + (**text - '0');
            }
        }
    } else if (is_letter(first) || (first == '\'' && **text == 's' && !is_letter((*text)[1]))) {
        for (; goes_on(*text); ++*text) {
            glyph.form = form_join(glyph.form, **text);
        }
    }
    return glyph;
}

Glyph *glyphs_read(const char *text, size_t length, size_t *count) {
    Buffer folded = {0};
    fold_keeping_lists(&folded, text, length);
    Glyph *glyphs = memory_new(folded.length + 1, sizeof(Glyph));
    *count = 0;
    const char *next = buffer_text(&folded);
    for (const char *end = next + folded.length; next < end;) {
        if (*next == ' ') {
            next++;
        } else {
            glyphs[(*count)++] = take_glyph(&next, end);
        }
    }
    buffer_free(&folded);
    return glyphs;
}
