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
    return (game->reading_wolf | game->pack) & ~game->marked[MARK_DISGUISED];
}

// What a check of his role gives.
static inline Role cards_shown(const Game *game, int seat) {
    bool has_learned = game->learned && seats_has(game->with_trait[TRAIT_LEARNS], seat);
    return has_learned ? game->learned : game->role[seat];
}

// Those on whom the curse, the seal and the eclipse act: whoever is dealt a god's card.
static inline Seats cards_godly(const Game *game) {
    return (game->of_class[CLASS_GOD] & ~game->holders[ROLE_CUPID]) | game->holders[ROLE_SEER];
}

// Those whom nothing kills at night but a lover's death.
static inline Seats cards_immune(const Game *game) {
    return game->with_trait[TRAIT_NIGHT_PROOF] | game->marked[MARK_CLOAKED];
}

static inline Side cards_reading(const Game *game, int seat) {
    return seats_has(cards_reading_wolf(game), seat) ? SIDE_WOLF : SIDE_GOOD;
}
