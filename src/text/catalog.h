// Everything a user reads, by key, from the files of locale/LANG/:
//
//     # A comment.
//     night.deaths = {count|One player|{count} players} died: {names}.
//     long.text = An indented line continues the text, after a space
//         (but with none between Chinese characters, or after a line break).
//
// \n is a line break, \s a space that survives trimming, \\ a backslash. {name} is filled from
// base/args.h; {name|one|many} picks a form by a number. Other braces stay as they are.
// Safe to call from any thread; the texts live as long as the program.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef enum {
    LANG_EN,
    LANG_ZH,
    LANG_COUNT,
} Lang;

typedef struct {
    const char *key;
    const char *text;
} CatalogEntry;

// "en" or "zh".
const char *lang_code(Lang lang);

// Reads a code or a locale name such as "zh", "zh-CN" or "en_GB.UTF-8".
bool lang_parse(const char *text, Lang *lang);

// NULL if there is no such key.
const char *catalog_find(Lang lang, const char *key);

// The key itself if there is no such key.
const char *catalog_text(Lang lang, const char *key);

// The `*count` entries whose keys start with `prefix`, sorted by key.
const CatalogEntry *catalog_entries(Lang lang, const char *prefix, size_t *count);

// Appends the sentence with its placeholders filled.
void catalog_format(Buffer *out, Lang lang, const char *key, const Arg *args);

// Appends the error's sentence, without its line. Control codes in quoted input are replaced.
void catalog_format_error(Buffer *out, Lang lang, const Error *error);
