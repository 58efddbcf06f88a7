// When the white wolf king explodes he may take another player with him.
#include "rules/flow.h"
#include "rules/roles/roles.h"

static bool offer(const Game *game, int seat, Question *question) {
    question_ask_other(question, seat, game->alive);
    return seat == game->holder[ROLE_WHITE_WOLF_KING] && explosion_is_open(game, seat);
}

static void play(Game *game, Move move, Sink *sink) {
    explosion_play(game, move.seat, move.choice, sink);
}

const Interruption BLAST = {VERB_BLAST, offer, play};
