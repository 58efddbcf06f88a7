// The server's agents in a room's seats.
#pragma once

#include "room/room.h"

// NULL if the server offers none of that name.
const AgentOffer *agents_find(const RoomServices *services, const char *name);

// Who plays a seat that no member has. A bot stands in for an agent that is no longer offered.
// An agent's name is put in `name`, with the seat's number if another has it too.
Player agents_player(const Room *room, int seat, char name[static NAME_SIZE]);
