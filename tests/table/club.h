// A table on a fake clock, with people who play by themselves or as a test tells them.
#pragma once

#include "base/rng.h"
#include "table/table.h"

// Those before the notebook, which needs a judge to name its cards.
#define DEALT_SEATINGS SEATING_NOTEBOOK

typedef struct {
    Table *table;
    Store *store; // borrowed; may be NULL
    Millis now;
    Error error; // of the latest change

    // The people's choices depend on these and on public facts alone, so an undo replays them.
    uint64_t seed;
    uint64_t secret; // varies what others cannot see: some night targets, and late ballots
    bool silent;
    int hasty_seat; // answers sealed steps before the others

    PromptId moment;
    Millis moment_began;
} Club;

// This machine's, until the next call.
const TableServices *club_services(Store *store);

// Everyone is a person. Calls and shots are timed, and no clock runs.
TableConfig club_config(const char *board_id, Seating seating);

// A playable deck of any roles under any house rules.
Board club_random_board(Rng *rng);

// Deals the roles in seat order: "werewolf seer witch villager". `deal` must outlive the config.
void club_fix_deal(TableConfig *config, Deal *deal, const char *roles);

// Wolves in seats 1 to 3, then seer, witch and hunter, and villagers in 7 to 9. No sheriff.
TableConfig club_nine(Seating seating);

Club club_start(Store *store, const TableConfig *config);
void club_resume(Club *club);

// Lets the next person act, or else moves the clock on to the next tick. False once it is over.
bool club_step(Club *club);
void club_finish(Club *club);

// Plays a record's line at the seat's present prompt.
TableResult club_try(Club *club, const char *line);

// Plays lines separated by ";", each as soon as its seat can. People who are asked for something
// else in the meantime decline, and turns are ended.
void club_play(Club *club, const char *lines);

// Likewise until this step has been called.
void club_reach(Club *club, Step step);

// Moves the clock on, with every tick on the way.
void club_wait(Club *club, Millis length);

// Of a finished game, with no need for a store.
Buffer club_record(const Club *club);

const TableStatus *club_status(const Club *club);
View club_view(const Club *club, int viewer);
int club_count_events(const Club *club, int viewer, EventKind kind);
int club_count_notices(const Club *club, NoticeKind notice);
