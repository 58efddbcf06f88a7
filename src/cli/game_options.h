// A game's options: --board, --players, --deck and --rule. Use them as `.shared = &GAME_OPTIONS`.
#pragma once

#include "cli/call.h"
#include "record/board.h"

extern const OptionGroup GAME_OPTIONS;

// Whether --board, --players or --deck was given.
bool game_options_name_deck(const Call *call);

// The playable board that the options describe. If they name no deck, it is the usual board for
// `default_players`. Tells the user if it fails.
bool game_options_board(const Call *call, int default_players, Board *board);

// Applies each --rule, with no check of any deck. Tells the user if it fails.
bool game_options_rules(const Call *call, HouseRules *rules);

// --seat N|public as a viewer, which is left alone without the option. Tells the user if it fails.
bool game_options_viewer(const Call *call, int *viewer);

// For completion.
const char *game_options_board_word(int index);
const char *game_options_role_word(int index);
const char *game_options_rule_word(int index);

// Each --agent SEAT=COMMAND, by seat. False after saying what is wrong.
bool game_options_agents(const Call *call, const char *agents[static SEAT_SLOTS]);
