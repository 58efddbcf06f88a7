// The elder survives one knife. If the village kills him, every god loses their ability.
#include "rules/death.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"

Seats elder_absorb_knife(Game *game, Seats target) {
    Seats spared = target & cards_holder(game, ROLE_ELDER) & ~game->spent;
    game->spent |= spared;
    return target & ~spared;
}

void elder_after_deaths(Game *game, Seats batch) {
    const unsigned cursing =
        CAUSE_BIT(CAUSE_EXILE) | CAUSE_BIT(CAUSE_POISON) | CAUSE_BIT(CAUSE_HUNTER_SHOT);
    int elder = game->holder[ROLE_ELDER];
    if (seats_has(batch, elder) && game->rules.elder_curse && (game->causes[elder] & cursing)) {
        game->cursed = game->of_class[CLASS_GOD];
    }
}

void elder_tell_cursed(Game *game, Seats seats, Sink *sink) {
    FOR_EACH_SEAT (seat, seats & game->cursed & ~game->curse_told) {
        game->curse_told |= seat_bit(seat);
        TELL(sink, seat_bit(seat), EVENT_CURSED, .seat = (uint8_t)seat);
    }
}
