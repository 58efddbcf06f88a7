#include "rules/speeches.h"

static int next_speaker(const Round *round) {
    Seats ordinary = round->waiting & ~round->closing;
    Seats next = ordinary ? ordinary : round->waiting;
    return round->direction == DOWN ? seats_next_down(next, round->origin)
                                    : seats_next_up(next, round->origin);
}

void speeches_open(Game *game, Sink *sink) {
    game->round.waiting &= game->alive;
    flow_announce(game, game->round.waiting, sink);
    speeches_give_floor(game, next_speaker(&game->round), sink);
}

void speeches_play(Game *game, Move move, Sink *sink) {
    game->round.waiting &= ~seat_bit(move.seat);
    if (!(game_awaited(game) & ~seat_bit(move.seat))) {
        speeches_give_floor(game, next_speaker(&game->round), sink);
    }
}
