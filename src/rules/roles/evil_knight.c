// Once a game the evil knight strikes back at the seer who checks him or the witch who poisons him.
#include "rules/roles/roles.h"

Seats evil_knight_reflect(Game *game) {
    const Seats *landed = game->tonight.landed;
    Seats knight = cards_holder(game, ROLE_EVIL_KNIGHT) & ~game->spent;
    if (!(knight & (landed[VERB_CHECK] | landed[VERB_POISON]))) {
        return 0;
    }
    game->spent |= knight;
    return cards_holder(game, (knight & landed[VERB_CHECK]) ? ROLE_SEER : ROLE_WITCH);
}
