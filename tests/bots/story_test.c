// A bot keeps to one story: what it says has grounds, and fits its side, its card and its ballot.
#include "bots/openings.h"
#include "bots/scene.h"
#include "support/test.h"

#define LED PEACE "4 check 7;day 1;4 run;4 claim seer;4 report 7 good;night 2;day 2;"
#define DUEL PEACE "4 check 8;day 1;1 claim seer;1 report 7 wolf;4 claim seer;4 report 8 good;"

static void a_pool_is_no_evidence_and_starts_no_push(void **state) {
    (void)state;
    const char *play = LED "9 remark 2 because pool_two 3;1 remark 2 because pool_two 3";
    scene_never((Scene){NULL, NINE " sheriff=on", play, 8, VERB_DONE}, "8 suspect ");
    scene_never((Scene){NULL, NINE " sheriff=on", play, 8, VERB_DONE}, "8 urge ");
    assert_float_equal(scene_chance(NINE " sheriff=on", play, 8, 2),
                       scene_chance(NINE " sheriff=on", play, 8, 6), 0.001);
}

static void no_pool_holds_the_only_seers_good_check(void **state) {
    (void)state;
    scene_never((Scene){NULL, NINE " sheriff=on", LED, 8, VERB_DONE}, " 7 because pool");
    scene_never((Scene){NULL, NINE " sheriff=on", LED, 8, VERB_DONE}, "pool_three 7");
}

static void nobody_goes_by_a_check_without_taking_its_side(void **state) {
    (void)state;
    scene_never((Scene){NULL, NINE, DUEL, 6, VERB_VOTE}, "vote 7");
}

static void a_seer_leaves_his_checks_with_the_table(void **state) {
    (void)state;
    const char *play = EXPOSED "1 vote 4;2 vote 4;3 vote 4";
    scene_always((Scene){NULL, NINE, play, 4, VERB_DONE}, "4 suspect 1 because my_check");
}

static void a_false_seer_whose_good_check_contests_him_backs_down(void **state) {
    (void)state;
    const char *play = PEACE "4 check 8;day 1;1 run;4 run;lot up;1 claim seer;1 report 4 good;4 "
                             "claim seer;4 report 8 good";
    scene_always((Scene){NULL, NINE " sheriff=on", play, 1, VERB_WITHDRAW}, "1 ");
    scene_never((Scene){NULL, NINE " sheriff=on", play, 1, VERB_WITHDRAW}, "withdraw none");
}

static void a_good_check_from_both_claimants_is_no_reason_to_choose(void **state) {
    (void)state;
    const char *play =
        PEACE "4 check 7;day 1;1 claim seer;1 report 7 good;4 claim seer;4 report 7 good;";
    scene_never((Scene){NULL, NINE, play, 7, VERB_DONE}, "cleared_me");
}

static void a_false_seer_checks_no_uncontested_god(void **state) {
    (void)state;
    const char *play =
        "night 1;1 bluff 1 seer;wolves kill 9;5 heal 9;day 1;5 claim witch;5 saved 9";
    scene_always((Scene){NULL, NINE, play, 1, VERB_DONE}, "1 claim seer");
    scene_never((Scene){NULL, NINE, play, 1, VERB_DONE}, "report 5 wolf");
}

static void a_witch_goes_for_whoever_claims_her_card(void **state) {
    (void)state;
    const char *play = "night 1;wolves kill 1;5 heal 1;day 1;1 claim witch;7 suspect 6;8 suspect 6";
    scene_always((Scene){NULL, NINE, play, 5, VERB_DONE}, "5 urge 1");
    scene_always((Scene){NULL, NINE, play, 5, VERB_VOTE}, "5 vote 1;");
    scene_always((Scene){"club", NINE, play, 5, VERB_POISON}, "5 poison 1;");
    scene_always((Scene){"expert", NINE, play, 5, VERB_POISON}, "5 poison 1;");
}

static void the_player_whom_a_dead_false_seer_framed_is_safe(void **state) {
    (void)state;
    const char *play = DUEL "4 vote 1;5 vote 1;7 vote 1;8 vote 1;2 vote 4;night 2;4 check 9;day 2";
    scene_never((Scene){NULL, NINE, play, 4, VERB_DONE}, "urge 7");
    scene_never((Scene){NULL, NINE, play, 7, VERB_VOTE}, "vote 4");
}

static void a_confession_frees_every_promise(void **state) {
    (void)state;
    const char *play = PEACE "day 1;6 urge 8;1 urge 8 because pack_holds_vote;2 urge 8";
    scene_always((Scene){NULL, NINE, play, 6, VERB_VOTE}, "6 vote 1;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pool_is_no_evidence_and_starts_no_push),
        cmocka_unit_test(no_pool_holds_the_only_seers_good_check),
        cmocka_unit_test(nobody_goes_by_a_check_without_taking_its_side),
        cmocka_unit_test(a_seer_leaves_his_checks_with_the_table),
        cmocka_unit_test(a_false_seer_whose_good_check_contests_him_backs_down),
        cmocka_unit_test(a_good_check_from_both_claimants_is_no_reason_to_choose),
        cmocka_unit_test(a_false_seer_checks_no_uncontested_god),
        cmocka_unit_test(a_witch_goes_for_whoever_claims_her_card),
        cmocka_unit_test(the_player_whom_a_dead_false_seer_framed_is_safe),
        cmocka_unit_test(a_confession_frees_every_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
