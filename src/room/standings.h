// Who may see which standings. Anyone who reaches a server can open a room, so a host sees only his
// room's games unless the server offers the club's; a guest sees what the host has shared.
#pragma once

#include "room/action.h"
#include "season/standings.h"

// All that it takes to answer, on any thread. Free `games`.
typedef struct {
    Lang lang;
    StandingsOrder order;
    int most; // of the latest games to list for a host

    // These are standings_permit's to fill.
    Sharing scope;
    bool for_host;
    const char *club_season; // as in the services
    GameId *games;           // the room's
    size_t game_count;
} StandingsPermit;

// What the host has shared, unless the server no longer offers it.
Sharing room_sharing(const Room *room);

bool standings_permit(StandingsPermit *permit, const Room *room, const Member *member,
                      bool wants_club, Denial *denial);

// Appends a JSON object. It is slow: it reads every game in its scope.
bool standings_answer(Buffer *out, const StandingsPermit *permit, Store *store, Error *error);

bool act_share(const Action *action);
bool act_amend(const Action *action);
