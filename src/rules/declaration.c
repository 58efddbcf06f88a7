// The judge ends a game that was conceded aloud, or whose remaining kills were called (拍刀).
#include "rules/flow.h"

static bool night_has_begun(const Game *game) {
    bool pack_has_picked = game->step == STEP_PACK && game_awaited(game) != game->tally.voters;
    return game->night.has_begun || pack_has_picked;
}

static Seats open_to(const Game *game) {
    bool is_open = step_is_night(game->step) ? game->day > 1 && !night_has_begun(game)
                                             : step_is_speech(game->step);
    return is_open ? seat_bit(JUDGE) : 0;
}

static void play(Game *game, Move move, Sink *sink) {
    TELL(sink, EVERYONE, EVENT_DECLARED, .value = move.choice);
    flow_end(game, move.choice, sink);
}

const Interruption DECLARATION_CUT_IN = {
    .verb = VERB_DECLARE,
    .open_to = open_to,
    .play = play,
    .choices = 1 << RESULT_VILLAGE | 1 << RESULT_WOLVES | 1 << RESULT_DRAW,
};
