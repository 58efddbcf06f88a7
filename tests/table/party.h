// A table on a fake clock, with people who play by themselves or as a test tells them.
#pragma once

#include "base/rng.h"
#include "table/table.h"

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
} Party;

// Everyone is a person. Calls and shots are timed, and no clock runs.
TableConfig party_config(const char *board_id, Seating seating);

// A playable deck of any roles under any house rules.
Board party_random_board(Rng *rng);

// Deals the roles in seat order: "werewolf seer witch villager". `deal` must outlive the config.
void party_fix_deal(TableConfig *config, Deal *deal, const char *roles);

// Wolves in seats 1 to 3, then seer, witch and hunter, and villagers in 7 to 9. No sheriff.
TableConfig party_nine(Seating seating);

Party party_start(Store *store, const TableConfig *config);
void party_resume(Party *party);

// Lets the next person act, or else moves the clock on to the next tick. False once it is over.
bool party_step(Party *party);
void party_finish(Party *party);

// Plays a record's line at the seat's present prompt.
TableResult party_try(Party *party, const char *line);

// Plays lines separated by ";", each as soon as its seat can. People who are asked for something
// else in the meantime decline, and turns are ended.
void party_play(Party *party, const char *lines);

// Likewise until this step has been called.
void party_reach(Party *party, Step step);

// Moves the clock on, with every tick on the way.
void party_wait(Party *party, Millis length);

const TableStatus *party_status(const Party *party);
View party_view(const Party *party, int viewer);
int party_count_events(const Party *party, int viewer, EventKind kind);
int party_count_notices(const Party *party, NoticeKind notice);
