// The wolf beauty charms a player, who follows her in death unless she lost a duel or fouled.
#include "rules/death.h"
#include "rules/night.h"
#include "rules/roles/roles.h"

static bool must_charm(const HouseRules *rules) {
    return rules->beauty_must_charm;
}

static void narrow(const Game *game, int seat, Question *question) {
    night_limit(game, seat, must_charm(&game->rules) ? 0 : NOT_IN_PACK, question);
}

const StepRules WOLF_BEAUTY_STEP = {
    NIGHT_STEP("wolf_beauty", ROLE_WOLF_BEAUTY),
    NAMES(VERB_CHARM, NOT_HIMSELF | NOT_TWICE_RUNNING),
    .heeds = NEWS_OF_CARDS,
    .compulsory = must_charm,
    .narrow = narrow,
};

Seats wolf_beauty_followers(const Game *game, Seats batch) {
    Seats beauties = 0;
    FOR_EACH_SEAT (seat, batch & game->holders[ROLE_WOLF_BEAUTY]) {
        beauties |= game->causes[seat] & (CAUSE_BIT(CAUSE_DUEL) | CAUSE_BIT(CAUSE_FOUL))
                        ? 0
                        : seat_bit(seat);
    }
    return night_landed_by(game, VERB_CHARM, beauties);
}
