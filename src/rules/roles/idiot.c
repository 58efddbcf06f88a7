// The idiot survives his exile, and loses his vote.
#include "rules/chain.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"

static bool has_card_to_flip(const Game *game, int seat) {
    return seats_has(game->with_trait[TRAIT_FLIPS] & ~game->marked[MARK_CURSED], seat);
}

bool idiot_flip(Game *game, int seat, Sink *sink) {
    if (!has_card_to_flip(game, seat) || game->rules.idiot_leaves) {
        return false;
    }
    game->flipped |= seat_bit(seat);
    game->chain.words = chain_words_by_day(game) && game->rules.idiot_words ? seat_bit(seat) : 0;
    TELL(sink, EVERYONE, EVENT_FLIPPED, .seat = (uint8_t)seat);
    if (game->rules.idiot_badge == IDIOT_BADGE_LOST) {
        chain_lose_badge(game, seat, sink);
    }
    return true;
}

bool idiot_leaves_shown(const Game *game, int seat) {
    return seat == game->exiled && has_card_to_flip(game, seat);
}
