// Inside the table: its state, and the steps that every change goes through.
#pragma once

#include "table/thinker.h"
#include "table/timers.h"
#include "table/turns.h"
#include "table/voices.h"

// What readers see: the table as of its last commit.
typedef struct {
    Course *course; // only its feed's first `items` entries are of that time
    size_t items;
    uint32_t heard[VIEWER_JUDGE + 1];
    size_t step_start;
    size_t said;
    View view; // the public's
    Settings settings;
    const char *names[SEAT_SLOTS];
    TableStatus status;
    Prompt prompts[SEAT_SLOTS];
    Pointers pointers;
    Seats pack; // may see them
    Seats at_screen;
    Event *news;
    size_t news_count;
    size_t news_capacity;
    Timers timers; // to go back to
} Published;

struct Table {
    TableServices services;
    GameId id;
    bool defers_saves;
    Journal journal;
    size_t saved; // of the journal's entries

    Course *course;
    Timers timers;
    Voices voices;
    Thinker *thinkers[SEAT_SLOTS]; // each made when it is first asked
    Millis now;                    // the latest time given
    Millis next_tick;
    bool changed; // since the last commit

    Published published;
};

// ---- table.c

// Replays the journal into a new course: after an undo, or to take back what was not saved.
void table_rebuild(Table *table);

// The seats whose bots or agents are thinking elsewhere.
Seats table_away(const Table *table);

// Ends every change: takes in the new entries, does what is due, and saves unless saves are put
// off.
TableResult table_finish(Table *table, Millis now, Error *error);

// ---- drive.c

// Adds an entry and takes it in. False, changing nothing, if the course refuses it.
bool table_add_act(Table *table, EntryKind kind, const Act *act);

void table_add_notice(Table *table, NoticeKind notice, int seat);

// Plays all that needs no person and is due by `now`, and sets next_tick.
void table_drive(Table *table, Millis now);

// ---- judging.c

// Plays and saves a move that the judge makes, for himself or for the lot, if the rules allow it.
TableResult table_enter_move(Table *table, Move move, Millis now, Error *error);

// ---- lot.c

// The lot that waits for the judge. It has no choices if there is none.
Option table_judges_lot(const Table *table);

// ---- talking.c

// A speech's meanings are the confirmed ones, or with NULL those that the table hears in it.
TableResult table_add_talk(Table *table, Talk talk, const Meanings *confirmed, Meanings *said,
                           Error *error);

// ---- reading.c

void table_publish(Table *table);
PromptId table_id_of(const Table *table, uint32_t counter);
PromptId table_moment_id(const Table *table);
PromptId table_prompt_id(const Table *table, int seat);
PromptId table_cue(const Table *table);

static inline TableResult table_refuse(Error *error, const char *key) {
    error_set(error, 0, key, NULL);
    return TABLE_REFUSED;
}

static inline TableResult table_stale(Error *error) {
    error_set(error, 0, "table.stale", NULL);
    return TABLE_STALE;
}
