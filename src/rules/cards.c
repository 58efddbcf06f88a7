#include "rules/cards.h"

#include "rules/flow.h"

static void give_role(Game *game, Seats seats, Role role) {
    game->holder[role] = (uint8_t)seats_first(seats);
    game->of_class[ROLES[role].role_class] |= seats;
    for (unsigned traits = ROLES[role].traits; traits; traits &= traits - 1) {
        game->with_trait[__builtin_ctz(traits)] |= seats;
    }
    game->pack |= role_has(role, TRAIT_PACK) ? seats : 0;
}

void cards_deal(Game *game, const Deal *deal) {
    *game = (Game){
        .rules = deal->rules,
        .seat_count = deal->seat_count,
        .spare = {deal->spare[0], deal->spare[1]},
        .alive = seats_up_to(deal->seat_count),
    };
    Seats holders[ROLE_COUNT] = {0};
    uint32_t roles = 1U << deal->spare[0] | 1U << deal->spare[1];
    for (int seat = 1; seat <= deal->seat_count; seat++) {
        game->role[seat] = deal->role[seat];
        holders[deal->role[seat]] |= seat_bit(seat);
        roles |= 1U << deal->role[seat];
    }
    game->deck_roles = roles | 1U << ROLE_NONE;
    for (roles &= ~(1U << ROLE_NONE); roles; roles &= roles - 1) {
        Role role = (Role)__builtin_ctz(roles);
        give_role(game, holders[role], role);
        game->deck_shooters += role_has(role, TRAIT_SHOOTS);
    }
}

void cards_change(Game *game, int seat, Role role, Sink *sink) {
    Role old = game->role[seat];
    game->holder[old] = NO_SEAT;
    game->of_class[ROLES[old].role_class] &= ~seat_bit(seat);
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        game->with_trait[trait] &= ~seat_bit(seat);
    }
    game->role[seat] = (uint8_t)role;
    give_role(game, seat_bit(seat), role);
    TELL(sink, seat_bit(seat), EVENT_NEW_ROLE, .seat = (uint8_t)seat, .value = (uint8_t)role);
}
