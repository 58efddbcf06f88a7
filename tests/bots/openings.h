// Deals and first nights for scenes.
#pragma once

// Seats 1 to 3 are the wolves, 4 the seer, 5 the witch, and 6 the role under test.
#define WITH(role) "werewolf werewolf werewolf seer witch " role " villager villager villager"
#define WITH_WOLF(role) role " werewolf werewolf seer witch hunter villager villager villager"
#define NINE WITH("hunter")
#define PEACE "night 1;wolves kill 9;5 heal 9;"
// The seer, whom nobody contests, has found seat 1 and been heard by all.
#define EXPOSED PEACE "4 check 1;day 1;4 claim seer;4 report 1 wolf;"
