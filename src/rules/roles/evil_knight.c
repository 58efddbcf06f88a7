// Once a game the evil knight strikes back at all who look at him, or the witch who poisons him.
#include "rules/night.h"
#include "rules/roles/roles.h"

Seats evil_knight_reflect(Game *game) {
    Seats struck = 0;
    FOR_EACH_SEAT (knight, game->holders[ROLE_EVIL_KNIGHT] & ~game->marked[MARK_SPENT]) {
        Seats lookers = night_lookers(game, seat_bit(knight));
        Seats witches = night_actors_on(game, VERB_POISON, seat_bit(knight)) & cards_godly(game);
        Seats foes = lookers ? lookers : witches;
        game->marked[MARK_SPENT] |= foes ? seat_bit(knight) : 0;
        struck |= foes;
    }
    return struck;
}
