// A wolf's self-destruct (自爆).
#include "rules/chain.h"
#include "rules/dawn.h"
#include "rules/death.h"
#include "rules/election.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"

Seats explosion_open_to(const Game *game) {
    bool may_cut_in = (step_is_speech(game->step) && game->step != STEP_LAST_WORDS) ||
                      game->step == STEP_LAST_CALL;
    if (!may_cut_in || !game->rules.explode || game->marked[MARK_ACCUSER]) {
        return 0;
    }
    Seats nightmare = game->rules.nightmare_explode ? 0 : game->holders[ROLE_NIGHTMARE];
    return game->with_trait[TRAIT_EXPLODES] & ~nightmare & ~phantom_king_restrained(game);
}

// The night's dead are announced at once, and die in one batch with the explosion's.
static void explode_in_election(Game *game, Seats dead, bool earns_words, Sink *sink) {
    Seats pending = game->night_dead;
    Seats batch = death_add_links(game, dead | pending);
    Seats speakers = chain_words_by_night(game) ? pending : 0;
    speakers |= earns_words ? dead | (batch & ~pending) : 0;

    game->chain.holds_night_dead = true;
    dawn_announce(game, sink);
    death_tell_followers(batch & ~dead & ~pending, sink);
    death_mark(game, batch, speakers, sink);
}

void explosion_play(Game *game, int wolf, int taken, Sink *sink) {
    Seats spared = phantom_king_spared(game, taken);
    Seats dead = death_cause(game, seat_bit(wolf), CAUSE_EXPLOSION) |
                 death_cause(game, seat_or_nobody(taken) & ~spared, CAUSE_TAKEN);
    bool earns_words = taken == NO_SEAT && game->rules.explode_words && chain_words_by_day(game);
    TELL(sink, EVERYONE, EVENT_EXPLODED, .seat = (uint8_t)wolf, .target = (uint8_t)taken,
         .seats = spared);
    phantom_king_survives(game, taken, sink);
    blood_moon_seal(game, wolf, sink);
    chain_begin(game, wolf, STEP_NIGHTFALL);
    if (STEPS[game->step]->election) {
        election_interrupt(game, wolf, taken != NO_SEAT, sink);
        explode_in_election(game, dead, earns_words, sink);
    } else {
        death_by_day(game, dead, earns_words, sink);
    }
    flow_enter(game, chain_next(game, sink), sink);
}

static void play(Game *game, Move move, Sink *sink) {
    explosion_play(game, move.seat, NO_SEAT, sink);
}

const Interruption EXPLOSION_CUT_IN = {VERB_EXPLODE, explosion_open_to, play, ONLY_YES};
