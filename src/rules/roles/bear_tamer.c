// The bear growls at dawn if the tamer sits beside someone who reads as a wolf.
#include "rules/night.h"
#include "rules/roles/roles.h"

static bool growls(const Game *game) {
    Seats ring =
        game->rules.bear_timing == BEAR_AT_DUSK ? game->alive : game->alive & ~game->night_dead;
    Seats neighbours = 0;
    FOR_EACH_SEAT (tamer, game->holders[ROLE_BEAR_TAMER] & night_able(game) & ~game->night_dead) {
        neighbours |= seat_bit(seats_next_up(ring, tamer)) | seat_bit(seats_next_down(ring, tamer));
    }
    return (neighbours & cards_reading_wolf(game)) != 0;
}

void bear_tamer_at_dawn(const Game *game, Sink *sink) {
    if (cards_in_deck(game, ROLE_BEAR_TAMER)) {
        TELL(sink, EVERYONE, EVENT_GROWL, .value = growls(game));
    }
}
