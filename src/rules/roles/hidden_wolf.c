// The hidden wolf learns the pack's seats on the first night, even if he is feared.
#include "rules/night.h"

static void open_step(Game *game, Sink *sink) {
    night_call(game, sink);
    FOR_EACH_SEAT (seat, game->holders[ROLE_HIDDEN_WOLF]) {
        TELL(sink, seat_bit(seat), EVENT_PACK_SEEN, .seat = (uint8_t)seat, .seats = game->pack);
    }
}

const StepRules HIDDEN_WOLF_STEP = {
    .key = "hidden_wolf",
    .role = ROLE_HIDDEN_WOLF,
    .nights = FIRST_NIGHT,
    .shows = SHOWS_NEWS,
    .heeds = NEWS_OF_CARDS,
    .open = open_step,
    .close = night_next,
};
