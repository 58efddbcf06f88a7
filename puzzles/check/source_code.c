#include "puzzles/check/source_code.h"

#include "base/memory.h"
#include "system/failure.h"
#include "text/fold.h"
#include "text/source.h"

#include <string.h>

enum {
    MOST_BYTES = 4 << 20,
};

static const CodeLanguage LANGUAGES[] = {
    {{".cpp", ".cc", ".cxx", ".c++"},
     {"g++", "clang++", "c++"},
     "solution.cpp",
     "puzzles/harness/leetcode.cpp",
     CODE_NATIVE,
     {"-std=gnu++2b", "-std=gnu++17", "-std=gnu++11"}},
    {{".c"},
     {"gcc", "clang", "cc"},
     "solution.c",
     "puzzles/harness/leetcode_c.inc",
     CODE_NATIVE,
     {"-std=gnu2x", "-std=gnu11"}},
    {{".java"}, {"javac"}, "Solution.java", "puzzles/harness/GavelLauncher.java", CODE_JAVA, {0}},
#ifdef _WIN32 // where python3 is often a stub that opens the Store
    {{".py"},
     {"py", "python", "python3"},
     "solution.py",
     "puzzles/harness/gavel_launcher.py",
     CODE_PYTHON,
     {0}},
#else
    {{".py"},
     {"python3", "python"},
     "solution.py",
     "puzzles/harness/gavel_launcher.py",
     CODE_PYTHON,
     {0}},
#endif
};

const CodeLanguage *source_code_language(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(LANGUAGES); i++) {
        for (const char *const *known = LANGUAGES[i].endings; *known; known++) {
            if (fold_equal(ending, *known)) {
                return &LANGUAGES[i];
            }
        }
    }
    return NULL;
}

static bool read_bytes(const char *path, Buffer *bytes, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return failure_set(error, "check.cannot_read", path);
    }
    char block[4096];
    while (bytes->length <= MOST_BYTES && !feof(file) && !ferror(file)) {
        buffer_add_bytes(bytes, block, fread(block, 1, sizeof block, file));
    }
    bool read = !ferror(file) || failure_set(error, "check.cannot_read", path);
    fclose(file);
    return read &&
           (bytes->length <= MOST_BYTES || error_set(error, 0, "check.source_too_long", NULL));
}

bool source_code_read(const char *path, Encoding encoding, Buffer *code, Error *error) {
    static const char NO_BREAK_SPACE[] = "\u00A0";
    Buffer bytes = {0};
    bool read = read_bytes(path, &bytes, error);
    Source *source = source_from_memory(buffer_text(&bytes), bytes.length, encoding);
    for (SourceBlock block; read && source_block(source, &block);) {
        for (const char *at = block.text; *at;) {
            bool no_break = strncmp(at, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0;
            buffer_add_bytes(code, no_break ? " " : at, 1);
            at += no_break ? strlen(NO_BREAK_SPACE) : 1;
        }
    }
    if (source_error(source)) { // comments in a mixture of encodings, which compilers do not mind
        buffer_truncate(code, 0);
        buffer_add(code, buffer_text(&bytes));
    }
    source_free(source);
    buffer_free(&bytes);
    return read;
}

const char *source_code_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\", name[-1])) {
        name--;
    }
    return name;
}
