// The elder survives one knife. If the village kills him, every god loses their ability.
#include "rules/death.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"

Seats elder_absorb_knife(Game *game, Seats target) {
    Seats spared = target & game->holders[ROLE_ELDER] & ~game->marked[MARK_SPENT];
    game->marked[MARK_SPENT] |= spared;
    return target & ~spared;
}

void elder_after_deaths(Game *game, Seats batch) {
    const CauseSet cursing =
        CAUSE_BIT(CAUSE_EXILE) | CAUSE_BIT(CAUSE_POISON) | CAUSE_BIT(CAUSE_HUNTER_SHOT);
    FOR_EACH_SEAT (elder, batch & game->holders[ROLE_ELDER]) {
        if (game->rules.elder_curse && (game->causes[elder] & cursing)) {
            game->marked[MARK_CURSED] = cards_godly(game);
        }
    }
}

void elder_tell_cursed(Game *game, Seats seats, Sink *sink) {
    FOR_EACH_SEAT (seat, seats & game->marked[MARK_CURSED] & ~game->marked[MARK_KNOWS_OF_CURSE]) {
        game->marked[MARK_KNOWS_OF_CURSE] |= seat_bit(seat);
        TELL(sink, seat_bit(seat), EVENT_CURSED, .seat = (uint8_t)seat);
    }
}
