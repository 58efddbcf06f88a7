#include "rules/death.h"

#include "rules/night.h"
#include "rules/roles/roles.h"

#define LINKS (CAUSE_BIT(CAUSE_LOVER) | CAUSE_BIT(CAUSE_CHARM) | CAUSE_BIT(CAUSE_DREAM))

// Whom each link takes along with a batch.
typedef struct {
    Seats lover;
    Seats charmed;
    Seats dreamer;
} Followers;

static Followers followers_of(const Game *game, Seats batch) {
    Seats mortal = game->alive & ~cards_immune(game);
    return (Followers){
        .lover = cupid_followers(game, batch) & game->alive,
        .charmed = wolf_beauty_followers(game, batch) & mortal,
        .dreamer = dreamweaver_followers(game, batch) & mortal,
    };
}

Seats death_add_links(Game *game, Seats batch) {
    if (!(game->marked[MARK_IN_LOVE] | night_landed(game, VERB_CHARM) |
          night_landed(game, VERB_DREAM))) {
        return batch;
    }
    Followers followers;
    Seats before;
    do {
        before = batch;
        followers = followers_of(game, batch);
        batch |= followers.lover | followers.charmed | followers.dreamer;
    } while (batch != before);

    Seats only_linked = 0;
    FOR_EACH_SEAT (seat, batch) {
        only_linked |= (game->causes[seat] & ~LINKS) ? 0 : seat_bit(seat);
    }
    death_cause(game, followers.lover & only_linked, CAUSE_LOVER);
    death_cause(game, followers.charmed & only_linked, CAUSE_CHARM);
    death_cause(game, followers.dreamer & only_linked, CAUSE_DREAM);
    return batch;
}

static void reveal(const Game *game, Seats batch, Sink *sink) {
    FOR_EACH_SEAT (seat, batch) {
        if (game->rules.reveal_on_death == REVEAL_ROLE || idiot_leaves_shown(game, seat)) {
            TELL(sink, EVERYONE, EVENT_DEAD_ROLE, .seat = (uint8_t)seat, .value = game->role[seat]);
        } else if (game->rules.reveal_on_death == REVEAL_SIDE) {
            TELL(sink, EVERYONE, EVENT_DEAD_SIDE, .seat = (uint8_t)seat,
                 .value = (uint8_t)role_side(game->role[seat]));
        }
    }
}

void death_mark(Game *game, Seats batch, Seats speakers, Sink *sink) {
    Chain *chain = &game->chain;
    game->alive &= ~batch;
    game->marked[MARK_CONCEDED] = batch ? 0 : game->marked[MARK_CONCEDED];
    if (sink) {
        reveal(game, batch, sink);
    }
    wild_child_after_deaths(game, batch, sink);
    elder_after_deaths(game, batch);

    chain->words |= speakers;
    chain->suspects |= batch;
    chain->shots = game->alive ? chain->shots | shooters_among(game, batch) : 0;
    // The same pause follows every batch, so that silence tells nothing.
    if (chain->suspects && game->deck_shooters) {
        TELL(sink, EVERYONE, EVENT_STEP, .value = STEP_SHOT, .seats = chain->suspects);
    }
}

void death_tell_followers(Seats followers, Sink *sink) {
    if (followers) {
        TELL(sink, EVERYONE, EVENT_FOLLOWED, .seats = followers);
    }
}

void death_by_day(Game *game, Seats dead, bool earns_words, Sink *sink) {
    Seats batch = death_add_links(game, dead);
    death_tell_followers(batch & ~dead, sink);
    death_mark(game, batch, earns_words ? batch : 0, sink);
}
