// What one viewer knows of a room's game. It is fed by the table's filter and by nothing else, so
// what is drawn from it can hold no other viewer's secret.
#pragma once

#include "room/room.h"

enum {
    POINTS_NOWHERE = UINT8_MAX
};

// Zeroed, it has read nothing.
typedef struct {
    GameId game;
    int epoch;
    Cursor heard;
    View view;
    uint8_t named[SEAT_SLOTS];     // whom each packmate has named in this step
    Seats picked;                  // those whose pick is final
    uint8_t proposals[SEAT_SLOTS]; // as they now stand: a seat, DECLINE or POINTS_NOWHERE
} Knowledge;

// Takes in what is new. True if it has had to start again, after a deal, an undo or a change of
// viewer.
bool knowledge_update(Knowledge *known, const Room *room, int viewer);
