#include <iconv.h>

#include "base/memory.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum {
    PAGE_GB18030 = 54936,
    PAGE_GBK = 936, // its two-byte part, for Wine, which has no more
};

struct Converter {
    UINT code_page; // 0 for UTF-16
    bool big_endian;
};

iconv_t iconv_open(const char *to, const char *from) {
    (void)to;
    iconv_t converter = memory_new(1, sizeof *converter);
    converter->big_endian = strcmp(from, "UTF-16BE") == 0;
    if (strcmp(from, "GB18030") == 0) {
        converter->code_page = IsValidCodePage(PAGE_GB18030) ? PAGE_GB18030 : PAGE_GBK;
    }
    return converter;
}

int iconv_close(iconv_t converter) {
    free(converter);
    return 0;
}

// Of the character at `in`, which may be more than is left.
static size_t character_size(iconv_t converter, const unsigned char *in, size_t left) {
    if (!converter->code_page) {
        return left >= 2 && (in[!converter->big_endian] & 0xFC) == 0xD8 ? 4 : 2;
    }
    if (in[0] < 0x80) {
        return 1;
    }
    return left >= 2 && in[1] >= '0' && in[1] <= '9' ? 4 : 2;
}

// Returns the number of UTF-16 units, or 0 for a bad character.
static int widen(iconv_t converter, const unsigned char *in, int size, WCHAR units[static 2]) {
    if (converter->code_page) {
        return MultiByteToWideChar(converter->code_page, MB_ERR_INVALID_CHARS, (const char *)in,
                                   size, units, 2);
    }
    for (int i = 0; i < size; i += 2) {
        units[i / 2] = (WCHAR)(in[i + !converter->big_endian] << 8 | in[i + converter->big_endian]);
    }
    return size / 2;
}

size_t iconv(iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left) {
    while (*in_left > 0) {
        const unsigned char *next = (const unsigned char *)*in;
        size_t size = character_size(converter, next, *in_left);
        WCHAR units[2];
        int count = size <= *in_left ? widen(converter, next, (int)size, units) : 0;
        int written = count > 0 && *out_left > 0
                          ? WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, count, *out,
                                                (int)*out_left, NULL, NULL)
                          : 0;
        if (written == 0) {
            return (size_t)-1;
        }
        *in += size;
        *in_left -= size;
        *out += written;
        *out_left -= written;
    }
    return 0;
}
