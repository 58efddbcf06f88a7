// The race between exile and knife, against counts that a player would make.
#include "bots/belief/race.h"
#include "support/test.h"

static float chance(int win_rule, Sides sides, NextBlow next) {
    static RaceOdds race;
    race_prepare(&race, &(DeckLore){.wolves = 4, .gods = 4, .villagers = 4}, win_rule);
    return race_chance(&race, sides, next);
}

static void it_ends_where_the_rules_do(void **state) {
    (void)state;
    assert_true(chance(WIN_SIDE, (Sides){0, 1, 1}, NEXT_KNIFE) == 1);
    assert_true(chance(WIN_SIDE, (Sides){1, 0, 4}, NEXT_EXILE) == 0);
    assert_true(chance(WIN_CITY, (Sides){1, 0, 4}, NEXT_EXILE) > 0.5);
    assert_true(chance(WIN_PARITY, (Sides){2, 1, 1}, NEXT_EXILE) == 0);
}

static void the_last_three_turn_on_who_strikes_next(void **state) {
    (void)state;
    assert_true(chance(WIN_SIDE, (Sides){1, 1, 1}, NEXT_KNIFE) < 0.05);
    // The wolf is three times as likely to be exiled as each of the two others.
    assert_float_equal(chance(WIN_SIDE, (Sides){1, 1, 1}, NEXT_EXILE), 0.6F, 1e-6);
}

static void the_scarcer_side_is_the_dearer(void **state) {
    (void)state;
    assert_true(chance(WIN_SIDE, (Sides){2, 1, 4}, NEXT_EXILE) <
                chance(WIN_SIDE, (Sides){2, 2, 3}, NEXT_EXILE));
    assert_true(chance(WIN_SIDE, (Sides){2, 4, 1}, NEXT_EXILE) <
                chance(WIN_SIDE, (Sides){2, 3, 2}, NEXT_EXILE));
}

static void an_uncertain_count_lies_between_the_certain_ones(void **state) {
    (void)state;
    float two = chance(WIN_SIDE, (Sides){2, 3, 3}, NEXT_EXILE);
    float three = chance(WIN_SIDE, (Sides){3, 3, 3}, NEXT_EXILE);
    assert_true(three < two);
    assert_float_equal(chance(WIN_SIDE, (Sides){2.25F, 3, 3}, NEXT_EXILE),
                       0.75F * two + 0.25F * three, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_ends_where_the_rules_do),
        cmocka_unit_test(the_last_three_turn_on_who_strikes_next),
        cmocka_unit_test(the_scarcer_side_is_the_dearer),
        cmocka_unit_test(an_uncertain_count_lies_between_the_certain_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
