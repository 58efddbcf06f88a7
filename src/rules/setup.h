// What a game starts from: the public deck and house rules, and the secret deal.
#pragma once

#include "base/error.h"
#include "base/seats.h"
#include "rules/house.h"
#include "rules/role.h"

enum {
    MIN_SEATS = 4,
    SPARE_CARDS = 2, // a deck with the thief has this many more cards than seats
};

// All that everyone knows before the first night.
typedef struct {
    HouseRules rules;
    uint8_t deck[ROLE_COUNT]; // how many cards of each role
} Setup;

typedef struct {
    HouseRules rules;
    uint8_t seat_count;
    uint8_t role[SEAT_SLOTS];
    uint8_t spare[SPARE_CARDS]; // ROLE_NONE without a thief
} Deal;

static inline int setup_spare_count(const Setup *setup) {
    return setup->deck[ROLE_THIEF] ? SPARE_CARDS : 0;
}

int setup_seat_count(const Setup *setup);

RoleSet setup_roles(const Setup *setup);

bool setup_has_trait(const Setup *setup, Trait trait);

// Whether the house rule can make a difference with this deck.
bool setup_uses_rule(const Setup *setup, const HouseRule *rule);

// Each is false, with the reason, for what cannot be played. `error` may be NULL.
bool setup_check(const Setup *setup, Error *error);
bool deal_check(const Deal *deal, Error *error);

Setup deal_setup(const Deal *deal);
