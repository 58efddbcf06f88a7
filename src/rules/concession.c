// The wolves give up (交牌). Each does so in secret, so that none learns whether he is the last.
#include "rules/cards.h"
#include "rules/flow.h"
#include "rules/win.h"

static Seats open_to(const Game *game) {
    return game->step == STEP_DISCUSSION ? cards_wolves(game) & ~game->marked[MARK_CONCEDED] : 0;
}

static void play(Game *game, Move move, Sink *sink) {
    game->marked[MARK_CONCEDED] |= seat_bit(move.seat);
    if (!(open_to(game) & game->alive)) {
        TELL(sink, EVERYONE, EVENT_CONCEDED, .seats = game->marked[MARK_CONCEDED]);
        flow_end(game, win_unless_fox(game, RESULT_VILLAGE, 0), sink);
    }
}

const Interruption CONCESSION_CUT_IN = {VERB_CONCEDE, open_to, play, ONLY_YES};
