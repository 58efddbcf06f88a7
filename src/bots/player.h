// The `casual` and `expert` bots.
#pragma once

#include "bots/bot.h"

Bot *casual_bot_new(void);
Bot *expert_bot_new(void);
