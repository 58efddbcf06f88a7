#include "text/utf8.h"

#include <string.h>
#include <utf8proc.h>

// The character's size in bytes, or less than 1 if it is damaged or cut short.
static ptrdiff_t decode(const char *text, const char *end, int32_t *character) {
    return utf8proc_iterate((const utf8proc_uint8_t *)text, end - text, character);
}

int32_t utf8_next(const char **text, const char *end) {
    int32_t character;
    ptrdiff_t size = decode(*text, end, &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? character : UTF8_REPLACEMENT;
}

void utf8_add(Buffer *out, int32_t character) {
    utf8proc_uint8_t bytes[UTF8_MAX_BYTES];
    buffer_add_bytes(out, bytes, utf8proc_encode_char(character, bytes));
}

size_t utf8_count(const char *text) {
    size_t count = 0;
    for (; *text; text++) {
        count += (*text & 0xC0) != 0x80;
    }
    return count;
}

size_t utf8_ascii_prefix(const char *text, size_t length) {
    size_t done = 0;
    for (uint64_t words[4]; done + sizeof words <= length; done += sizeof words) {
        memcpy(words, text + done, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080U) {
            break;
        }
    }
    while (done < length && (text[done] & 0x80) == 0) {
        done++;
    }
    return done;
}

size_t utf8_valid_prefix(const char *text, size_t length) {
    size_t done = 0;
    while ((done += utf8_ascii_prefix(text + done, length - done)) < length) {
        int32_t character;
        ptrdiff_t size = decode(text + done, text + length, &character);
        if (size < 1) {
            break;
        }
        done += size;
    }
    return done;
}

bool utf8_is_control(int32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) || character == 0x061C ||
           character == 0x200E || character == 0x200F ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x206F);
}
