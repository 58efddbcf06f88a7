// The sections of a member's stream, as docs/api.md gives them. Each function appends
// `"key":value`. Only those that are handed a viewer's View, or `for_judge`, have a secret to
// give away.
#pragma once

#include "room/room.h"

// section_room.c
void section_room(Buffer *out, const Room *room, Lang lang);
void section_setup(Buffer *out, const Room *room, Lang lang);
void section_notices(Buffer *out, const Room *room, Lang lang);
void section_you(Buffer *out, const Room *room, const Member *member, Millis now);

// section_game.c: the fields of `game`, but for `card` and `seats`; and the clock.
void section_game(Buffer *out, const Room *room, Lang lang, bool for_judge);
// The object for one point that play can go back to.
void section_rewind(Buffer *out, const Rewind *point, Lang lang);
void section_clock(Buffer *out, const TableStatus *status, Millis now);

// section_seats.c: those two fields.
void section_card(Buffer *out, const View *view, Lang lang);
void section_seats(Buffer *out, const Room *room, const View *view, Lang lang);

// section_decision.c
void section_decision(Buffer *out, const Room *room, const View *view, Lang lang);
// The object for one option.
void section_option(Buffer *out, Option option, Lang lang);

// section_scene.c: for the one screen, with the secrets of whoever is at it.
void section_scene(Buffer *out, const Room *room, Lang lang);
