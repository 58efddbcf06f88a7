// Once a game the sequence prince may void a day's first exile vote, speak, and have it held again.
#include "rules/exile.h"
#include "rules/roles/roles.h"
#include "rules/speeches.h"

// It is called whether or not he can answer, so that silence tells nothing.
static void open_rewind(Game *game, Sink *sink) {
    Seats prince = game->holders[ROLE_SEQUENCE_PRINCE] & game->alive;
    flow_announce(game, 0, sink);
    elder_tell_cursed(game, prince, sink);
    question_ask(&game->question, prince & ~game->marked[MARK_CURSED], ONLY_YES | MAY_DECLINE);
}

static void play_rewind(Game *game, Move move, Sink *sink) {
    if (move.choice == YES) {
        game->marked[MARK_SPENT] |= seat_bit(move.seat);
        speeches_plan(game, seat_bit(move.seat) & ~silencer_silenced(game), NO_SEAT, UP);
        TELL(sink, EVERYONE, EVENT_REWOUND, .seat = move.seat);
    }
}

static Step close_rewind(Game *game, Sink *sink) {
    return sequence_prince_may_rewind(game) ? exile_after_vote(game, sink) : STEP_PRINCE_SPEECH;
}

const StepRules REWIND_STEP = {
    .key = "rewind",
    .role = ROLE_SEQUENCE_PRINCE,
    .verb = VERB_REWIND,
    .pause = true,
    .open = open_rewind,
    .play = play_rewind,
    .close = close_rewind,
};

const StepRules PRINCE_SPEECH_STEP = {SPEECH_STEP("prince_speech"), .then = STEP_VOTE};
