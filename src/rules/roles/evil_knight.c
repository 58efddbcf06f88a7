// Once a game the evil knight strikes back at the seer who checks him or the witch who poisons him.
#include "rules/night.h"
#include "rules/roles/roles.h"

Seats evil_knight_reflect(Game *game) {
    Seats struck = 0;
    FOR_EACH_SEAT (knight, game->holders[ROLE_EVIL_KNIGHT] & ~game->marked[MARK_HAS_REFLECTED]) {
        Seats lookers = night_actors_on(game, VERB_CHECK, seat_bit(knight));
        Seats foes = lookers ? lookers : night_actors_on(game, VERB_POISON, seat_bit(knight));
        game->marked[MARK_HAS_REFLECTED] |= foes ? seat_bit(knight) : 0;
        struck |= foes;
    }
    return struck;
}
