#include "view/lovers.h"

// Whether somebody else may be a wolf, now or later, who is not in the pack that met on night 1.
static bool pack_may_grow(const View *view) {
    FOR_EACH_ROLE (role) {
        bool is_outsider = role_is_wolf(role) && !role_has(role, TRAIT_PACK);
        if (is_outsider && view->setup.deck[role] && role != view_own_role(view)) {
            return true;
        }
    }
    return setup_has_trait(&view->setup, TRAIT_TURNS_WOLF);
}

// Whether somebody in this deck who reads so may be of the other side, now or later.
static bool reading_may_mislead(const Setup *setup, Side reading) {
    FOR_EACH_ROLE (role) {
        bool differs = role_side(role) != reading || role_has(role, TRAIT_TURNS_WOLF);
        bool bends = ROLES[role].passes_for || role_has(role, TRAIT_LEARNS);
        if (setup->deck[role] && (bends || (ROLES[role].reads_as == reading && differs))) {
            return true;
        }
    }
    return false;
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
    Side seen = (Side)view->side[lover];
    bool is_doubtful =
        setup_has_trait(&view->setup, TRAIT_REDIRECTS) || reading_may_mislead(&view->setup, seen);
    return is_doubtful ? SIDE_UNKNOWN : seen;
}
