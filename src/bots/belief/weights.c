// gavel-fit writes these tables; see docs/bots.md. Each is fitted wholly or partly to games from
// the MaKTO data set (ReneeYe/werewolf_game_reasoning, MIT licence) of Ye, Zhang, Zhang, Kuang, Wei
// and Sun, arXiv 2501.14225.
#include "bots/belief/cues.h"

const float PEOPLES_WEIGHTS[CUE_COUNT] = {
#include "bots/belief/weights/people.inc"
};

const float CLUB_WEIGHTS[CUE_COUNT] = {
#include "bots/belief/weights/club.inc"
};

const float EXPERT_WEIGHTS[CUE_COUNT] = {
#include "bots/belief/weights/expert.inc"
};
