// From the second night the masquerade may ask whether a player dances, and then mask one, who
// dances for the other side.
#include "rules/night.h"

static void answer(const Game *game, Move move, int reached, Sink *sink) {
    TELL(sink, seat_bit(move.seat), EVENT_DANCE_SEEN, .seat = move.seat, .target = move.choice,
         .value = seats_has(night_landed(game, VERB_DANCE), reached));
}

const StepRules MASQUERADE_STEP = {
    NIGHT_STEP("masquerade", ROLE_MASQUERADE),
    NAMES(VERB_PEEK, NOT_TWICE_RUNNING),
    .nights = LATER_NIGHTS,
    .shows = SHOWS_ANSWER,
    .heeds = NEWS_OF_TARGETS | NEWS_OF_DANCE,
    .answer = answer,
};

// A call of its own, since he must have his answer first.
const StepRules MASK_STEP = {
    NIGHT_STEP("mask", ROLE_MASQUERADE),
    NAMES(VERB_MASK, NOT_TWICE_RUNNING),
    .nights = LATER_NIGHTS,
    .heeds = NEWS_OF_TARGETS | NEWS_OF_DANCE,
};
