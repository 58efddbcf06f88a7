// A line as a judge writes it, for when it is not one as Gavel writes it: "狼刀6", "1 3 5 run",
// "1、2号投5号". This reads its form; noted_play.h finds what it means in the game.
#pragma once

#include "record/rulings.h"
#include "record/vocabulary.h"
#include "rules/talk.h"
#include "text/typed.h"

typedef enum {
    NOTE_MOVE,    // who; verbs, move, told
    NOTE_HEADING, // section
    NOTE_TALK,    // who; talk
    NOTE_FACT,    // marker, and seats or result
    NOTE_POLL,    // move.verb: the vote whose ballots follow, or VERB_COUNT for whichever is next
} NoteKind;

// Nobody at all stands for whoever has that move.
typedef struct {
    uint8_t seats[MAX_SEATS]; // as written
    int count;
    Role role; // their role, or without seats its holder
    bool rest; // all who have yet to answer
    bool sheriff;
} NoteSubject;

static inline Seats note_seats(const NoteSubject *who) {
    Seats seats = 0;
    for (int i = 0; i < who->count; i++) {
        seats |= seat_bit(who->seats[i]);
    }
    return seats;
}

typedef struct {
    NoteKind kind;
    NoteSubject who;
    Section section;
    VerbChoice verbs;  // the game decides which is meant
    Move move;         // less its mover, and with any of those verbs
    Side told;         // what the mover was shown, if that is written too
    bool for_victim;   // "女巫救": its seat is the one that the pack attacked
    Talk talk;         // less its speaker
    uint8_t next_plan; // the 10 of "警徽流7 10"
    NoteMarker marker;
    Seats seats;
    Result result;
} Note;

enum {
    MAX_NOTES_A_LINE = 32
};

typedef struct {
    Note notes[MAX_NOTES_A_LINE];
    int count;
    // Whether it has anything that Gavel's own lines cannot. If not, a fault is better told as one
    // of those.
    bool is_free_form;
    bool is_chinese;
    Buffer speech; // the text of a `say`
} NotedLine;

// Free `speech` either way. The notes before a fault are read. The error has no line.
bool notes_read(NotedLine *line, const char *text, const Roll *roll, Error *error);
