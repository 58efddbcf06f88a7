// How a mind answers each verb. Each function returns one of the option's choices, or DECLINE.
#pragma once

#include "bots/play/mind.h"

typedef int (*Chooser)(Mind *mind, Seats targets, Rng *rng);

// The abilities of those who are no wolves, in abilities.c.
Role choose_card(RoleSet roles, Rng *rng);
int choose_guard(Mind *mind, Seats targets, Rng *rng);
int choose_dream(Mind *mind, Seats targets, Rng *rng);
int choose_swap(Mind *mind, Seats targets, Rng *rng);
int choose_swap_partner(Mind *mind, Seats targets, Rng *rng);
int choose_heal(Mind *mind, Seats targets, Rng *rng);
int choose_check(Mind *mind, Seats targets, Rng *rng);
int choose_gaze(Mind *mind, Seats targets, Rng *rng);
int choose_dance(Mind *mind, Seats targets, Rng *rng);
int choose_dance_partner(Mind *mind, Seats targets, Rng *rng);
int choose_reveal(Mind *mind, Seats targets, Rng *rng);
int choose_accusation(Mind *mind, Seats targets, Rng *rng);
int choose_silence(Mind *mind, Seats targets, Rng *rng);
int choose_tune(Mind *mind, Seats targets, Rng *rng);

// The top suspect who is no friend, if suspicion reaches `limit`.
int suspect_above(Mind *mind, Seats targets, float limit, Rng *rng);

// Their weapons, in weapons.c.
int choose_poison(Mind *mind, Seats targets, Rng *rng);
int choose_bite(Mind *mind, Seats targets, Rng *rng);
int choose_hunt(Mind *mind, Seats targets, Rng *rng);
int choose_duel(Mind *mind, Seats targets, Rng *rng);
int choose_shot(Mind *mind, Seats targets, Rng *rng);

// The wolves', in wolves.c.
int choose_prey(Mind *mind, Seats targets, Rng *rng);
int choose_proposal(Mind *mind, Seats targets, Rng *rng);
int choose_knife(Mind *mind, Seats targets, Rng *rng);
int choose_fear(Mind *mind, Seats targets, Rng *rng);
int choose_second_prey(Mind *mind, Seats targets, Rng *rng);
int choose_inspection(Mind *mind, Seats targets, Rng *rng);
int choose_scrying(Mind *mind, Seats targets, Rng *rng);
int choose_eclipse(Mind *mind, Seats targets, Rng *rng);
int choose_cloak(Mind *mind, Seats targets, Rng *rng);
int choose_peek(Mind *mind, Seats targets, Rng *rng);
int choose_mask(Mind *mind, Seats targets, Rng *rng);
int choose_explosion(Mind *mind, Seats targets, Rng *rng);
int choose_blast(Mind *mind, Seats targets, Rng *rng);
bool wolf_has_lost_election(Mind *mind);

// The election, in election.c.
int choose_run(Mind *mind, Seats targets, Rng *rng);
int choose_withdrawal(Mind *mind, Seats targets, Rng *rng);
int choose_sheriff(Mind *mind, Seats targets, Rng *rng);
int choose_heir(Mind *mind, Seats targets, Rng *rng);
int choose_order(Mind *mind, Seats directions, Rng *rng);

// The exile, in ballots.c and bloc.c.
int choose_exile(Mind *mind, Seats targets, Rng *rng);
int choose_rewind(Mind *mind, Seats targets, Rng *rng);

// Whom all of a pack that holds the vote will exile, with no more need of cover. Else NO_SEAT.
int choose_sure_exile(Mind *mind, Seats targets);

// Whom it would call on the table to exile. NO_SEAT if all for whom it could vote are outside
// `nameable`.
int choose_accused(Mind *mind, Seats targets, Seats nameable, Rng *rng);
