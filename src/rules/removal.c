// The judge removes a player for a foul. Nothing prevents that death, and it earns nothing.
#include "rules/chain.h"
#include "rules/death.h"
#include "rules/flow.h"

static Seats open_to(const Game *game) {
    return game->step == STEP_DISCUSSION ? seat_bit(JUDGE) : 0;
}

static void play(Game *game, Move move, Sink *sink) {
    TELL(sink, EVERYONE, EVENT_REMOVED, .seat = move.choice);
    chain_begin(game, NO_SEAT, STEP_DISCUSSION);
    chain_lose_badge(game, move.choice, sink);
    death_by_day(game, death_cause(game, seat_bit(move.choice), CAUSE_FOUL), false, sink);
    flow_enter(game, chain_next(game, sink), sink);
}

const Interruption REMOVAL_CUT_IN = {.verb = VERB_REMOVE, .open_to = open_to, .play = play};
