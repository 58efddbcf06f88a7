// The help: what to type, the table's jargon, and the roles and rules of the game in hand.
#pragma once

#include "rules/setup.h"
#include "terminal/page.h"

// `setup` is NULL before there is a game.
void guide_add(Page *page, const Setup *setup);
