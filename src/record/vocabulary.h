// The words of a judge's notes, in every language. They are the catalogue's: the names of roles,
// the labels of verbs, the terminal's words, and the lists word.verb.*, word.talk.* and
// word.note.*. All of these take folded text.
#pragma once

#include "rules/move.h"

#include <stddef.h>

typedef enum {
    TERM_VERB,    // value: a Verb. Several may share a word.
    TERM_DECLINE, // the same, declined
    TERM_TALK,    // a TalkKind
    TERM_ROLE,
    TERM_SHORT_ROLE, // a Role, also by an initial that is clear only in a list of roles: 女, 白
    TERM_CLAIM,      // the Role that a word of claiming means when none follows it
    TERM_SIDE,
    TERM_RESULT,
    TERM_DIRECTION,
    TERM_MARKER, // a NoteMarker
    TERM_KIND_COUNT,
} TermKind;

// The other words, each with its list. Of two that share a word, the first is meant.
#define NOTE_MARKERS(ROW)                     \
    ROW(NOT, "word.note.not")                 \
    ROW(NONE, "word.none")                    \
    ROW(REST, "word.rest")                    \
    ROW(RESULT, "word.result")                \
    ROW(FILLER, "word.note.filler")           \
    ROW(NIGHT, "word.note.night")             \
    ROW(FIRST_NIGHT, "word.note.first_night") \
    ROW(DAY, "word.note.day")                 \
    ROW(DISCUSSION, "word.note.discussion")   \
    ROW(DEAD, "word.note.dead")               \
    ROW(PEACE, "word.note.peace")             \
    ROW(OUT, "word.note.out")                 \
    ROW(EXILED, "word.note.exiled")           \
    ROW(ELECTED, "word.note.elected")         \
    ROW(TIE, "word.note.tie")                 \
    ROW(SHERIFF, "word.note.sheriff")         \
    ROW(WINNER, "word.note.winner")           \
    ROW(WINS, "word.note.wins")               \
    ROW(CONCEDED, "word.note.conceded")       \
    ROW(CALLED, "word.note.called")           \
    ROW(UNANIMOUS, "word.note.unanimous")     \
    ROW(NO_SHERIFF, "word.note.no_sheriff")   \
    ROW(ASIDE, "word.note.aside")

typedef enum {
#define ROW(name, key) MARKER_##name,
    NOTE_MARKERS(ROW) MARKER_COUNT
#undef ROW
} NoteMarker;

// The longest word of one kind at the start of some text.
typedef struct {
    size_t length; // 0 if there is none
    int value;
} TermMatch;

typedef struct {
    bool has[VERB_COUNT];
} VerbChoice;

// Whether it is the verb of a vote.
bool verb_is_ballot(Verb verb);

// The role whose night step has the verb, or ROLE_NONE.
Role role_with_night_verb(Verb verb);

TermMatch vocabulary_match(const char *words, TermKind kind);

// Every verb of that kind whose word is the first `length` bytes. A record's own word for a verb
// means only that.
VerbChoice vocabulary_verbs(const char *words, size_t length, TermKind kind);

// The word of one of those kinds, a bit each, that a mistyped one was meant to be. Or NULL.
const char *vocabulary_nearest(const char *word, unsigned kinds);
