#include "text/encoding.h"

#include "base/memory.h"
#include "text/fold.h"
#include "text/utf8.h"

#include <string.h>

static const struct {
    const char *name;
    Encoding encoding;
} NAMES[] = {
    // Each encoding's standard name comes first.
    {"UTF-8", ENCODING_UTF8},      {"UTF-16LE", ENCODING_UTF16LE}, {"UTF-16BE", ENCODING_UTF16BE},
    {"GB18030", ENCODING_GB18030}, {"utf8", ENCODING_UTF8},        {"utf-16", ENCODING_UTF16LE},
    {"utf16", ENCODING_UTF16LE},   {"utf16le", ENCODING_UTF16LE},  {"utf16be", ENCODING_UTF16BE},
    {"gbk", ENCODING_GB18030},     {"gb2312", ENCODING_GB18030},   {"cp936", ENCODING_GB18030},
    {"auto", ENCODING_AUTO},
};

bool encoding_parse(const char *name, Encoding *encoding) {
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (fold_equal(name, NAMES[i].name)) {
            *encoding = NAMES[i].encoding;
            return true;
        }
    }
    return false;
}

const char *encoding_name(Encoding encoding) {
    size_t i = 0;
    while (NAMES[i].encoding != encoding) {
        i++;
    }
    return NAMES[i].name;
}

// Spaces, digits and line ends give UTF-16 its zero bytes, nearly all on the same side.
static Encoding unmarked_utf16(const char *bytes, size_t size) {
    size_t sample = size < 1024 ? size : 1024;
    size_t zeros[2] = {0};
    for (size_t i = 0; i < sample; i++) {
        zeros[i % 2] += bytes[i] == 0;
    }
    if (zeros[0] + zeros[1] < 2 + sample / 16) {
        return ENCODING_AUTO;
    }
    if (zeros[1] > 8 * zeros[0]) {
        return ENCODING_UTF16LE;
    }
    return zeros[0] > 8 * zeros[1] ? ENCODING_UTF16BE : ENCODING_AUTO;
}

Encoding encoding_at_start(const char *bytes, size_t size, Encoding stated) {
    static const char *const MARKS[] = {[ENCODING_UTF8] = "\xEF\xBB\xBF",
                                        [ENCODING_UTF16LE] = "\xFF\xFE",
                                        [ENCODING_UTF16BE] = "\xFE\xFF",
                                        [ENCODING_GB18030] = "\x84\x31\x95\x33"};
    for (Encoding marked = ENCODING_UTF8; marked < COUNT_OF(MARKS); marked++) {
        size_t length = strlen(MARKS[marked]);
        if (size >= length && memcmp(bytes, MARKS[marked], length) == 0) {
            return marked;
        }
    }
    return stated == ENCODING_AUTO ? unmarked_utf16(bytes, size) : stated;
}

Encoding encoding_guess(const char *bytes, size_t size) {
    size_t valid = utf8_valid_prefix(bytes, size);
    size_t rest = size - valid;
    if (rest == 0 || (rest < UTF8_MAX_BYTES && !memchr(bytes + valid, '\n', rest) &&
                      valid > utf8_ascii_prefix(bytes, size))) {
        return ENCODING_UTF8; // the sample may end inside a character
    }
    size_t wide = 0;
    size_t damaged = 0;
    bool paired = false;
    for (const char *next = bytes, *end = bytes + size; next < end;) {
        const char *start = next;
        bool bad = utf8_next(&next, end) == UTF8_REPLACEMENT && next == start + 1;
        wide += next - start > 2;
        damaged += bad;
        paired |= (*start & 0x80) && start + 1 < end && (start[1] & 0x80);
    }
    // Chinese in UTF-8 with a damaged byte, and the lone accents of Latin-1, are not GB18030:
    // better an error at the right line than a file read as nonsense.
    return paired && damaged * 2 > wide ? ENCODING_GB18030 : ENCODING_UTF8;
}
