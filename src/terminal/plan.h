// The game that the host wants, from the command line and the lobby, until it is dealt.
#pragma once

#include "table/table.h"

typedef struct {
    Board board;
    bool has_board;
    int people; // the first seats that no agent has; bots take the rest
    char names[SEAT_SLOTS][NAME_SIZE];
    const char *agents[SEAT_SLOTS]; // commands, borrowed
    Seats given_up;                 // by people who left an earlier game, to bots
    const char *bot_kind;           // NULL for the strongest
    int agent_seconds;

    PacePreset pace;
    bool calls_nights; // eyes close and Gavel calls the roles; else the computer goes round
    bool judge;
    bool notes_cards; // he has dealt real ones, and learns them in the first night
    bool mute;
    bool paced_show; // a game of bots alone is shown at a reader's pace

    Role wish; // a lone player's card
    bool has_deal;
    Deal deal;
    bool has_seed;
    uint64_t seed;
} Plan;

Plan plan_new(void);

int plan_seat_count(const Plan *plan);
Seats plan_people(const Plan *plan);

// Names the seats from 1, from a list parted by commas, or else by blanks. Refuses a name that
// could be taken for another, or for a number. Returns how many, or -1.
int plan_name_seats(Plan *plan, const char *list, Error *error);

// The clocks only remind, since the people share one keyboard.
Pace plan_pace(const Plan *plan);
Seating plan_seating(const Plan *plan);

// NULL on failure.
Table *plan_deal(const Plan *plan, const TableServices *services, Lang lang, Error *error);

// Makes the plan that of a table, for another game like it. Its agents' commands are kept in
// `storage`.
void plan_follow(Plan *plan, const Table *table, Buffer storage[static SEAT_SLOTS]);
