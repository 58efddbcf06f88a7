// The hidden wolf learns the pack's seats on the first night, even if he is feared.
#include "rules/night.h"

static void open_step(Game *game, Sink *sink) {
    int seat = game->holder[ROLE_HIDDEN_WOLF];
    night_call(game, sink);
    if (seat != NO_SEAT) {
        TELL(sink, seat_bit(seat), EVENT_PACK_SEEN, .seat = (uint8_t)seat, .seats = game->pack);
    }
}

const StepRules HIDDEN_WOLF_STEP = {
    .key = "hidden_wolf",
    .role = ROLE_HIDDEN_WOLF,
    .nights = FIRST_NIGHT,
    .open = open_step,
    .close = night_next,
};
