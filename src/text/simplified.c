#include "text/simplified.h"

#include "base/embedded.h"
#include "base/once.h"
#include "text/utf8.h"

#include <string.h>

enum {
    FIRST_HAN = 0x4E00,
    HAN_COUNT = 0x5200,
};

static uint16_t simplified[HAN_COUNT]; // 0 where a character has no other form

static bool is_han(int32_t character) {
    return character >= FIRST_HAN && character < FIRST_HAN + HAN_COUNT;
}

static void load(void) {
    const EmbeddedFile *file = embedded_find("src/text/traditional.txt");
    const char *end = file->data + file->size;
    for (const char *next = file->data; next < end;) {
        int32_t character = utf8_next(&next, end);
        if (is_han(character)) {
            simplified[character - FIRST_HAN] = (uint16_t)utf8_next(&next, end);
        }
    }
}

int32_t simplified_character(int32_t character) {
    static Once once = ONCE_INIT;
    if (!is_han(character)) {
        return character;
    }
    once_run(&once, load);
    return simplified[character - FIRST_HAN] ? simplified[character - FIRST_HAN] : character;
}

void simplified_add(Buffer *out, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        utf8_add(out, simplified_character(utf8_next(&text, end)));
    }
}
