// The idiot survives his exile, and loses his vote.
#include "rules/chain.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"

bool idiot_flip(Game *game, int seat, Sink *sink) {
    if (!seats_has(game->with_trait[TRAIT_FLIPS] & ~game->marked[MARK_CURSED], seat)) {
        return false;
    }
    game->flipped |= seat_bit(seat);
    game->chain.words = chain_words_by_day(game) ? seat_bit(seat) : 0;
    TELL(sink, EVERYONE, EVENT_FLIPPED, .seat = (uint8_t)seat);
    return true;
}
