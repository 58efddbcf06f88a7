// Roles, decks and house rules as people type them: any case or width, in English or Chinese.
// Each parser's error suggests the nearest word.
#pragma once

#include "base/buffer.h"
#include "rules/setup.h"

bool role_parse(const char *text, Role *role, Error *error);

// "3 werewolf 3 villager seer witch hunter". It replaces the setup's deck, unchecked.
bool deck_parse(const char *text, Setup *setup, Error *error);
void deck_format(Buffer *out, const Setup *setup);

bool rule_parse(const char *key, const char *value, HouseRules *rules, Error *error);
