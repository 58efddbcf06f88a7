// A deck under each change of one house rule.
#pragma once

#include "rules/setup.h"

enum {
    MAX_RULE_CHANGES = HOUSE_RULE_COUNT * (HOUSE_MAX_VALUES - 1)
};

// Every playable change to a rule that matters to the deck, and how many those are.
size_t rule_changes_list(const Setup *setup, Setup changes[static MAX_RULE_CHANGES]);

// The rule in which one of those differs from the setup.
const HouseRule *rule_changes_which(const Setup *setup, const Setup *change);
