#include "rules/cards.h"

#include "rules/flow.h"

// Adds the seats to every set that their role puts them in, or takes them out again.
static void toggle_role(Game *game, Seats seats, Role role) {
    const RoleInfo *info = &ROLES[role];
    game->holders[role] ^= seats;
    game->holders[info->passes_for] ^= info->passes_for ? seats : 0;
    game->of_team[info->wins_with] ^= seats;
    game->of_class[house_class(&game->rules, role)] ^= seats;
    game->reading_wolf ^= info->reads_as == SIDE_WOLF ? seats : 0;
    for (TraitSet traits = info->traits; traits; traits &= traits - 1) {
        game->with_trait[__builtin_ctz(traits)] ^= seats;
    }
}

void cards_deal(Game *game, const Deal *deal) {
    *game = (Game){
        .rules = deal->rules,
        .seat_count = deal->seat_count,
        .spare = {deal->spare[0], deal->spare[1]},
        .alive = seats_up_to(deal->seat_count),
    };
    Seats dealt[ROLE_COUNT] = {0};
    RoleSet roles = {0};
    roles_add(&roles, deal->spare[0]);
    roles_add(&roles, deal->spare[1]);
    for (int seat = 1; seat <= deal->seat_count; seat++) {
        game->role[seat] = deal->role[seat];
        dealt[deal->role[seat]] |= seat_bit(seat);
        roles_add(&roles, deal->role[seat]);
    }
    game->deck_roles = roles;
    roles_add(&game->deck_roles, ROLE_NONE);
    FOR_EACH_ROLE_IN (role, roles) {
        toggle_role(game, dealt[role], role);
        roles_add(&game->deck_roles, role_card(role));
        game->deck_shooters += role_has(role, TRAIT_SHOOTS);
    }
    game->pack = game->with_trait[TRAIT_PACK];
}

void cards_change(Game *game, int seat, Role role, Sink *sink) {
    toggle_role(game, seat_bit(seat), game->role[seat]);
    toggle_role(game, seat_bit(seat), role);
    game->role[seat] = (uint8_t)role;
    game->pack |= game->with_trait[TRAIT_PACK];
    TELL(sink, seat_bit(seat), EVENT_NEW_ROLE, .seat = (uint8_t)seat,
         .value = (uint8_t)role_card(role));
}
