// What a mind says of the others: whose side it takes, whom it trusts, suspects and calls for.
#pragma once

#include "bots/play/mind.h"

// Each fills in one line, whose `seat` is already set. False if there is no such line to say.
bool views_next(Mind *mind, Rng *rng, Talk *talk);

// Why it has just changed sides. If the rival has been unmasked, that goes without saying.
bool views_on_conversion(Mind *mind, Rng *rng, Talk *talk);
