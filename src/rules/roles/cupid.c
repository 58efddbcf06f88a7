// Cupid links two lovers, who die together. win.c says with whom they win.
#include "rules/night.h"
#include "rules/roles/roles.h"

static void wake(Game *game, int seat, Sink *sink) {
    (void)sink;
    question_ask(&game->question, seat_bit(seat), game->alive);
}

const StepRules CUPID_STEP = {
    NIGHT_STEP("cupid", ROLE_CUPID),
    .nights = FIRST_NIGHT,
    .verb = VERB_LINK,
    .wake = wake,
    .play = night_name,
};

static void open_lovers(Game *game, Sink *sink) {
    flow_announce(game, 0, sink);
    FOR_EACH_SEAT (seat, cupid_lovers(game)) {
        TELL(sink, seat_bit(seat), EVENT_LOVER, .seat = (uint8_t)seat,
             .target = (uint8_t)seats_next_up(cupid_lovers(game), seat));
    }
}

const StepRules LOVERS_STEP = {
    .key = "lovers",
    .role = ROLE_CUPID,
    .nights = FIRST_NIGHT,
    .open = open_lovers,
    .close = night_next,
};

Seats cupid_followers(const Game *game, Seats batch) {
    return (batch & cupid_lovers(game)) ? cupid_lovers(game) : 0;
}
