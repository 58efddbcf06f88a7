// A wolf's lies: the role that he claims, and the checks that he invents.
#pragma once

#include "bots/play/mind.h"

// Whether he is the one wolf who is to contest the seer.
bool bluff_is_front_man(const Mind *mind);

// The role to claim now, or ROLE_NONE to leave things as they are.
Role bluff_claim(Mind *mind, bool pressed, Rng *rng);

// Whom a false witch says that she healed, or NO_SEAT. The pack knows the true answer.
int bluff_victim(const Mind *mind);

typedef struct {
    int target;
    Side side;
} Report;

// Its target is NO_SEAT once he has reported as many checks as there have been nights.
Report bluff_report(Mind *mind, Rng *rng);
