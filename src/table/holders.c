#include "table/holders.h"

#include "table/journal.h"

static bool read_place(const char **text, int *place) {
    uint64_t number = 0;
    bool read = entry_number(text, MAX_SEATS, &number);
    *place = (int)number;
    return read;
}

bool holders_read_cards(Deal *named, const char *text) {
    const char *keys[ROLE_COUNT] = {""};
    FOR_EACH_ROLE (role) {
        keys[role] = ROLES[role].key;
    }
    while (*text) {
        int seat = NO_SEAT;
        int role = ROLE_NONE;
        if (!read_place(&text, &seat) || !entry_word(&text, keys, ROLE_COUNT, &role)) {
            return false;
        }
        *(seat ? &named->role[seat] : &named->spare[named->spare[0] != ROLE_NONE]) = (uint8_t)role;
    }
    return true;
}

bool holders_read_swap(const char *text, int *seat, int *other) {
    return read_place(&text, seat) && read_place(&text, other) && *seat && *other;
}

static RoleSet roles_left(const Unplaced *unplaced) {
    RoleSet roles = {0};
    FOR_EACH_ROLE (role) {
        if (unplaced->left[role]) {
            roles_add(&roles, role);
        }
    }
    return roles;
}

static bool take_card(uint8_t left[static ROLE_COUNT], Role role) {
    return role == ROLE_NONE || left[role]-- > 0;
}

bool holders_guess(Deal *deal, const Deal *named, Unplaced *unplaced) {
    Setup setup = deal_setup(deal);
    *unplaced = (Unplaced){.spares = named->spare[0] ? 0 : setup_spare_count(&setup)};
    bool fits = take_card(setup.deck, named->spare[0]) && take_card(setup.deck, named->spare[1]);
    FOR_EACH_SEAT (seat, seats_up_to(deal->seat_count)) {
        fits = fits && take_card(setup.deck, named->role[seat]);
        unplaced->seats |= named->role[seat] ? 0 : seat_bit(seat);
    }
    FOR_EACH_ROLE (role) {
        unplaced->left[role] = setup.deck[role];
    }
    if (!fits || unplaced->spares) {
        return fits; // the spares are asked for first, so any legal deal will do until then
    }
    deal->spare[0] = named->spare[0];
    deal->spare[1] = named->spare[1];
    Role guess = ROLE_NONE;
    FOR_EACH_SEAT (seat, seats_up_to(deal->seat_count)) {
        while (!named->role[seat] && guess < ROLE_COUNT - 1 && !setup.deck[guess]) {
            guess++;
        }
        deal->role[seat] = named->role[seat] ? named->role[seat] : (uint8_t)guess;
        fits = fits && (named->role[seat] || take_card(setup.deck, guess));
    }
    if (bits_count(roles_left(unplaced).bits) == 1) {
        *unplaced = (Unplaced){0}; // there is nothing else that the rest can be
    }
    return fits && deal_check(deal, NULL);
}

static bool wakes(Step step, Role role) {
    return STEPS[step]->by_pack ? role_has(role, TRAIT_PACK) : role_card(role) == step_role(step);
}

CardQuestion holders_question(const Unplaced *unplaced, Step step, Role called) {
    RoleSet left = roles_left(unplaced);
    if (unplaced->spares && step_role(step) != ROLE_NONE) {
        left.bits &= ~((uint64_t)1 << step_role(step)); // whoever takes one is no spare himself
        return (CardQuestion){.count = unplaced->spares, .roles = left};
    }
    Role wanted = roles_has(left, called) ? called : ROLE_NONE;
    FOR_EACH_ROLE_IN (role, called ? (RoleSet){0} : left) {
        // In the pack, each wolf with a name of its own shows itself, and the plain ones are the
        // rest.
        bool comes_first = wanted == ROLE_NONE || role_has(wanted, TRAIT_COMMON);
        wanted = comes_first && wakes(step, role) ? role : wanted;
    }
    return (CardQuestion){unplaced->left[wanted], wanted, .seats = wanted ? unplaced->seats : 0};
}

CardQuestion holders_question_about(const Unplaced *unplaced, EventKind answer, int seat) {
    RoleSet left = roles_left(unplaced);
    bool may_differ = answer == EVENT_ROLE_SEEN;
    FOR_EACH_ROLE_IN (role, left) {
        may_differ |= ROLES[role].reads_as == SIDE_WOLF;
    }
    return may_differ && seats_has(unplaced->seats, seat)
               ? (CardQuestion){.count = 1, .seats = seat_bit(seat), .roles = left}
               : (CardQuestion){0};
}

Role holders_next_silent(const Game *game, Role called) {
    Role role = called;
    for (bool speaks = true; speaks && (role = roles_next(game->deck_roles, role));) {
        speaks = role == role_plain(SIDE_GOOD);
        FOR_EACH_NIGHT_STEP (step) {
            speaks |= steps_has(game_calls(game, 1), step) && wakes(step, role);
        }
    }
    return role;
}
