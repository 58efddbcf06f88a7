// The blood moon's self-destruct seals the next night. Exiled as the last wolf, he lives till dawn.
#include "rules/flow.h"
#include "rules/roles/roles.h"

void blood_moon_seal(Game *game, int wolf, Sink *sink) {
    if (seats_has(game->holders[ROLE_BLOOD_MOON] & ~game->night_dead, wolf)) {
        game->marked[MARK_SEALS] = seat_bit(wolf);
        TELL(sink, EVERYONE, EVENT_SEALED, .seat = (uint8_t)wolf);
    }
}

bool blood_moon_reprieve(Game *game, int seat, Sink *sink) {
    if (game->role[seat] != ROLE_BLOOD_MOON || seats_several(cards_wolves(game) & game->alive)) {
        return false;
    }
    game->marked[MARK_REPRIEVED] = seat_bit(seat);
    TELL(sink, EVERYONE, EVENT_REPRIEVED, .seat = (uint8_t)seat);
    return true;
}
