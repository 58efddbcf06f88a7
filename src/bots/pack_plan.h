// What the pack has settled for the day, from its talk at night. The latest word stands.
#pragma once

#include "rules/role.h"
#include "rules/talk.h"

typedef struct {
    uint8_t author;            // spoke of it first; NO_SEAT while there is no plan
    uint8_t bluff[SEAT_SLOTS]; // the Role that each is to claim
    Seats bluffing;
    Seats hiding;      // whoever neither bluffs nor hides backs the claimants
    Seats overruled;   // were given their part by somebody other than the author
    Seats volunteered; // chose their own claim
    Seats unanswered;  // have yet to say that they accept their part
    bool vacant;       // its claimant has backed out, and nobody has taken his place
} PackPlan;

// Takes in a line of night talk. `pack` is its living members.
void pack_plan_hear(PackPlan *plan, Seats pack, const Talk *talk);

// Who is to claim the role, or NO_SEAT.
int pack_plan_claimant(const PackPlan *plan, Role role);
