#include "table/journal.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const ENTRY_KEYS[ENTRY_KIND_COUNT] = {
    [ENTRY_BOARD] = "board",   [ENTRY_TITLE] = "title",     [ENTRY_NOTE] = "note",
    [ENTRY_AGENTS] = "agents", [ENTRY_PACE] = "pace",       [ENTRY_SEATING] = "seating",
    [ENTRY_NAME] = "name",     [ENTRY_PLAYER] = "player",   [ENTRY_SEED] = "seed",
    [ENTRY_DEAL] = "deal",     [ENTRY_NOTICE] = "notice",   [ENTRY_UNDO] = "undo",
    [ENTRY_ACT] = "act",       [ENTRY_AUTO] = "auto",       [ENTRY_EARLY] = "early",
    [ENTRY_TURN] = "turn",     [ENTRY_FORFEIT] = "forfeit", [ENTRY_LAP] = "lap",
    [ENTRY_PASS] = "pass",     [ENTRY_CALL] = "call",       [ENTRY_CARDS] = "cards",
    [ENTRY_SWAP] = "swap",     [ENTRY_RECORD] = "record",   [ENTRY_HEARD] = "heard",
};

static void adopt(Journal *journal, EntryKind kind, char *text) {
    journal->entries =
        memory_grow(journal->entries, &journal->capacity, journal->count + 1, sizeof(Entry));
    journal->entries[journal->count].kind = kind;
    journal->entries[journal->count++].text = text;
    journal->bytes += strlen(text);
}

void journal_add(Journal *journal, EntryKind kind, const char *text) {
    adopt(journal, kind, memory_copy_text(text));
}

void journal_printf(Journal *journal, EntryKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = memory_new(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    adopt(journal, kind, text);
}

void journal_truncate(Journal *journal, size_t count) {
    for (; journal->count > count; journal->count--) {
        char *text = journal->entries[journal->count - 1].text;
        journal->bytes -= strlen(text);
        free(text);
    }
}

void journal_free(Journal *journal) {
    journal_truncate(journal, 0);
    free(journal->entries);
    *journal = (Journal){0};
}

bool journal_fail(GameId game, size_t index, Error *error) {
    return error_set(error, 0, "table.damaged",
                     ARGS(NUMBER_ARG("game", game), NUMBER_ARG("line", index + 1)));
}

typedef struct {
    Journal *journal;
    GameId game;
} Loading;

static bool load_line(void *context, size_t number, const char *kind, const char *text,
                      Error *error) {
    const Loading *loading = context;
    int index = 0;
    if (number != loading->journal->count + 1 ||
        !entry_word(&kind, ENTRY_KEYS, ENTRY_KIND_COUNT, &index) || *kind) {
        return journal_fail(loading->game, loading->journal->count, error);
    }
    journal_add(loading->journal, (EntryKind)index, text);
    return true;
}

bool journal_load(Journal *journal, Store *store, GameId game, Error *error) {
    return store_each_line(store, game, load_line, &(Loading){journal, game}, error);
}

void journal_save(const Journal *journal, size_t saved, Store *store, GameId game) {
    for (size_t i = saved; i < journal->count; i++) {
        const Entry *entry = &journal->entries[i];
        store_add_line(store, game, i + 1, ENTRY_KEYS[entry->kind], entry->text);
    }
}

static void skip_word(const char **text, size_t length) {
    *text += length + ((*text)[length] == ' ');
}

bool entry_number(const char **text, uint64_t most, uint64_t *number) {
    size_t length = strcspn(*text, " ");
    *number = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned digit = (unsigned)((*text)[i] - '0');
        if (digit > 9 || digit > most || *number > (most - digit) / 10) {
            return false;
        }
        *number = *number * 10 + digit;
    }
    skip_word(text, length);
    return length > 0;
}

bool entry_word(const char **text, const char *const *words, int word_count, int *index) {
    size_t length = strcspn(*text, " ");
    for (*index = 0; *index < word_count; ++*index) {
        if (strncmp(words[*index], *text, length) == 0 && words[*index][length] == '\0') {
            skip_word(text, length);
            return true;
        }
    }
    return false;
}
