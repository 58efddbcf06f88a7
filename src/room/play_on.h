// A finished game, taken up in a room by one person against bots.
#pragma once

#include "room/room.h"

// Reads the fields `after` and `seat`. False, with the denial, if that cannot be played.
bool play_on_read(TableConfig *config, const PlayedGame *played, const json_t *body,
                  Denial *denial);

// Starts it in the room of a lone member, who takes the seat. Any game under way is left.
bool play_on_start(Room *room, Member *member, TableConfig *config, Lang lang, Denial *denial);
