// The encodings that people's files come in, and telling them apart.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    ENCODING_AUTO,
    ENCODING_UTF8,
    ENCODING_UTF16LE,
    ENCODING_UTF16BE,
    ENCODING_GB18030,
} Encoding;

// Reads a name such as "utf-8", "UTF16" or "gbk".
bool encoding_parse(const char *name, Encoding *encoding);

// The standard name, which iconv knows too.
const char *encoding_name(Encoding encoding);

// What a file's first bytes settle: a byte order mark outranks `stated`, and `stated` outranks the
// zero bytes that betray UTF-16.
Encoding encoding_at_start(const char *bytes, size_t size, Encoding stated);

// UTF-8 or GB18030, for a sample that is not all ASCII. UTF-8 has the benefit of any doubt.
Encoding encoding_guess(const char *bytes, size_t size);
