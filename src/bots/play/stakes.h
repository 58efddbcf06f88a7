// What a death would do to the village's chance of winning, by the race.
#pragma once

#include "bots/play/mind.h"

typedef struct {
    const Census *census;
    float as_is;
    // After the death of a wolf, of a god and of a villager.
    float hit;
    float god_lost;
    float villager_lost;
} Stakes;

Stakes stakes_before(Mind *mind, NextBlow next);

// The chance once the seat has died, if he is good. A role that the wolves fear counts for more.
float stakes_if_good(const Mind *mind, const Stakes *stakes, int seat);

// From 0 to 1, how much worse for the village that death is than one on its other side.
float stakes_harm(const Stakes *stakes, int seat);

// What comes off a god's harm if he shoots as he falls: nothing, where his death ends the game.
float stakes_shot_relief(const Mind *mind, const Stakes *stakes, NextBlow next);

// The case for exiling each seat, on the scale of its suspicion: 1 for a sure wolf, 0 for a sure
// villager, and less where a mistake would cost more than that. A wolf who can win by it adds the
// harm instead.
void stakes_guilt(Mind *mind, Seats among, float guilt[static SEAT_SLOTS]);

// For each seat, the chance that his death wins the game for the wolves.
void stakes_fatal(Mind *mind, float fatal[static SEAT_SLOTS]);

// Whether it is the last god, whose death wins the game for more wolves than one exile can take,
// while the village has enough left for that to matter.
bool stakes_hang_on_self(Mind *mind);

// Whether the village can afford no more mistakes.
bool stakes_are_final(Mind *mind);
