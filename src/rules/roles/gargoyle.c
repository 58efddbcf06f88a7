// The gargoyle learns the true role of a seat that he has not named before.
#include "rules/night.h"

static void wake(Game *game, int seat, Sink *sink) {
    (void)sink;
    night_ask_other(game, seat);
    night_bar_named_before(game);
}

static void play(Game *game, Move move, Sink *sink) {
    night_name(game, move, sink);
    if (move.choice != DECLINE) {
        TELL(sink, seat_bit(move.seat), EVENT_ROLE_SEEN, .seat = move.seat, .target = move.choice,
             .value = game->role[seats_first(game->tonight.landed[VERB_INSPECT])]);
    }
}

const StepRules GARGOYLE_STEP = {
    NIGHT_STEP("gargoyle", ROLE_GARGOYLE),
    .verb = VERB_INSPECT,
    .wake = wake,
    .play = play,
};
