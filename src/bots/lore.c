#include "bots/lore.h"

const Lore LORE[ROLE_COUNT] = {
    [ROLE_SEER] = {.aim = AIM_FIND_WOLF,
                   .candour = CANDOUR_AT_ONCE,
                   .menace = 1.0F,
                   .reports = true},
    [ROLE_WITCH] = {.candour = CANDOUR_WITH_NEWS, .menace = 0.5F, .good_cover = true},
    [ROLE_HUNTER] = {.menace = -0.5F, .good_cover = true},
    [ROLE_GUARD] = {.aim = AIM_PROTECT, .menace = 0.6F, .shields = true, .good_cover = true},
    [ROLE_CUPID] = {.candour = CANDOUR_NEVER, .takes_along = true},
    [ROLE_BEAR_TAMER] = {.candour = CANDOUR_AT_ONCE, .menace = 0.8F},
    [ROLE_KNIGHT] = {.menace = 0.3F},
    [ROLE_WHITE_WOLF_KING] = {.kills_by_day = true},
    [ROLE_WOLF_BEAUTY] = {.takes_along = true},
    [ROLE_GRAVEKEEPER] = {.candour = CANDOUR_WITH_NEWS,
                          .menace = 0.3F,
                          .reports = true,
                          .reads_graves = true,
                          .good_cover = true},
    [ROLE_DREAMWEAVER] = {.menace = 0.6F, .shields = true, .takes_along = true, .good_cover = true},
    [ROLE_MAGICIAN] = {.menace = 0.6F,
                       .shields = true,
                       .good_cover = true,
                       .hides_wolves = 0.08F,
                       .frames_others = 0.04F},
    [ROLE_GARGOYLE] = {.aim = AIM_FIND_GOD},
    [ROLE_WILD_CHILD] = {.candour = CANDOUR_NEVER, .hides_wolves = 0.1F},
    [ROLE_EVIL_KNIGHT] = {.kills_by_night = true},
    [ROLE_ELDER] = {.menace = -0.6F, .cost = 2.0F, .good_cover = true},
    [ROLE_SILENCER] = {.aim = AIM_HAMPER_WOLF, .good_cover = true},
    [ROLE_DEMON_HUNTER] = {.aim = AIM_KILL_WOLF,
                           .menace = 0.6F,
                           .kills_by_night = true,
                           .good_cover = true},
    [ROLE_BLOOD_MOON] = {.kills_by_night = true},
    [ROLE_DETECTIVE] = {.menace = 0.5F},
    [ROLE_POLICE_DOG] = {.aim = AIM_FIND_WOLF,
                         .candour = CANDOUR_WITH_NEWS,
                         .menace = 0.3F,
                         .reports = true,
                         .kills_by_night = true,
                         .good_cover = true},
    [ROLE_PSYCHIC] = {.sees_roles = true,
                      .aim = AIM_FIND_WOLF,
                      .candour = CANDOUR_AT_ONCE,
                      .menace = 1.0F,
                      .reports = true},
    [ROLE_WOLF_ROBOT] = {.aim = AIM_FIND_GOD, .kills_by_night = true, .hides_wolves = 0.2F},
    [ROLE_PURE_WHITE] = {.sees_roles = true,
                         .aim = AIM_FIND_WOLF,
                         .candour = CANDOUR_AT_ONCE,
                         .menace = 1.5F,
                         .reports = true,
                         .kills_by_night = true},
    [ROLE_WOLF_WITCH] = {.kills_by_night = true},
    [ROLE_DANCER] = {.menace = 0.7F, .kills_by_night = true, .good_cover = true},
    [ROLE_CROW] = {.aim = AIM_HAMPER_WOLF, .good_cover = true},
    [ROLE_VOTE_BANNER] = {.aim = AIM_HAMPER_WOLF, .good_cover = true},
    [ROLE_ECLIPSE_QUEEN] = {.hides_wolves = 0.05F, .frames_others = 0.001F},
    [ROLE_HALF_BLOOD] = {.candour = CANDOUR_NEVER},
    [ROLE_CURSED_FOX] = {.kills_by_night = true},
    [ROLE_MIRROR_SEER] = {.hides_wolves = 0.15F, .frames_others = 0.15F},
    [ROLE_POSSESSED] = {.bluffs = 1, .hides_wolves = 0.1F, .frames_others = 0.1F},
    [ROLE_MASON] = {.owns_up = true},
    [ROLE_TANNER] = {.bluffs = 0.25F, .hides_wolves = 0.1F, .frames_others = 0.1F},
    [ROLE_LYCAN] = {.owns_up = true, .frames_others = 0.12F},
};

static void add_role(DeckLore *deck, Role role, int cards) {
    const Lore *lore = &LORE[role];
    deck->wolves += role_is_wolf(role) ? cards : 0;
    deck->gods += role_is_god(role) ? cards : 0;
    deck->villagers += ROLES[role].role_class == CLASS_VILLAGER ? cards : 0;
    deck->has_loner |= role_is_loner(role);
    deck->has_shield |= lore->shields;
    deck->kills_by_day |= lore->kills_by_day;
    deck->only_knife &= !lore->shields && !lore->kills_by_night;
    deck->only_poison &= !lore->takes_along && !lore->kills_by_night;
    deck->wolves_grow |= role_has(role, TRAIT_TURNS_WOLF);
    deck->false_good += lore->hides_wolves;
    deck->false_wolf += lore->frames_others;
    Role card = role_card(role);
    deck->has_mirror |= card != role;
    deck->has_double |= card != role || lore->bluffs > 0;
    roles_add(&deck->cards, card);
    if (deck->leader == ROLE_NONE && LORE[card].candour == CANDOUR_AT_ONCE) {
        deck->leader = card;
    }
}

DeckLore lore_of_deck(const Setup *setup) {
    DeckLore deck = {.cards = setup_roles(setup),
                     .only_knife = !setup->rules.witch_both_potions,
                     .only_poison = setup->deck[ROLE_WITCH]};
    int disguised = 0;
    bool others_link = false;
    const RoleSet dealt = deck.cards;
    FOR_EACH_ROLE_IN (role, dealt) {
        add_role(&deck, role, setup->deck[role]);
        disguised += role_is_wolf(role) && ROLES[role].reads_as == SIDE_GOOD;
        deck.wolves_link |= LORE[role].takes_along && role_is_wolf(role);
        others_link |= LORE[role].takes_along && !role_is_wolf(role);
    }
    if (deck.wolves_grow) {
        roles_add(&deck.cards, role_plain(SIDE_WOLF));
    }
    deck.seer = LORE[deck.leader].reports ? deck.leader : ROLE_SEER;
    deck.wolves_link &= !others_link;
    deck.false_good += (float)disguised / (float)deck.wolves;
    return deck;
}
