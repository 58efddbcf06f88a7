// One game on this terminal: the table, what has been shown of it, and its time.
#pragma once

#include "narration/narrator.h"
#include "table/script.h"
#include "table/silence.h"
#include "terminal/announcer.h"
#include "terminal/crew.h"
#include "terminal/screen.h"
#include "text/typed.h"

// What the shared screen, or the lone player's or the judge's, has been told so far.
typedef struct {
    Narrator narrator;
    View view;
    Cursor cursor;
    int epoch;
    Buffer text;
    size_t seen;     // how much of the text has been on the screen
    int talker;      // whose talk the last line is, so that more of it can join the line
    int last_talker; // since the floor last changed hands
    Silence silence;
    uint8_t claim[SEAT_SLOTS]; // the Role that each seat last claimed
} Account;

typedef enum {
    ASIDE_NONE, // the answer was not one
    ASIDE_DONE,
    ASIDE_MOVED_ON, // the page that was open is out of date
} Aside;

typedef struct Session Session;

struct Session {
    Screen *screen;
    Crew *crew;
    Table *table;
    Announcer announcer;
    Account feed;
    ScriptPlace said;
    bool eyes_closed;
    bool hurries;                         // until a person is needed
    int guest;                            // the seat whose private screen is up
    bool lent;                            // it, or its cover, is up
    Aside (*run_aside)(Session *session); // what any prompt takes; NULL while one is running
    Error failure;                        // of the store, if the user left because of it

    Roll roll;

    Millis now;      // the table's time, which stands still while the judge speaks
    Millis wall;     // when `now` was last brought up to date
    Millis woke_at;  // when a wait last ended by itself
    PromptId warned; // the moment at which a silent speaker was asked whether to pass
};

// The session must stay where it is. Closing it closes the table.
void session_open(Session *session, Screen *screen, Crew *crew, Table *table, bool voice);
void session_close(Session *session);

static inline const TableStatus *session_status(const Session *session) {
    return table_status(session->table);
}

static inline bool session_is_noted(const Session *session) {
    return session_status(session)->seating == SEATING_NOTEBOOK;
}

static inline const Decision *session_decision(const Session *session, int seat) {
    return &table_prompt(session->table, seat)->decision;
}

// Whose screen this is: the judge's, a lone player's, or the public's.
int session_viewer(const Session *session);

// Whether several people use the screen, so that secrets need a cover.
bool session_is_shared(const Session *session);

// A seat's label, kept in `storage`, as the sentence's {seat}.
Arg session_seat_arg(const Session *session, int seat, Buffer *storage);

// Whether the answer is one of the key's words, alone or with a seat on either side.
bool session_heard_with_seat(const Session *session, const char *key, int *seat);

// The time since either of these was last called counts, or does not.
void session_time_passes(Session *session);
void session_time_stands(Session *session);

// False, with a complaint, if the moves would end the game and its judge thinks better of it.
bool session_confirms(Session *session, const Move *moves, size_t count);

// Each is false, with the reason as the screen's complaint, if the table does not take it.
bool session_play(Session *session, const Act *act);
bool session_play_all(Session *session, const Move *moves, size_t count);
bool session_accepts(Session *session, TableResult result, const Error *error);
