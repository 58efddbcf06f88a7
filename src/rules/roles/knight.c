// Once a game the knight may duel during the discussion. A wolf dies; otherwise he does.
#include "rules/cards.h"
#include "rules/chain.h"
#include "rules/death.h"
#include "rules/flow.h"

static bool offer(const Game *game, int seat, Question *question) {
    question_ask_other(question, seat, game->alive);
    return seat == game->holder[ROLE_KNIGHT] && game->step == STEP_DISCUSSION &&
           !seats_has(game->spent | game->cursed, seat);
}

static void play(Game *game, Move move, Sink *sink) {
    bool wins = seats_has(cards_wolves(game), move.choice);
    int loser = wins ? move.choice : move.seat;
    game->spent |= seat_bit(move.seat);
    TELL(sink, EVERYONE, EVENT_DUEL, .seat = move.seat, .target = move.choice, .value = wins);
    chain_begin(game, loser, wins ? STEP_NIGHTFALL : STEP_DISCUSSION);
    death_by_day(game, death_cause(game, seat_bit(loser), CAUSE_DUEL),
                 !wins && chain_words_by_day(game), sink);
    flow_enter(game, chain_next(game, sink), sink);
}

const Interruption DUEL = {VERB_DUEL, offer, play};
