// A deck and its house rules in a line each.
#pragma once

#include "rules/setup.h"
#include "text/catalog.h"

// "werewolf ×3, seer, witch, hunter, villager ×3": wolves, gods, then the rest.
void narrate_deck(Buffer *out, Lang lang, const Setup *setup);

// "Tied vote: nobody is exiled".
void narrate_rule(Buffer *out, Lang lang, const HouseRules *rules, const HouseRule *rule);

// How the wolves win, whether there is a sheriff, and each unusual rule that matters to this deck.
void narrate_rules(Buffer *out, Lang lang, const Setup *setup);
