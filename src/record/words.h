// Roles, decks and house rules as people type them: any case or width, in English or Chinese.
// Each parser's error suggests the nearest word.
#pragma once

#include "base/buffer.h"
#include "record/scanner.h"
#include "rules/setup.h"

bool role_parse(const char *text, Role *role, Error *error);

// The Role at the scanner's word, which it stays on.
bool role_scan(const Scanner *scanner, uint8_t *role, Error *error);

// "3 werewolf 3 villager seer witch hunter". It replaces the setup's deck, unchecked.
bool deck_parse(const char *text, Setup *setup, Error *error);
void deck_format(Buffer *out, const Setup *setup);

bool rule_parse(const char *key, const char *value, HouseRules *rules, Error *error);
bool rule_find(const char *key, const HouseRule **rule, Error *error);

// "pk, none, sheriff, lot".
void rule_format_values(Buffer *out, const HouseRule *rule);

// A `rule` line for each, defaults too, so that no later change of a default alters a game.
void rules_format(Buffer *out, const HouseRules *rules);
