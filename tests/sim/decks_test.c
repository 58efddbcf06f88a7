#include "support/test.h"

#include "base/memory.h"
#include "record/words.h"
#include "sim/decks.h"

#include <stdlib.h>

static Setup *list(const DeckChoice *choice, uint64_t seed, size_t *count, bool *sampled) {
    Setup *decks = memory_new(MAX_DECKS, sizeof *decks);
    *count = decks_list(choice, seed, decks, sampled);
    for (size_t i = 0; i < *count; i++) {
        assert_int_equal(setup_seat_count(&decks[i]), choice->players);
        assert_true(setup_check(&decks[i], NULL));
        for (size_t j = 0; j < i; j++) {
            assert_memory_not_equal(&decks[i], &decks[j], sizeof *decks);
        }
    }
    return decks;
}

static RoleSet roles_of(const char *cards) {
    Setup setup = {0};
    assert_true(deck_parse(cards, &setup, &(Error){0}));
    return setup_roles(&setup);
}

static DeckChoice choice_of(int players, const char *optional) {
    return (DeckChoice){.core.rules = house_defaults(),
                        .players = players,
                        .optional = roles_of(optional),
                        .expected = roles_of("seer")};
}

// What the decks of a choice have between them.
typedef struct {
    size_t decks;
    int fewest_wolves;
    int most_wolves;
    int fewest_villagers;
    int most_villagers;
    size_t holding[ROLE_COUNT];
    bool sampled;
} Survey;

static Survey survey(const DeckChoice *choice) {
    Survey found = {.fewest_wolves = MAX_SEATS, .fewest_villagers = MAX_SEATS};
    Setup *decks = list(choice, 1, &found.decks, &found.sampled);
    for (size_t i = 0; i < found.decks; i++) {
        int wolves = 0;
        FOR_EACH_ROLE (role) {
            wolves += role_is_wolf(role) * decks[i].deck[role];
            found.holding[role] += decks[i].deck[role] > 0;
        }
        int villagers = decks[i].deck[ROLE_VILLAGER];
        found.fewest_villagers =
            villagers < found.fewest_villagers ? villagers : found.fewest_villagers;
        found.most_villagers = villagers > found.most_villagers ? villagers : found.most_villagers;
        found.fewest_wolves = wolves < found.fewest_wolves ? wolves : found.fewest_wolves;
        found.most_wolves = wolves > found.most_wolves ? wolves : found.most_wolves;
    }
    free(decks);
    assert_int_equal(decks_check(choice, &(Error){0}), found.decks > 0);
    return found;
}

static void every_playable_deck_is_listed_once(void **state) {
    (void)state;
    DeckChoice choice = choice_of(9, "seer witch werewolf");
    choice.core.rules.win_rule = WIN_CITY;
    Survey found = survey(&choice);
    assert_int_equal(found.decks, 2 * 2); // with the witch or without, and 2 or 3 wolves
    assert_false(found.sampled);

    roles_add(&choice.optional, ROLE_WOLF_KING); // in a werewolf's place, or not
    assert_int_equal(survey(&choice).decks, 2 * 2 * 2);
}

static void any_table_gets_a_seer_and_a_fifth_to_two_fifths_wolves(void **state) {
    (void)state;
    for (int players = MIN_SEATS; players <= MAX_SEATS; players++) {
        DeckChoice choice = choice_of(players, "seer witch hunter wolf_king");
        choice.core.rules.win_rule = WIN_CITY;
        Survey found = survey(&choice);
        assert_true(found.decks > 0);
        assert_int_equal(found.holding[ROLE_SEER], found.decks);
        assert_in_range(5 * found.fewest_wolves, players, players + 4);
        assert_in_range(5 * found.most_wolves, 2 * players - 4, 2 * players);
    }
}

static void what_a_host_fixes_is_in_every_deck(void **state) {
    (void)state;
    DeckChoice choice = choice_of(10, "seer witch hunter wolf_king");
    choice.core.deck[ROLE_KNIGHT] = 1;
    choice.core.deck[ROLE_HUNTER] = 1;
    choice.wolves = 1;
    choice.core.rules.win_rule = WIN_CITY;
    Survey found = survey(&choice);
    assert_int_equal(found.decks, 2 * 2); // the witch or not, and either kind of wolf
    assert_int_equal(found.holding[ROLE_KNIGHT], found.decks);
    assert_int_equal(found.holding[ROLE_HUNTER], found.decks);
    assert_int_equal(found.most_wolves, 1);
}

static void a_hosts_cards_outrank_the_usual_share_and_the_seer(void **state) {
    (void)state;
    DeckChoice choice = choice_of(7, "seer guard");
    assert_true(deck_parse("2 werewolf wolf_king witch hunter 2 villager", &choice.core, NULL));
    Survey found = survey(&choice);
    assert_int_equal(found.decks, 1);
    assert_int_equal(found.fewest_wolves, 3);
    assert_int_equal(found.holding[ROLE_SEER], 0);
}

static void no_side_is_tiny_where_killing_one_wins(void **state) {
    (void)state;
    DeckChoice choice = choice_of(9, "seer witch hunter guard idiot");
    choice.core.rules.win_rule = WIN_SIDE;
    Survey found = survey(&choice);
    assert_int_equal(found.decks, (4 + 6 + 4) + (6 + 4)); // 3 wolves and 2 to 4 gods; 2 and 3 or 4
    assert_int_equal(found.fewest_villagers, 2);
    assert_int_equal(found.most_villagers, 4);

    choice.players = 5; // two wolves, and one of either side
    assert_int_equal(survey(&choice).fewest_villagers, 1);

    choice.players = 9;
    choice.core.rules.win_rule = WIN_CITY;
    assert_int_equal(survey(&choice).decks, 2 * 16);
}

static void sides_are_only_as_lopsided_as_a_host_makes_them(void **state) {
    (void)state;
    DeckChoice choice = choice_of(9, "seer");
    choice.core.rules.win_rule = WIN_SIDE;
    assert_int_equal(survey(&choice).decks, 2); // he has one god
    assert_true(deck_parse("witch hunter guard idiot", &choice.core, NULL));
    Survey found = survey(&choice);
    assert_int_equal(found.holding[ROLE_SEER], found.decks);
    assert_int_equal(found.fewest_villagers, 2);
    choice.wolves = 3;
    assert_int_equal(survey(&choice).most_villagers, 1);
}

static void too_many_decks_are_sampled_across_all_roles(void **state) {
    (void)state;
    DeckChoice choice = {
        .core.rules = house_defaults(), .players = 18, .optional = {~0ULL >> (64 - ROLE_COUNT)}};
    Survey found = survey(&choice);
    assert_true(found.sampled);
    assert_int_equal(found.decks, MAX_DECKS);
    for (int role = ROLE_SEER; role < ROLE_COUNT; role++) {
        // A third of the cards fit, and some are refused beside several others.
        if (!role_has(role, TRAIT_COMMON)) {
            assert_in_range(found.holding[role], MAX_DECKS / 25, MAX_DECKS / 2);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_playable_deck_is_listed_once),
        cmocka_unit_test(any_table_gets_a_seer_and_a_fifth_to_two_fifths_wolves),
        cmocka_unit_test(what_a_host_fixes_is_in_every_deck),
        cmocka_unit_test(a_hosts_cards_outrank_the_usual_share_and_the_seer),
        cmocka_unit_test(no_side_is_tiny_where_killing_one_wins),
        cmocka_unit_test(sides_are_only_as_lopsided_as_a_host_makes_them),
        cmocka_unit_test(too_many_decks_are_sampled_across_all_roles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
