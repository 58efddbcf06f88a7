// The wolf beauty charms a player, who follows her in death unless she lost a duel.
#include "rules/death.h"
#include "rules/night.h"
#include "rules/roles/roles.h"

static void wake(Game *game, int seat, Sink *sink) {
    (void)sink;
    night_ask_other(game, seat);
    question_bar(&game->question, game->pack & ~seat_bit(seat), REFUSED_PACKMATE);
    night_bar_repeat(game);
}

const StepRules WOLF_BEAUTY_STEP = {
    NIGHT_STEP("wolf_beauty", ROLE_WOLF_BEAUTY),
    .verb = VERB_CHARM,
    .wake = wake,
    .play = night_name,
};

Seats wolf_beauty_followers(const Game *game, Seats batch) {
    int beauty = game->holder[ROLE_WOLF_BEAUTY];
    bool fires = seats_has(batch, beauty) && !(game->causes[beauty] & CAUSE_BIT(CAUSE_DUEL));
    return fires ? game->tonight.landed[VERB_CHARM] : 0;
}
