// The `random` bot, a fixed yardstick. It never talks, explodes, duels or withdraws.
#pragma once

#include "bots/bot.h"

Bot *random_bot_new(void);

// Whether the bot is a `random` one, whose moves are those of random_move.
bool bot_is_random(const Bot *bot);

// A uniform choice other than declining, if there is one.
static inline Move random_choice(int seat, Option option, Rng *rng) {
    Move move = move_of(seat, option.verb, rng_member(rng, option_picks(option)));
    for (int named = 1; named < verb_seat_count(option.verb); named++) {
        move_add_seat(&move, rng_seat(rng, option_targets(option) & ~move_seats(move)));
    }
    return move;
}

static inline Move random_move(const Decision *decision, Rng *rng) {
    int seat = decision->seat;
    Option option = decision->options[0];
    int choice = DECLINE;
    if (option.verb == VERB_DONE) {
        choice = YES;
    } else if (option.verb == VERB_VOTE || option.verb == VERB_REVOTE ||
               option.verb == VERB_ELECT || option.verb == VERB_REELECT) {
        choice = rng_seat(rng, option_targets(option));
    } else if (option.verb == VERB_KILL) {
        choice = decision->pack_pick ? decision->pack_pick
                                     : rng_seat(rng, option_targets(option) & ~decision->pack);
    } else if (option.verb != VERB_WITHDRAW &&
               (!option_allows(option, DECLINE) || (option_picks(option) && !rng_coin(rng)))) {
        return random_choice(seat, option, rng);
    }
    return move_of(seat, option.verb, choice);
}
