// The nightmare fears a player, who loses the night; night_able is where that takes effect.
#include "rules/night.h"

static void wake(Game *game, int seat, Sink *sink) {
    (void)sink;
    night_ask_other(game, seat);
    // On the first night he has not met the pack, and may fear one of it.
    question_bar(&game->question, game->pack_met & ~seat_bit(seat), REFUSED_PACKMATE);
    night_bar_repeat(game);
}

const StepRules NIGHTMARE_STEP = {
    NIGHT_STEP("nightmare", ROLE_NIGHTMARE),
    .verb = VERB_FEAR,
    .wake = wake,
    .play = night_name,
};
