// Where the roles reach into the common rules. A role that only has a night step is not here.
#pragma once

#include "rules/cards.h"
#include "rules/win.h"

// pack.c: wolves outside the pack join it once it has died, and new members are introduced.
void pack_at_nightfall(Game *game, Sink *sink);

// explosion.c: a wolf reveals himself and dies, with `taken` unless that is NO_SEAT.
Seats explosion_open_to(const Game *game);
void explosion_play(Game *game, int wolf, int taken, Sink *sink);

// shooters.c: those of a batch, just marked dead, whose shot waits.
Seats shooters_among(const Game *game, Seats batch);

void bear_tamer_at_dawn(const Game *game, Sink *sink);

// Whom each link takes along with a batch.
Seats cupid_followers(const Game *game, Seats batch);
Seats dreamweaver_followers(const Game *game, Seats batch);
Seats wolf_beauty_followers(const Game *game, Seats batch);

// Puts cupid and the lovers with the side that the couple's cards decide.
void cupid_regroup(const Game *game, Camps *camps);
Result cupid_goal(const Game *game, const Camps *camps);

// Those whom one dreamweaver has reached two nights running.
Seats dreamweaver_second_dreams(const Game *game);

// Who dies of the hunt. The `safe` cannot.
Seats demon_hunter_resolve(Game *game, Seats safe);

// Who dies of a knife that strikes `target`.
Seats elder_absorb_knife(Game *game, Seats target);
void elder_after_deaths(Game *game, Seats batch);
// Tells those of `seats` who are cursed and do not know it yet.
void elder_tell_cursed(Game *game, Seats seats, Sink *sink);

// Whom the reflection strikes tonight.
Seats evil_knight_reflect(Game *game);

// Whether the seat, about to be exiled, flips his card instead.
bool idiot_flip(Game *game, int seat, Sink *sink);

static inline Seats silencer_silenced(const Game *game) {
    return game->night.landed[VERB_SILENCE];
}

// The roles that the thief may take.
RoleSet thief_choices(const Game *game);

void wild_child_after_deaths(Game *game, Seats batch, Sink *sink);
