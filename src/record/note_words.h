// Steps through a line of notes by its words, seats and subjects. notes.c makes statements of them.
#pragma once

#include "record/notes.h"
#include "record/scanner.h"

#define TERM_BIT(kind) (1U << (kind))

typedef struct {
    const char *words; // folded, at the start of the next word
    const Roll *roll;
    NotedLine *line;
    Error *error;
} NoteReader;

// The word that says what a statement is.
typedef struct {
    TermKind kind;
    TermMatch match;
} Predicate;

typedef struct {
    char text[SCANNER_WORD_SIZE];
} LoneWord;

size_t note_name_length(const NoteReader *reader, const char *words);

// A name may start with what would be skipped.
void note_skip(NoteReader *reader, size_t length);

bool note_take_term(NoteReader *reader, TermKind kind, int *value);
bool note_at_marker(const char *words, NoteMarker marker);
bool note_take_marker(NoteReader *reader, NoteMarker marker);
Predicate note_predicate_at(const char *words);

// Whether the next `length` bytes are followed by something that their bearer does.
bool note_is_followed_by_verb(const NoteReader *reader, size_t length);

// Up to the next gap or number.
LoneWord note_word_at(const char *words);

bool note_unknown(NoteReader *reader, const char *kind_key, unsigned kinds);
bool note_wanted(NoteReader *reader, const char *what);

// The length of a seat's number or name, or 0. `seat` may be one that the table lacks.
size_t note_seat_length(NoteReader *reader, long *seat);

bool note_at_seat(NoteReader *reader);
bool note_take_seat(NoteReader *reader, uint8_t *seat);
bool note_add_seat(NoteReader *reader, NoteSubject *who);
bool note_read_subject(NoteReader *reader, NoteSubject *who);

// For "上警 1 3 5" and "死亡 4 6". A seat that goes on to do something begins the next statement.
bool note_read_late_subject(NoteReader *reader, NoteSubject *who);

bool note_read_term(NoteReader *reader, TermKind kind, uint8_t *value, const char *what);

// Whether a seat comes next that does not begin a statement of its own.
bool note_at_target(NoteReader *reader);
