// gavel review --play-on: a finished game, taken up at the terminal by one person against bots.
#pragma once

#include "cli/call.h"
#include "review/analysis.h"
#include "table/config.h"

Status play_on_here(const Call *call, const PlayedGame *played, const Analysis *analysis, int seat);
