#include "room/agents.h"

#include <stdio.h>

const AgentOffer *agents_find(const RoomServices *services, const char *name) {
    for (const AgentOffer *offer = services->agents; offer && offer->command; offer++) {
        if (name_same(offer->name, name)) {
            return offer;
        }
    }
    return NULL;
}

static const AgentOffer *offer_at(const Room *room, int seat) {
    const char *name = room->state.agents[seat];
    return seats_has(room->state.bots, seat) && name[0] ? agents_find(room->services, name) : NULL;
}

Player agents_player(const Room *room, int seat, char name[static NAME_SIZE]) {
    const AgentOffer *offer = offer_at(room, seat);
    if (!offer) {
        return (Player){PLAYER_BOT, NULL, room->state.plan.bot};
    }
    bool shared = room_member_named(room, offer->name) != NULL;
    FOR_EACH_SEAT (other, room->state.bots & ~seat_bit(seat)) {
        shared |= offer_at(room, other) == offer;
    }
    int length = snprintf(name, NAME_SIZE, "%s", offer->name);
    if (shared) {
        snprintf(name + length, NAME_SIZE - length, " #%d", seat);
    }
    return (Player){PLAYER_AGENT, name, offer->command};
}
