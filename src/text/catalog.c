#include "text/catalog.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "base/once.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    CatalogEntry *entries;
    size_t count;
    size_t capacity;
} Catalog;

static Catalog catalogs[LANG_COUNT]; // written once, by load_catalogs

const char *lang_code(Lang lang) {
    return lang == LANG_ZH ? "zh" : "en";
}

bool lang_parse(const char *text, Lang *lang) {
    for (Lang candidate = 0; candidate < LANG_COUNT; candidate++) {
        if (strcspn(text, "-_.@:") == 2 && strncasecmp(text, lang_code(candidate), 2) == 0) {
            *lang = candidate;
            return true;
        }
    }
    return false;
}

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t\r");
}

static const char *next_line(const char *text) {
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

// The lead bytes of U+3000 to U+FFFF, where Chinese characters and their punctuation are.
static bool starts_chinese(const char *text) {
    return (unsigned char)*text >= 0xE3 && (unsigned char)*text <= 0xEF;
}

// Appends one line of a text, trimmed and with its escapes undone.
static void add_piece(Buffer *text, const char *piece) {
    const char *end = piece + strcspn(piece, "\n");
    while (end > piece && strchr(" \t\r", end[-1])) {
        end--;
    }
    if (text->length > 0 && piece < end && text->data[text->length - 1] != '\n' &&
        !(text->length >= 3 && starts_chinese(text->data + text->length - 3) &&
          starts_chinese(piece))) {
        buffer_add_char(text, ' ');
    }
    for (const char *escape; (escape = memchr(piece, '\\', end - piece)) && escape + 1 < end;) {
        buffer_add_bytes(text, piece, escape - piece);
        if (escape[1] == 'n' || escape[1] == 's') {
            buffer_add_char(text, escape[1] == 'n' ? '\n' : ' ');
        } else {
            buffer_add_bytes(text, escape, escape[1] == '\\' ? 1 : 2);
        }
        piece = escape + 2;
    }
    buffer_add_bytes(text, piece, end - piece);
}

// Reads the entry that starts at `line`, and returns the line after it.
static const char *load_entry(Catalog *catalog, const char *line) {
    Buffer key = {0};
    Buffer text = {0};
    buffer_add_bytes(&key, line, strcspn(line, " \t\r\n="));
    const char *equals = skip_blanks(line + key.length);
    add_piece(&text, skip_blanks(equals + (*equals == '=')));
    for (line = next_line(line); *line == ' ' || *line == '\t'; line = next_line(line)) {
        add_piece(&text, skip_blanks(line));
    }
    catalog->entries =
        memory_grow(catalog->entries, &catalog->capacity, catalog->count + 1, sizeof(CatalogEntry));
    catalog->entries[catalog->count++] = (CatalogEntry){key.data, text.data};
    return line;
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const CatalogEntry *)a)->key, ((const CatalogEntry *)b)->key);
}

static void load_catalogs(void) {
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        Catalog *catalog = &catalogs[lang];
        char folder[sizeof "locale/xx/"];
        snprintf(folder, sizeof folder, "locale/%s/", lang_code(lang));
        for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++) {
            if (strncmp(file->path, folder, sizeof folder - 1) != 0) {
                continue;
            }
            for (const char *line = file->data; *line;) {
                line = strchr("# \t\r\n", *line) ? next_line(line) : load_entry(catalog, line);
            }
        }
        qsort(catalog->entries, catalog->count, sizeof(CatalogEntry), compare_entries);
    }
}

static const Catalog *catalog_of(Lang lang) {
    static Once loaded = ONCE_INIT;
    once_run(&loaded, load_catalogs);
    return &catalogs[lang];
}

const char *catalog_find(Lang lang, const char *key) {
    const Catalog *catalog = catalog_of(lang);
    const CatalogEntry *entry = bsearch(&(CatalogEntry){.key = key}, catalog->entries,
                                        catalog->count, sizeof(CatalogEntry), compare_entries);
    return entry ? entry->text : NULL;
}

const char *catalog_text(Lang lang, const char *key) {
    const char *text = catalog_find(lang, key);
    return text ? text : key;
}

const CatalogEntry *catalog_entries(Lang lang, const char *prefix, size_t *count) {
    const Catalog *catalog = catalog_of(lang);
    const CatalogEntry *first = catalog->entries;
    const CatalogEntry *end = first + catalog->count;
    while (first < end && strcmp(first->key, prefix) < 0) {
        first++;
    }
    *count = 0;
    while (first + *count < end && strncmp(first[*count].key, prefix, strlen(prefix)) == 0) {
        ++*count;
    }
    return first;
}
