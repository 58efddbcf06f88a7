// One thread's bots and match. A game depends only on its setup, the seed and its number.
#pragma once

#include "agents/losses.h"
#include "base/buffer.h"
#include "sim/totals.h"

// Who plays. Each side is one of BOT_KINDS, or "exec:COMMAND".
typedef struct {
    const char *village; // every seat whose card does not win with the wolves
    const char *wolves;
    const char *agents[SEAT_SLOTS]; // the command that plays a seat, whatever its card; or NULL
    Lang lang;                      // for outside agents,
    int agent_seconds;              // and their time for each decision
    // Told of a program's first silence, which may be minutes before the end. May be NULL.
    void (*on_silence)(Lang lang, const char *command, const Losses *losses);
} Lineup;

extern const Lineup LINEUP_OF_USUAL_BOTS;
extern const Lineup LINEUP_OF_EXPERTS;

// The seats that have a command of their own.
Seats lineup_agent_seats(const Lineup *lineup);

// The command that plays a post (see totals.h), or NULL.
const char *lineup_command(const Lineup *lineup, int post);

bool lineup_has_agent(const Lineup *lineup);

// Whether every seat has the usual bot, which imitates people.
bool lineup_is_usual(const Lineup *lineup);

typedef struct Playout Playout;

// The lineup's texts must outlive it.
Playout *playout_new(const Lineup *lineup);
void playout_free(Playout *playout);

// Plays a game and counts it. If `record` is not NULL, the game's record is appended to it.
// Among built-in bots and with no record, only the first games of a deck allocate.
void playout_play(Playout *playout, const Setup *setup, uint64_t seed, uint64_t number,
                  Buffer *record);

// Adds the games played since the last call to `totals`.
void playout_collect(Playout *playout, Totals *totals);

// Why an agent's answer was first refused. It has no key if none has been.
const Error *playout_first_wrong(const Playout *playout);
