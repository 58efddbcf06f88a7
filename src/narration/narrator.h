// Who is being told a game, and how seats and lists are named for them.
// Throughout this folder, functions append to `out` and add no line end.
#pragma once

#include "rules/role.h"
#include "rules/step.h"
#include "text/catalog.h"
#include "view/log.h"

// `Narrator narrator = {.lang = LANG_ZH, .viewer = 3};` is ready to use.
typedef struct {
    Lang lang;
    int viewer;               // a seat, who is "you", or VIEWER_PUBLIC or VIEWER_JUDGE
    const char *const *names; // by seat, borrowed; it or any name may be NULL or empty
    bool brief;               // leave out calls, declines, the floor and whatever is said twice
    uint8_t role[SEAT_SLOTS]; // the cards that narrate_event has told the judge of so far
    Seats orators; // their talk is put as a player would put it, and anybody else's plainly
} Narrator;

// "seat 3" or "Ann (3)", whoever the viewer is.
void narrate_seat(Buffer *out, const Narrator *narrator, int seat);

// Likewise, but "you" for the viewer, and with the seat's role for the judge.
void narrate_player(Buffer *out, const Narrator *narrator, int seat);

// "seats 3, 5 and 7", or with their names; "nobody" for none.
void narrate_seats(Buffer *out, const Narrator *narrator, Seats seats);

// "3, 5 and 7".
void narrate_seat_numbers(Buffer *out, Lang lang, Seats seats);

// What goes before item `index` of a list of `count`: nothing, ", " or " and ".
void narrate_separator(Buffer *out, Lang lang, int index, int count);

// The catalogue's sentence with its first letter in upper case, unless a name starts it.
void narrate_sentence(Buffer *out, const Narrator *narrator, const char *key, const Arg *args);

// A catalogue key put together from parts.
typedef struct {
    char text[96];
} Key;

// "area.name.variant"; `variant` may be NULL.
Key key_of(const char *area, const char *name, const char *variant);

// The same, but less `variant` if the catalogue has no such entry.
Key key_or_general(Lang lang, const char *area, const char *name, const char *variant);

const char *narrate_role_name(Lang lang, Role role);
