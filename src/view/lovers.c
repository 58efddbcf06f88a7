#include "view/lovers.h"

// Whether somebody else may be a wolf, now or later, who is not in the pack that met on night 1.
static bool pack_may_grow(const View *view) {
    for (Role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        bool is_loner = role_is_wolf(role) && !role_has(role, TRAIT_PACK);
        if (is_loner && view->setup.deck[role] && role != view_own_role(view)) {
            return true;
        }
    }
    return view->setup.deck[ROLE_WILD_CHILD];
}

static bool good_may_be_wolf(const Setup *setup) {
    return setup->deck[ROLE_HIDDEN_WOLF] || setup->deck[ROLE_WILD_CHILD];
}

Side view_lovers_side(const View *view) {
    if (view_own_role(view) == ROLE_NONE || !seats_has(view->lovers, view->viewer)) {
        return SIDE_UNKNOWN;
    }
    int lover = seats_next_up(view->lovers, view->viewer);
    if (seats_has(view->pack, lover)) {
        return SIDE_WOLF;
    }
    bool first_night_is_over = view->day > 1 || !view->night;
    if (view->pack && first_night_is_over && !pack_may_grow(view)) {
        return SIDE_GOOD;
    }
    // After a swap, a check describes another seat than the one named.
    Side seen = view->setup.deck[ROLE_MAGICIAN] ? SIDE_UNKNOWN : (Side)view->side[lover];
    return seen == SIDE_GOOD && good_may_be_wolf(&view->setup) ? SIDE_UNKNOWN : seen;
}
