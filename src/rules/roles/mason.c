// The masons learn each other's seats on the first night.
#include "rules/night.h"

static void tell(const Game *game, int seat, Sink *sink) {
    TELL(sink, seat_bit(seat), EVENT_MASONS, .seat = (uint8_t)seat,
         .seats = game->holders[ROLE_MASON] & ~seat_bit(seat));
}

const StepRules MASONS_STEP = {
    NIGHT_STEP("mason", ROLE_MASON), .nights = FIRST_NIGHT, .shows = SHOWS_NEWS,
    .heeds = NEWS_OF_CARDS,          .tell = tell,
};
