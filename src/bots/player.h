// The bots that think and talk.
#pragma once

#include "bots/bot.h"
#include "bots/play/style.h"

Bot *player_new(const PlayStyle *style);
