#include "rules/speeches.h"

static inline int next_speaker(const Round *round) {
    Seats ordinary = round->waiting & ~round->closing;
    Seats ahead = ordinary & round->ahead;
    if (!ahead) {
        ahead = ordinary ? ordinary : round->waiting;
    }
    return round->direction == DOWN ? seats_last(ahead) : seats_first(ahead);
}

void speeches_plan_reversed(Game *game, Seats speakers, Round earlier) {
    game->round = (Round){
        .waiting = speakers,
        .ahead = ~earlier.ahead,
        .opening = earlier.closing,
        .direction = earlier.direction == DOWN ? UP : DOWN,
    };
}

bool speeches_plan_gallery(Game *game, Seats tied, Seats silent) {
    if (!game->rules.third_ballot || game->is_third_ballot || !seats_several(tied)) {
        return false;
    }
    game->is_third_ballot = true;
    speeches_plan(game, game->alive & ~tied & ~silent, NO_SEAT, UP);
    return true;
}

void speeches_open(Game *game, Sink *sink) {
    game->round.waiting &= game->alive;
    Seats opening = game->round.waiting & game->round.opening;
    flow_announce(game, game->round.waiting, sink);
    speeches_give_floor(game, opening ? seats_first(opening) : next_speaker(&game->round), sink);
}

void speeches_play(Game *game, Move move, Sink *sink) {
    game->round.waiting &= ~seat_bit(move.seat);
    speeches_give_floor(game, next_speaker(&game->round), sink);
}

void speeches_cancel(Game *game, int seat, Sink *sink) {
    game->round.waiting &= ~seat_bit(seat);
    if (seats_has(game_awaited(game), seat)) {
        speeches_give_floor(game, next_speaker(&game->round), sink);
    }
}
