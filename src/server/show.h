// The sections of a member's stream, and the catalogue, as docs/api.md gives them.
// Each function returns a new reference.
#pragma once

#include "server/reader.h"

// show_room.c: the same for every member, but for show_you.

// `connected` has a bit for each place in the list of members.
json_t *show_room(const Room *room, uint64_t connected, Lang lang);
json_t *show_you(const Room *room, const Member *member, Millis now);
json_t *show_notices(const Room *room, Lang lang);

json_t *show_setup(const Room *room, Lang lang);
json_t *show_clock(const TableStatus *status, Millis now);

// The address of a page about the room's latest game.
json_t *show_game_url(const Room *room, const char *page, Lang lang);

// show_game.c

// All but its `card` and `seats`, and so the same for every viewer but the judge.
json_t *show_game(const Room *room, const Reader *reader);
json_t *show_card(const View *view, Lang lang);
json_t *show_seats(const Room *room, const Reader *reader);

// show_decision.c

// What a packmate proposes, as the reader knows it: a seat, DECLINE, or POINTS_NOWHERE.
enum {
    POINTS_NOWHERE = -1
};
int show_proposal(const Room *room, const Reader *reader, int seat);
json_t *show_form(const TableStatus *status, Lang lang);
json_t *show_decision(const Room *room, const Reader *reader);

// show_catalog.c
json_t *show_catalog(Lang lang);

// The role's ability, tip and goal under this set-up, or with NULL under the usual rules.
json_t *show_role(Role role, const Setup *setup, Lang lang);

// A catalogue sentence as a JSON string.
json_t *show_sentence(Lang lang, const char *key, const Arg *args);

// Words from the middle of a sentence, made fit to stand alone.
json_t *show_label(const char *words);
