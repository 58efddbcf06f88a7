// Who holds which card, and what follows from that.
#pragma once

#include "rules/game.h"

// Sets up a game in which the cards are dealt and nothing else has happened.
void cards_deal(Game *game, const Deal *deal);

// Gives a seat a new role, for every purpose, and tells him.
void cards_change(Game *game, int seat, Role role, Sink *sink);

static inline bool cards_in_deck(const Game *game, Role role) {
    return roles_has(game->deck_roles, role);
}

static inline Seats cards_wolves(const Game *game) {
    return game->of_class[CLASS_WOLF];
}

static inline Seats cards_living_pack(const Game *game) {
    return game->pack & game->alive;
}

// Those who read "wolf" to the seer, the bear and the gravekeeper.
static inline Seats cards_reading_wolf(const Game *game) {
    return game->reading_wolf | game->pack;
}

static inline Side cards_reading(const Game *game, int seat) {
    return seats_has(cards_reading_wolf(game), seat) ? SIDE_WOLF : SIDE_GOOD;
}
