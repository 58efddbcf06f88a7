// What a card says, under the house rules and the deck of one game. The texts, and the clauses that
// each rule adds to them, are all in the catalogue: see locale/en/cards.txt.
#pragma once

#include "text/catalog.h"
#include "view/view.h"

// A NULL setup means the default rules. With it, or a setup with no cards, any deck is possible.
// The role need not be in the deck.
void narrate_ability(Buffer *out, Lang lang, Role role, const Setup *setup);
void narrate_tip(Buffer *out, Lang lang, Role role, const Setup *setup);
void narrate_role_goal(Buffer *out, Lang lang, Role role, const Setup *setup);

// The viewer's goal as far as it knows now; nothing for a viewer with no card.
void narrate_goal(Buffer *out, Lang lang, const View *view);
