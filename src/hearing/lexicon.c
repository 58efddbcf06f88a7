#include "hearing/lexicon.h"

#include "base/embedded.h"
#include "base/once.h"
#include "rules/step.h"
#include "text/catalog.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define SENSE_NAME(name) #name,
static const char *const SENSE_NAMES[SENSE_COUNT] = {EACH_SENSE(SENSE_NAME)};

enum {
    SLOTS = 1 << 14,
    NAME_ROOM = 32,
};

// By hash. The start of a longer word has a slot too, with a length of 0.
static Lexeme lexemes[SLOTS];

static Lexeme *slot_of(uint32_t form) {
    size_t slot = form >> 18;
    while (lexemes[slot].form && lexemes[slot].form != form) {
        slot = (slot + 1) % SLOTS;
    }
    return &lexemes[slot];
}

Sense sense_of_role(Role role) {
    if (role_is_wolf(role)) {
        return SENSE_WOLF;
    }
    if (role == step_role(step_asking(VERB_CHECK))) {
        return SENSE_CHECKER;
    }
    if (role == step_role(step_asking(VERB_HEAL))) {
        return SENSE_HEALER;
    }
    return role == role_plain(SIDE_GOOD) ? SENSE_PLAIN : SENSE_GOD;
}

static Lexeme lexeme_of_role(Role role) {
    return (Lexeme){.senses = {(uint8_t)sense_of_role(role)}, .value = (uint8_t)role};
}

// The word that `glyphs` spell. Its first meaning stands.
static void learn(const Glyph *glyphs, size_t count, Lexeme meaning) {
    Lexeme *slot = NULL;
    for (size_t i = 0; i < count; i++) {
        meaning.form = form_join(meaning.form, glyphs[i].form);
        slot = slot_of(meaning.form);
        slot->form = meaning.form;
    }
    if (slot && !slot->length) {
        meaning.length = (uint8_t)count;
        *slot = meaning;
    }
}

// Words with "|" between them. Numerals count up from 1.
static void learn_list(const char *list, size_t length, Lexeme meaning) {
    size_t count = 0;
    Glyph *glyphs = glyphs_read(list, length, &count);
    for (size_t start = 0, end = 0; start < count; start = ++end) {
        while (end < count && glyphs[end].form != form_join(0, '|')) {
            end++;
        }
        meaning.value = (uint8_t)(meaning.value + (meaning.senses[0] == SENSE_NUMERAL));
        learn(glyphs + start, end - start, meaning);
    }
    free(glyphs);
}

// "I IS", or a role's key.
static Lexeme read_meaning(const char *text) {
    Lexeme meaning = {0};
    for (int i = 0; i < MAX_SENSES && *text != '='; i++) {
        char name[NAME_ROOM] = "";
        size_t length = strcspn(text, " ");
        assert(length < sizeof name);
        memcpy(name, text, length);
        text += length + 1;
        if (role_by_key(name)) {
            return lexeme_of_role(role_by_key(name));
        }
        while (strcmp(SENSE_NAMES[meaning.senses[i]], name) != 0) {
            meaning.senses[i]++;
            assert(meaning.senses[i] < SENSE_COUNT);
        }
    }
    return meaning;
}

static void load(void) {
    learn_list("\n", 1, (Lexeme){.senses = {SENSE_STOP}});
    Lexeme meaning = {0};
    const char *line = embedded_find("src/hearing/data/lexicon.txt")->data;
    for (; *line; line += strcspn(line, "\n"), line += strspn(line, "\n")) {
        if (*line == '#') {
            continue;
        }
        if (*line != ' ') {
            meaning = read_meaning(line);
            line += strcspn(line, "=") + 1;
        }
        learn_list(line, strcspn(line, "\r\n"), meaning);
    }
    FOR_EACH_ROLE (role) {
        for (Lang lang = 0; lang < LANG_COUNT; lang++) {
            char key[ROLE_KEY_SIZE];
            const char *name = catalog_text(lang, role_name_key(role, key));
            learn_list(name, strlen(name), lexeme_of_role(role));
        }
    }
}

Lexeme lexicon_match(const Glyph *glyphs, size_t count) {
    static Once once = ONCE_INIT;
    once_run(&once, load);
    Lexeme longest = {.form = form_join(0, glyphs[0].form), .length = 1};
    uint32_t form = 0;
    for (size_t i = 0; i < count; i++) {
        form = form_join(form, glyphs[i].form);
        const Lexeme *found = slot_of(form);
        if (!found->form) {
            break;
        }
        if (found->length == i + 1) {
            longest = *found;
        }
    }
    return longest;
}
