// A student's source file: which language it is in, and its text as a judge's web form would get
// it.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "text/encoding.h"

typedef enum {
    CODE_NATIVE,
    CODE_PYTHON,
    CODE_JAVA,
} CodeKind;

typedef struct {
    const char *endings[5]; // this and the next end with NULL
    const char *tools[4];   // compilers or interpreters, the likeliest first
    const char *copy_name;  // for the cleaned copy
    const char *harness;    // the embedded file that launches it, or runs LeetCode's form
    CodeKind kind;
    const char *dialects[4]; // a compiler's flags, the newest first, then NULL
} CodeLanguage;

// By the name's ending. NULL unless it is C, C++, Java or Python.
const CodeLanguage *source_code_language(const char *path);

// Appends the text as UTF-8, with plain spaces for the no-break ones of code copied from the web.
bool source_code_read(const char *path, Encoding encoding, Buffer *code, Error *error);

// The end of the path, without its folders.
const char *source_code_file_name(const char *path);
