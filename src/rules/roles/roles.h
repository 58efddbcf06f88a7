// Where the roles reach into the common rules. A role that only has a night step is not here.
#pragma once

#include "rules/cards.h"
#include "rules/win.h"

// pack.c: wolves outside the pack join it once it has died, and new members are introduced.
void pack_at_nightfall(Game *game, Sink *sink);

// Bars the seats that the pack may not name.
void pack_bar_targets(const Game *game, Question *question);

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
Result cupid_goal(const Camps *camps);
void half_blood_regroup(const Game *game, Camps *camps);
Result piper_goal(const Game *game, const Camps *camps);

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
// Whether the dying seat is an idiot whom `idiot_leaves` has exiled, and whose card is shown.
bool idiot_leaves_shown(const Game *game, int seat);

// After the wolf's explosion.
void blood_moon_seal(Game *game, int wolf, Sink *sink);
// Whether the seat, about to be exiled, is reprieved instead.
bool blood_moon_reprieve(Game *game, int seat, Sink *sink);

// The seat, if a cloak would save it from a death by day.
static inline Seats phantom_king_spared(const Game *game, int seat) {
    return seat_or_nobody(seat) & game->marked[MARK_CLOAKED];
}

// Whether a cloak saves the seat from a death by day, which everyone is then told.
bool phantom_king_survives(const Game *game, int seat, Sink *sink);

// The kings who may not self-destruct yet.
static inline Seats phantom_king_restrained(const Game *game) {
    return game->holders[ROLE_PHANTOM_KING] &
           (~game->marked[MARK_SPENT] | game->marked[MARK_CLOAKED]);
}

// Puts the step that today's accusation has earned among tonight's calls.
void police_dog_at_nightfall(Game *game);

// The robot, if he learned this role on an earlier night.
static inline Seats wolf_robot_borrowing(const Game *game, Role role) {
    return game->learned == role && game->learned_night < game->day ? game->with_trait[TRAIT_LEARNS]
                                                                    : 0;
}

// Those whom tonight's dance saves from knives, and the one whom it kills.
Seats dancer_sheltered(const Game *game);
Seats dancer_odd_one_out(const Game *game);

// As an exile vote closes.
void crow_add_vote(Game *game, Sink *sink);

// As far as the table knows.
static inline bool sequence_prince_may_rewind(const Game *game) {
    return cards_in_deck(game, ROLE_SEQUENCE_PRINCE) &&
           !(game->holders[ROLE_SEQUENCE_PRINCE] & game->marked[MARK_SPENT]);
}

static inline Seats vote_banner_banned(const Game *game) {
    return game->night.landed[VERB_BAN];
}

static inline Seats silencer_silenced(const Game *game) {
    return game->night.landed[VERB_SILENCE];
}

// The roles that the thief may take.
RoleSet thief_choices(const Game *game);

void wild_child_after_deaths(Game *game, Seats batch, Sink *sink);
