// What a mind says of itself beside its claim: why its ballot changed, its answer to an accuser,
// and why it does not yet commit itself. None of it is evidence to the other bots.
#pragma once

#include "bots/play/mind.h"

// Each fills in one line, whose `seat` is already set. False if there is no such line to say.
bool remark_on_card(const Mind *mind, Talk *talk);
bool remark_on_withdrawal(const Mind *mind, Talk *talk);
bool remark_on_ballot(const Mind *mind, Talk *talk);
bool remark_to_asker(const Mind *mind, Talk *talk);
bool remark_to_accuser(Mind *mind, Talk *talk);
bool remark_on_badge(const Mind *mind, Talk *talk);
bool remark_to_cleared_rival(const Mind *mind, Talk *talk);

// For a speech that has called for nobody.
bool remark_on_pool(Mind *mind, Seats open, Rng *rng, Talk *talk);
bool remark_on_waiting(Mind *mind, Talk *talk);
