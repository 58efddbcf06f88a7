// Stories that the game disproves, and what the bots make of them.
#include "bots/scene.h"
#include "support/test.h"

// Seats 1 to 4 are the wolves, 5 the seer and 6 the witch.
#define TWELVE                                                                                \
    "werewolf werewolf werewolf werewolf seer witch hunter idiot villager villager villager " \
    "villager"
#define PEACE "night 1;wolves kill 9;6 heal 9;5 check 1;day 1;"
#define EXILE_1 "1 vote 5;5 vote 1;6 vote 1;7 vote 1;9 vote 1;"

static void an_idiot_who_does_not_flip_has_lied(void **state) {
    (void)state;
#define FALSE_IDIOT PEACE "5 claim seer;5 report 1 wolf;1 claim idiot;"
    const char *before = FALSE_IDIOT;
    const char *after = FALSE_IDIOT EXILE_1 "night 2";
    assert_true(scene_chance(TWELVE, after, 6, 1) > 0.95);
    assert_true(scene_chance(TWELVE, after, 6, 5) < scene_chance(TWELVE, before, 6, 5));
    scene_never((Scene){NULL, TWELVE, after, 6, VERB_POISON}, "poison 5;");
}

static void a_claim_to_a_card_that_is_then_shown_is_a_lie(void **state) {
    (void)state;
    const char *play = PEACE "1 claim hunter;night 2;wolves kill 7;day 2;7 shoot 12";
    assert_true(scene_chance(TWELVE, play, 10, 1) > 0.95);
    scene_always((Scene){NULL, TWELVE, play, 10, VERB_DONE}, "urge 1 because claims_shown_role 7;");
}

static void a_shot_disproves_a_claim_to_a_card_that_has_none(void **state) {
    (void)state;
    const char *deal = "wolf_king werewolf werewolf werewolf seer witch hunter guard villager "
                       "villager villager villager";
    const char *play = PEACE "1 claim seer;5 claim seer;" EXILE_1 "1 shoot 12";
    assert_true(scene_chance(deal, play, 10, 1) > 0.95);
    assert_true(scene_chance(deal, play, 10, 5) < 0.3);
}

static void more_checks_than_nights_are_a_lie(void **state) {
    (void)state;
    const char *play = PEACE "1 claim seer;1 report 11 good;1 report 10 good;5 claim seer;"
                             "5 report 12 good";
    assert_true(scene_chance(TWELVE, play, 10, 1) > 0.9);
    scene_always((Scene){NULL, TWELVE, play, 10, VERB_DONE}, "urge 1 because lie_checks;");
    // A second night allows a second check.
    play = PEACE "5 claim seer;5 report 1 wolf;night 2;day 2;5 report 10 good";
    assert_true(scene_chance(TWELVE, play, 10, 5) < 0.5);
}

static void a_result_may_be_corrected_only_in_the_same_speech(void **state) {
    (void)state;
#define REPORTED PEACE "1 claim seer;1 report 11 good;"
    scene_always((Scene){NULL, TWELVE, REPORTED "2 trust 1;1 report 11 wolf", 10, VERB_DONE},
                 "1 because lie_revised;");
    scene_never((Scene){NULL, TWELVE, REPORTED "1 report 11 wolf", 10, VERB_DONE}, "lie_");
}

static void a_save_needs_a_peaceful_night(void **state) {
    (void)state;
    scene_always((Scene){NULL, TWELVE, "night 1;wolves kill 9;day 1;1 saved 12", 10, VERB_DONE},
                 "1 because lie_heal;");
    scene_never((Scene){NULL, TWELVE, PEACE "1 saved 12", 10, VERB_DONE}, "lie_");
}

static void the_order_of_two_claims_counts_for_nothing(void **state) {
    (void)state;
#define FALSE_SEER "1 claim seer;1 report 11 good;"
#define TRUE_SEER "5 claim seer;5 report 12 good;"
    const char *first = PEACE FALSE_SEER "7 side 1;8 trust 1;" TRUE_SEER "5 suspect 1";
    const char *second = PEACE TRUE_SEER "7 side 5;8 trust 5;" FALSE_SEER "1 suspect 5";
    assert_float_equal(scene_chance(TWELVE, first, 10, 1), scene_chance(TWELVE, second, 10, 5),
                       0.001);
    assert_float_equal(scene_chance(TWELVE, first, 10, 1), scene_chance(TWELVE, first, 10, 5),
                       0.05);
}

static void to_leave_the_election_is_to_give_up_the_claim(void **state) {
    (void)state;
    const char *play = PEACE "1 run;5 run;9 run;lot up;" FALSE_SEER TRUE_SEER "1 withdraw";
    scene_always((Scene){NULL, TWELVE " sheriff=on", play, 11, VERB_ELECT}, "elect 5;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idiot_who_does_not_flip_has_lied),
        cmocka_unit_test(a_claim_to_a_card_that_is_then_shown_is_a_lie),
        cmocka_unit_test(a_shot_disproves_a_claim_to_a_card_that_has_none),
        cmocka_unit_test(more_checks_than_nights_are_a_lie),
        cmocka_unit_test(a_result_may_be_corrected_only_in_the_same_speech),
        cmocka_unit_test(a_save_needs_a_peaceful_night),
        cmocka_unit_test(the_order_of_two_claims_counts_for_nothing),
        cmocka_unit_test(to_leave_the_election_is_to_give_up_the_claim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
