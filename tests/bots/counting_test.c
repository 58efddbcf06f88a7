// What the deaths prove about the cards, and what is left on each side (轮次).
#include "bots/openings.h"
#include "bots/scene.h"
#include "support/test.h"

#define WITCHES PEACE "day 1;1 claim witch;5 claim witch;night 2;"
#define TWELVE                                                                                \
    "werewolf werewolf werewolf werewolf seer witch hunter idiot villager villager villager " \
    "villager reveal_on_death=role"

static void of_two_witches_the_one_who_dies_alone_was_poisoned(void **state) {
    (void)state;
    const char *play = WITCHES "5 poison 1;day 2";
    assert_true(scene_chance(NINE, play, 7, 1) > 0.8);
    assert_true(scene_chance(NINE, play, 7, 5) < scene_chance(NINE, play, 7, 8));
}

static void the_witch_was_alive_on_a_night_with_two_deaths(void **state) {
    (void)state;
    const char *play =
        PEACE "day 1;1 claim witch;5 claim witch;7 vote 1;night 2;wolves kill 8;5 poison 2;day 2";
    assert_true(scene_chance(NINE, play, 7, 1) > 0.9);
}

static void whoever_died_beside_a_hunter_who_shoots_was_no_witch(void **state) {
    (void)state;
    const char *play = WITCHES "wolves kill 6;5 poison 1;day 2;6 shoot 9";
    assert_true(scene_chance(NINE, play, 7, 1) > 0.9);
}

static void a_hunter_who_is_exiled_and_does_not_shoot_was_none(void **state) {
    (void)state;
    const char *play = PEACE "day 1;1 claim hunter;6 claim hunter;7 vote 1;night 2;day 2";
    assert_true(scene_chance(NINE, play, 7, 1) > 0.9);
}

static void a_check_that_the_game_disproves_is_a_lie(void **state) {
    (void)state;
    const char *play = PEACE "day 1;1 claim seer;1 report 7 wolf;4 claim seer;6 duel 7";
    assert_true(scene_chance(WITH("knight"), play, 8, 1) > 0.95);
}

static void the_pack_leaves_a_hunter_who_would_shoot_for_last(void **state) {
    (void)state;
    // Two wolves, the hunter, the idiot and two villagers are left.
    const char *play =
        "night 1;wolves kill 5;day 1;9 vote 1;night 2;wolves kill 6;day 2;9 vote 2;night 3;wolves "
        "kill 11;day 3;7 claim hunter;8 claim idiot;9 vote 12;night 4";
    scene_never((Scene){"club", TWELVE, play, 3, VERB_KILL}, "kill 7");
    scene_never((Scene){"expert", TWELVE, play, 3, VERB_KILL}, "kill 7");
}

// Seat 9 is the last villager, and the gods are known.
#define LAST_VILLAGER                                                                            \
    "night 1;wolves kill 7;day 1;4 claim seer;5 claim witch;4 vote 8;night 2;4 check 9;day 2;4 " \
    "report 9 good;9 claim villager;4 vote 1;night 3"

static void the_knife_and_the_guard_both_go_to_the_last_villager(void **state) {
    (void)state;
    const char *deal = WITH("guard") " reveal_on_death=role";
    scene_always((Scene){"club", NINE " reveal_on_death=role", LAST_VILLAGER, 2, VERB_KILL},
                 "kill 9");
    scene_always((Scene){"expert", NINE " reveal_on_death=role", LAST_VILLAGER, 2, VERB_KILL},
                 "kill 9");
    scene_always((Scene){"club", deal, LAST_VILLAGER, 6, VERB_GUARD}, "guard 9");
    scene_always((Scene){"expert", deal, LAST_VILLAGER, 6, VERB_GUARD}, "guard 9");
}

// The hunter is the last god, with two wolves and three villagers.
#define LAST_GOD "night 1;wolves kill 4;day 1;7 vote 1;night 2;wolves kill 5;day 2;"

static void the_last_god_stays_hidden_under_mere_suspicion(void **state) {
    (void)state;
    const char *play = LAST_GOD "7 suspect 6;8 suspect 6;9 suspect 6";
    scene_never((Scene){NULL, NINE " reveal_on_death=role", play, 6, VERB_DONE}, "claim hunter");
}

static void a_pack_that_is_level_with_the_village_votes_as_one(void **state) {
    (void)state;
    const char *play = "night 1;wolves kill 7;day 1;1 vote 5;night 2;wolves kill 8;day 2;4 claim "
                       "seer;4 report 1 wolf;4 urge 1;6 urge 1;9 urge 1";
    scene_never((Scene){NULL, NINE, play, 2, VERB_VOTE}, "vote 1");
}

static void a_blast_and_a_knife_finish_any_three(void **state) {
    (void)state;
    const char *play =
        "night 1;wolves kill 7;day 1;4 vote 3;night 2;wolves kill 4;day 2;1 vote 5;night 3;day 3";
    scene_always((Scene){NULL, WITH_WOLF("white_wolf_king"), play, 1, VERB_DONE}, "1 explode ");
}

static void a_knight_settles_two_claims_after_the_first_day(void **state) {
    (void)state;
    const char *play = PEACE "day 1;1 claim witch;5 claim witch;5 saved 9;night 2;day 2";
    scene_always((Scene){"club", WITH("knight"), play, 6, VERB_DONE}, "6 duel ");
    scene_always((Scene){"expert", WITH("knight"), play, 6, VERB_DONE}, "6 duel ");
}

static void a_save_is_no_shelter_when_nobody_else_is_left(void **state) {
    (void)state;
    const char *play =
        "night 1;wolves kill 1;5 heal 1;4 check 7;day 1;4 claim seer;4 report 7 good;"
        "5 claim witch;5 saved 1;6 claim hunter;4 vote 2;night 2;wolves kill 8;5 poison 3;4 check "
        "9;day 2;4 report 9 good";
    scene_always((Scene){"club", NINE, play, 7, VERB_VOTE}, "7 vote 1;");
    scene_always((Scene){"expert", NINE, play, 7, VERB_VOTE}, "7 vote 1;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(of_two_witches_the_one_who_dies_alone_was_poisoned),
        cmocka_unit_test(the_witch_was_alive_on_a_night_with_two_deaths),
        cmocka_unit_test(whoever_died_beside_a_hunter_who_shoots_was_no_witch),
        cmocka_unit_test(a_hunter_who_is_exiled_and_does_not_shoot_was_none),
        cmocka_unit_test(a_check_that_the_game_disproves_is_a_lie),
        cmocka_unit_test(the_pack_leaves_a_hunter_who_would_shoot_for_last),
        cmocka_unit_test(the_knife_and_the_guard_both_go_to_the_last_villager),
        cmocka_unit_test(the_last_god_stays_hidden_under_mere_suspicion),
        cmocka_unit_test(a_pack_that_is_level_with_the_village_votes_as_one),
        cmocka_unit_test(a_save_is_no_shelter_when_nobody_else_is_left),
        cmocka_unit_test(a_blast_and_a_knife_finish_any_three),
        cmocka_unit_test(a_knight_settles_two_claims_after_the_first_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
