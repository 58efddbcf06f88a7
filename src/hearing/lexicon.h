// What words mean, in both languages at once: data/lexicon.txt, and the catalogue's role names.
// Words of one sense share their weights, so a new synonym needs no example of its own.
#pragma once

#include "hearing/glyphs.h"
#include "rules/role.h"

// The weights know a sense by its place here: refit after any change. data/lexicon.txt explains.
// clang-format off
#define EACH_SENSE(X) \
    X(NONE) X(SEAT) X(NUMBER) X(NUMERAL) X(SEAT_BEFORE) X(SEAT_AFTER) X(ORDINAL) X(UNIT) X(HAVE) \
    X(COMMA) X(STOP) X(QUESTION) X(QUOTE) X(LIST) X(AND) X(OR) X(BUT) X(SO) X(BECAUSE) X(THEN) \
    X(I) X(MY) X(WE) X(YOU) X(EVERYONE) X(HE) X(THEY) X(SOMEONE) X(OF) X(IS) X(ARE) X(ALL) \
    X(NOT) X(IF) X(ASK) X(SAYS) X(THINK) X(MAYBE) X(SEEMS) X(SURE) X(UNSURE) X(AMONG) X(HOPE) \
    X(WILL) X(DONE) X(TONIGHT) X(LAST_NIGHT) X(TODAY) X(YESTERDAY) X(TOMORROW) X(HERE) \
    X(CLAIM) X(BLUFF) X(REAL) X(FAKE) X(GIVE) X(GOT) X(FOLLOW) X(LISTEN) X(SPEECH) X(MATE) \
    X(CHECK) X(CHECKED) X(RESULT) X(FOUND_WOLF) X(FOUND_GOOD) X(BADGE_FLOW) \
    X(WOLF) X(CHECKER) X(HEALER) X(PLAIN) X(GOD) X(GOOD) X(FINE) X(SHADY) X(SUSPECT) X(TRUST) \
    X(SIDE) X(VOTE) X(VOTED) X(OUT) X(DIED) X(KILL) X(POISON) X(PROTECT) X(SAVE) X(SILVER) \
    X(BADGE) X(RUN) X(BACK) X(HIDE) X(SPARE)
// clang-format on

typedef enum {
#define SENSE_CONSTANT(name) SENSE_##name,
    EACH_SENSE(SENSE_CONSTANT) SENSE_COUNT,
} Sense;

enum {
    MAX_SENSES = 3
};

typedef struct {
    uint32_t form;
    uint8_t length;             // in glyphs
    uint8_t senses[MAX_SENSES]; // "I'm" has two; the rest are SENSE_NONE
    uint8_t value;              // a numeral's number, or a role's Role
} Lexeme;

// The longest known word at the start of `glyphs`, or else the first glyph with no sense.
Lexeme lexicon_match(const Glyph *glyphs, size_t count);

// The model knows roles only by these five senses, so a new role needs no refit.
Sense sense_of_role(Role role);

static inline bool sense_ends_sentence(Sense sense) {
    return sense == SENSE_STOP || sense == SENSE_QUESTION;
}

static inline bool sense_ends_clause(Sense sense) {
    return sense_ends_sentence(sense) || sense == SENSE_COMMA || sense == SENSE_BUT ||
           sense == SENSE_SO || sense == SENSE_BECAUSE;
}

#define SENSES(...) ((const uint8_t[]){__VA_ARGS__, SENSE_NONE})

// Whether it is in a list made by SENSES.
static inline bool sense_among(Sense sense, const uint8_t *senses) {
    while (*senses && *senses != sense) {
        senses++;
    }
    return *senses != SENSE_NONE;
}
