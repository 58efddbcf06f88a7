// The floor, and rounds of speeches: the campaign, the discussion and the PKs.
#pragma once

#include "rules/flow.h"

// NO_SEAT leaves the floor empty, which ends the step.
static inline void speeches_give_floor(Game *game, int seat, Sink *sink) {
    question_ask(&game->question, seat_or_nobody(seat), ONLY_YES);
    if (seat != NO_SEAT) {
        TELL(sink, EVERYONE, EVENT_FLOOR, .seat = (uint8_t)seat, .value = game->step);
    }
}

// A round that starts beside `origin`; from NO_SEAT it starts at the lowest or highest seat.
static inline void speeches_plan(Game *game, Seats speakers, int origin, int direction) {
    Seats below = seat_bit(origin) - 1;
    game->round = (Round){
        .waiting = speakers,
        .ahead = direction == DOWN ? below : ~below & ~seat_bit(origin),
        .direction = (uint8_t)direction,
    };
}

// A round that runs against an earlier one.
void speeches_plan_reversed(Game *game, Seats speakers, Round earlier);

// If a run-off that left these seats tied earns a third ballot, plans the others' speeches
// (场外PK).
bool speeches_plan_gallery(Game *game, Seats tied, Seats silent);

// Starts the planned round, or goes on with it after an interruption.
void speeches_open(Game *game, Sink *sink);

// Ends the mover's speech.
void speeches_play(Game *game, Move move, Sink *sink);

// Takes a seat out of the round, even in mid-speech.
void speeches_cancel(Game *game, int seat, Sink *sink);

#define SPEECH_STEP(step_key)                                                    \
    .key = (step_key), .verb = VERB_DONE, .speech = true, .open = speeches_open, \
    .play = speeches_play
