// How a pack uses its ballots. Nothing is agreed by day, so each wolf must come to the same seat.
#pragma once

#include "bots/play/mind.h"

// The packmates against whom half the table has declared itself.
Seats bloc_lost_mates(const Mind *mind);

// The others, who may yet be saved. A lone ballot away from a lost one would only give it away.
Seats bloc_savable(const Mind *mind);

// Whether an outsider has called for another, whose exile the pack's ballots would carry.
bool bloc_may_win_today(Mind *mind);

// When one exile can decide the game, the pack votes as one for an outsider, if any has been named.
Seats bloc_narrow(Mind *mind, Seats targets);

// A wolf drops his cover if that may win the game, or the duel of the seers, or costs him nothing.
// Else NO_SEAT.
int bloc_ballot(Mind *mind, Seats targets, Rng *rng);
