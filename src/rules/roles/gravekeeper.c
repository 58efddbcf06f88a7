// The gravekeeper learns how yesterday's exile read.
#include "rules/night.h"

static void tell(const Game *game, int seat, Sink *sink) {
    if (game->exiled == NO_SEAT) {
        TELL(sink, seat_bit(seat), EVENT_EMPTY_GRAVE, .seat = (uint8_t)seat);
    } else {
        TELL(sink, seat_bit(seat), EVENT_SIDE_SEEN, .seat = (uint8_t)seat, .target = game->exiled,
             .value = (uint8_t)cards_reading(game, game->exiled));
    }
}

const StepRules GRAVEKEEPER_STEP = {
    NIGHT_STEP("gravekeeper", ROLE_GRAVEKEEPER),
    .nights = LATER_NIGHTS,
    .shows = SHOWS_NEWS,
    .tell = tell,
};
