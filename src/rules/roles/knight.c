// Once a game the knight may duel during the discussion. A wolf dies; otherwise he does.
#include "rules/chain.h"
#include "rules/death.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"

static Seats open_to(const Game *game) {
    Seats unable = game->marked[MARK_SPENT] | game->marked[MARK_CURSED];
    return game->step == STEP_DISCUSSION ? game->holders[ROLE_KNIGHT] & ~unable : 0;
}

static void play(Game *game, Move move, Sink *sink) {
    bool wins = seats_has(cards_wolves(game), move.choice);
    int loser = wins ? move.choice : move.seat;
    game->marked[MARK_SPENT] |= seat_bit(move.seat);
    Seats spared = phantom_king_spared(game, loser);
    TELL(sink, EVERYONE, EVENT_DUEL, .seat = move.seat, .target = move.choice, .value = wins,
         .seats = spared);
    phantom_king_survives(game, loser, sink);
    chain_begin(game, loser, wins ? STEP_NIGHTFALL : STEP_DISCUSSION);
    death_by_day(game, death_cause(game, seat_bit(loser) & ~spared, CAUSE_DUEL),
                 !wins && chain_words_by_day(game), sink);
    flow_enter(game, chain_next(game, sink), sink);
}

const Interruption DUEL_CUT_IN = {.verb = VERB_DUEL, .open_to = open_to, .play = play};
