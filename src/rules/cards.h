// Who holds which card, and what follows from that.
#pragma once

#include "rules/game.h"

// Sets up a game in which the cards are dealt and nothing else has happened.
void cards_deal(Game *game, const Deal *deal);

// Gives a seat a new role, for every purpose, and tells him.
void cards_change(Game *game, int seat, Role role, Sink *sink);

// The seat that holds a role that is not TRAIT_COMMON, dead or alive, as a set.
static inline Seats cards_holder(const Game *game, Role role) {
    return seat_or_nobody(game->holder[role]);
}

static inline bool cards_in_deck(const Game *game, Role role) {
    return (game->deck_roles >> role) & 1U;
}

static inline Seats cards_with(const Game *game, Trait trait) {
    return game->with_trait[__builtin_ctz(trait)];
}

static inline Seats cards_wolves(const Game *game) {
    return game->of_class[CLASS_WOLF];
}

static inline Seats cards_living_pack(const Game *game) {
    return game->pack & game->alive;
}

static inline Seats cards_disguised(const Game *game) {
    return cards_with(game, TRAIT_DISGUISED) & ~game->pack;
}

// Those who read "wolf" to the seer, the bear and the gravekeeper.
static inline Seats cards_reading_wolf(const Game *game) {
    return cards_wolves(game) & ~cards_disguised(game);
}

static inline Side cards_reading(const Game *game, int seat) {
    return seats_has(cards_reading_wolf(game), seat) ? SIDE_WOLF : SIDE_GOOD;
}
