// A wolf's lies: the role that he claims, and the checks that he invents.
#pragma once

#include "bots/play/mind.h"

// Whether he is the one wolf who is to contest the seer. The pack agrees on it without a word.
bool bluff_is_front_man(const Mind *mind);

// The role to claim now, or ROLE_NONE to leave things as they are.
Role bluff_claim(Mind *mind, bool pressed, Rng *rng);

// False if he has reported as many checks as there have been nights.
bool bluff_report(Mind *mind, Rng *rng, int *target, Side *side);
