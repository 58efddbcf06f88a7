// The `random` bot, a fixed yardstick. It never talks, explodes, duels or withdraws.
#pragma once

#include "bots/bot.h"

Bot *random_bot_new(void);

// Whether the bot is a `random` one, whose moves random_move gives without a full Decision.
bool bot_is_random(const Bot *bot);

// A uniform choice other than declining, if there is one.
static inline Move random_choice(int seat, Option option, Rng *rng) {
    Move move = move_of(seat, option.verb, rng_seat(rng, option_targets(option)));
    if (VERBS[option.verb].shape == SHAPE_TWO_SEATS) {
        move.second = (uint8_t)rng_seat(rng, option_targets(option) & ~seat_bit(move.choice));
    }
    return move;
}

// `pack` and `pack_pick` are those of the seat's Decision.
static inline Move random_move(int seat, Option option, Seats pack, int pack_pick, Rng *rng) {
    switch (option.verb) {
    case VERB_DONE:
        return move_of(seat, VERB_DONE, YES);
    case VERB_WITHDRAW:
        return move_of(seat, VERB_WITHDRAW, DECLINE);
    case VERB_KILL:
        return move_of(seat, VERB_KILL,
                       pack_pick ? pack_pick : rng_seat(rng, option_targets(option) & ~pack));
    case VERB_ELECT:
    case VERB_REELECT:
    case VERB_VOTE:
    case VERB_REVOTE:
        return random_choice(seat, option, rng);
    default:
        if (option_allows(option, DECLINE) && (!option_targets(option) || rng_coin(rng))) {
            return move_of(seat, option.verb, DECLINE);
        }
        return random_choice(seat, option, rng);
    }
}
