// When the white wolf king explodes he may take another player with him.
#include "rules/flow.h"
#include "rules/roles/roles.h"

static Seats open_to(const Game *game) {
    Seats kings = game->holders[ROLE_WHITE_WOLF_KING];
    return kings ? kings & explosion_open_to(game) : 0;
}

static void play(Game *game, Move move, Sink *sink) {
    explosion_play(game, move.seat, move.choice, sink);
}

const Interruption BLAST_CUT_IN = {.verb = VERB_BLAST, .open_to = open_to, .play = play};
