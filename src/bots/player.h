// The bots that think and talk.
#pragma once

#include "bots/bot.h"
#include "bots/play/style.h"

Bot *player_new(const PlayStyle *style);

// Makes one of them know, and play as, another.
void player_copy(Bot *copy, const Bot *original);

// Each seat's chance of being a wolf, as it now reads the table. NULL if it is a wolf itself.
const float *player_suspicion(Bot *bot);
