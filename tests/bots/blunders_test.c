// Plays that a club would laugh at, and that no bot that thinks may make.
#include "bots/openings.h"
#include "bots/scene.h"
#include "support/test.h"

static void nobody_calls_for_one_whom_the_witch_has_saved(void **state) {
    (void)state;
#define DOUBTED "4 check 8;day 1;4 claim seer;4 report 8 good;9 urge 8;6 urge 9;8 urge 9;4 urge 9;"
    scene_never((Scene){NULL, NINE, PEACE DOUBTED, 5, VERB_DONE}, "urge 9");
    scene_never((Scene){NULL, NINE, PEACE DOUBTED, 5, VERB_VOTE}, "vote 9");
    scene_never((Scene){NULL, NINE, PEACE DOUBTED "5 claim witch;5 saved 9", 7, VERB_VOTE},
                "vote 9");
}

static void a_pack_does_not_vote_away_from_a_plain_check(void **state) {
    (void)state;
    scene_always((Scene){NULL, NINE, EXPOSED "4 urge 1;7 urge 8", 2, VERB_VOTE}, "2 vote 1;");
}

static void a_pack_takes_the_exile_that_wins(void **state) {
    (void)state;
    // Seat 9 is the last villager, and the pack holds the vote.
    const char *deal = "werewolf werewolf werewolf seer witch werewolf villager villager villager "
                       "reveal_on_death=role";
    const char *play = "night 1;wolves kill 7;day 1;1 vote 8;night 2;day 2;4 claim seer;5 claim "
                       "witch;9 claim villager";
    scene_always((Scene){NULL, deal, play, 1, VERB_VOTE}, "1 vote 9;");
    // And where it must borrow a vote, it takes that exile before an easier one.
    play = "night 1;wolves kill 7;day 1;1 vote 8;night 2;day 2;5 claim witch;6 claim hunter;"
           "9 claim villager;6 urge 9;5 urge 4;9 urge 4;4 urge 5";
    scene_always((Scene){"club", NINE " reveal_on_death=role", play, 1, VERB_VOTE}, "vote 9;");
    scene_always((Scene){"expert", NINE " reveal_on_death=role", play, 1, VERB_VOTE}, "vote 9;");
}

static void a_wolf_starts_no_push_on_a_packmate(void **state) {
    (void)state;
    const char *play = PEACE "4 check 7;day 1;4 claim seer;4 report 7 good;night 2;day 2";
    for (int wolf = 2; wolf <= 3; wolf++) {
        scene_never((Scene){NULL, NINE, play, wolf, VERB_DONE}, "urge 1");
    }
}

static void nobody_changes_sides_twice_in_a_day(void **state) {
    (void)state;
    const char *play = PEACE "day 1;1 claim seer;1 report 9 good;4 claim seer;4 report 8 good;"
                             "2 side 1;2 side 4 because changed_mind;2 urge 1;3 urge 4;5 urge 4;"
                             "6 urge 4;7 urge 4;8 urge 1";
    scene_always((Scene){NULL, NINE, play, 2, VERB_VOTE}, "2 vote 1;");
}

static void no_wolf_explodes_while_the_pack_holds_the_badge(void **state) {
    (void)state;
    const char *play = PEACE "4 check 1;day 1;2 run;2 claim seer;2 report 7 good;night 2;day 2;"
                             "4 claim seer;4 report 1 wolf";
    scene_never((Scene){NULL, WITH_WOLF("white_wolf_king") " sheriff=on", play, 1, VERB_DONE},
                "explode");
    scene_never((Scene){NULL, NINE " sheriff=on", play, 1, VERB_DONE}, "explode");
}

static void to_be_given_the_floor_is_no_cause_for_a_blast(void **state) {
    (void)state;
    const char *play = PEACE "4 check 7;day 1;1 run;4 run;lot down;4 claim seer;4 report 7 good";
    scene_never((Scene){NULL, WITH_WOLF("white_wolf_king") " sheriff=on", play, 1, VERB_DONE},
                "explode");
}

static void a_witch_who_is_out_tells_of_her_poison(void **state) {
    (void)state;
    const char *play = EXPOSED "5 claim witch;5 saved 9;night 2;5 poison 1;day 2";
    scene_always((Scene){NULL, NINE, play, 5, VERB_DONE},
                 "5 remark 1 because victim_killed_by_poison;");
}

static void the_hunter_shoots_whom_he_accused(void **state) {
    (void)state;
    const char *play = PEACE "4 check 9;day 1;4 claim seer;4 report 9 good;5 claim witch;"
                             "2 vote 9;6 vote 1;4 vote 8;5 vote 8;night 2;wolves kill 6;day 2";
    scene_always((Scene){"club", NINE, play, 6, VERB_SHOOT}, "6 shoot 1;");
    scene_always((Scene){"expert", NINE, play, 6, VERB_SHOOT}, "6 shoot 1;");
}

static void nobody_is_blamed_for_a_doubt_that_the_speaker_shared(void **state) {
    (void)state;
    const char *play = PEACE "4 check 8;day 1;7 suspect 8;1 suspect 8;2 suspect 8;4 claim seer;"
                             "4 report 8 good;7 trust 8;night 2;day 2";
    scene_never((Scene){NULL, NINE, play, 7, VERB_DONE}, "because attacked 8");
    scene_never((Scene){NULL, NINE, play, 7, VERB_DONE}, "elimination");
}

static void the_guard_hides_from_the_white_wolf_king(void **state) {
    (void)state;
    const char *deal = "white_wolf_king werewolf werewolf seer witch guard villager villager "
                       "villager reveal_on_death=role";
    const char *play = "night 1;wolves kill 7;day 1;1 vote 5;night 2;day 2";
    scene_never((Scene){NULL, deal, play, 6, VERB_DONE}, "claim guard");
}

static void a_call_does_not_outlast_a_proof(void **state) {
    (void)state;
    const char *play = PEACE "day 1;1 urge 8;2 urge 8;3 urge 8;7 urge 8;9 urge 8;6 duel 8";
    scene_never((Scene){NULL, WITH("knight"), play, 7, VERB_VOTE}, "vote 8;");
}

static void an_unmasked_wolfs_check_speaks_for_its_victim(void **state) {
    (void)state;
    const char *play = PEACE "day 1;1 claim seer;1 report 7 wolf;1 explode;night 2;day 2";
    assert_true(scene_chance(NINE, play, 8, 7) < scene_chance(NINE, play, 8, 9) / 2);
}

static void the_table_follows_its_only_seer(void **state) {
    (void)state;
    const char *play =
        PEACE "4 check 9;day 1;7 urge 2;8 urge 3;4 claim seer;4 report 9 good;4 urge 1";
    scene_always((Scene){NULL, NINE, play, 6, VERB_VOTE}, "6 vote 1;");
}

static void who_has_no_grounds_gives_a_pool_and_accuses_nobody(void **state) {
    (void)state;
    const char *play = PEACE "4 check 7;day 1;4 run;4 claim seer;4 report 7 good;night 2;day 2";
    scene_always((Scene){NULL, NINE " sheriff=on", play, 8, VERB_DONE}, " because pool_");
    scene_never((Scene){NULL, NINE " sheriff=on", play, 8, VERB_DONE}, "8 suspect ");
    scene_never((Scene){NULL, NINE " sheriff=on", play, 8, VERB_DONE}, "8 urge ");
}

static void a_pack_that_lies_low_still_runs_for_sheriff(void **state) {
    (void)state;
    const char *play = "night 1;1 hide 1;1 hide 2;1 hide 3;day 1";
    scene_always((Scene){NULL, NINE " sheriff=on", play, 1, VERB_RUN}, "1 run;");
}

static void a_god_whom_most_suspect_comes_out(void **state) {
    (void)state;
    const char *play = PEACE
        "4 check 7;day 1;lot 6;4 claim seer;4 report 7 good;7 suspect 6;8 suspect 6;9 suspect 6";
    scene_always((Scene){NULL, NINE, play, 6, VERB_DONE}, "6 claim hunter;");
}

static void no_weapon_is_turned_on_the_seer_whom_it_last_backed(void **state) {
    (void)state;
    const char *play = PEACE "day 1;1 claim seer;1 report 9 good;4 claim seer;4 report 8 good;"
                             "5 side 1;night 2;wolves kill 4;day 2;night 3";
    scene_never((Scene){NULL, NINE, play, 5, VERB_POISON}, "poison 1;");
}

static void a_save_does_not_stand_against_a_check(void **state) {
    (void)state;
    const char *play =
        "night 1;wolves kill 1;5 heal 1;4 check 1;day 1;4 claim seer;4 report 1 wolf;"
        "4 urge 1;6 urge 1;8 urge 1;9 urge 1;1 urge 4;2 urge 5;3 urge 5;7 urge 5";
    scene_always((Scene){NULL, NINE, play, 5, VERB_DONE}, "5 urge 1");
}

static void a_seer_who_is_blasted_unheard_keeps_to_his_badge_plan(void **state) {
    (void)state;
    const char *play = PEACE "4 check 7;day 1;4 run;4 claim seer;4 report 7 good;4 plan 8;night 2;"
                             "4 check 8;day 2;1 explode 4";
    scene_always((Scene){NULL, WITH_WOLF("white_wolf_king") " sheriff=on", play, 4, VERB_BADGE},
                 "4 badge 8;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_calls_for_one_whom_the_witch_has_saved),
        cmocka_unit_test(a_pack_does_not_vote_away_from_a_plain_check),
        cmocka_unit_test(a_pack_takes_the_exile_that_wins),
        cmocka_unit_test(a_wolf_starts_no_push_on_a_packmate),
        cmocka_unit_test(nobody_changes_sides_twice_in_a_day),
        cmocka_unit_test(no_wolf_explodes_while_the_pack_holds_the_badge),
        cmocka_unit_test(to_be_given_the_floor_is_no_cause_for_a_blast),
        cmocka_unit_test(a_witch_who_is_out_tells_of_her_poison),
        cmocka_unit_test(the_hunter_shoots_whom_he_accused),
        cmocka_unit_test(nobody_is_blamed_for_a_doubt_that_the_speaker_shared),
        cmocka_unit_test(the_guard_hides_from_the_white_wolf_king),
        cmocka_unit_test(a_call_does_not_outlast_a_proof),
        cmocka_unit_test(an_unmasked_wolfs_check_speaks_for_its_victim),
        cmocka_unit_test(the_table_follows_its_only_seer),
        cmocka_unit_test(who_has_no_grounds_gives_a_pool_and_accuses_nobody),
        cmocka_unit_test(a_pack_that_lies_low_still_runs_for_sheriff),
        cmocka_unit_test(a_god_whom_most_suspect_comes_out),
        cmocka_unit_test(no_weapon_is_turned_on_the_seer_whom_it_last_backed),
        cmocka_unit_test(a_save_does_not_stand_against_a_check),
        cmocka_unit_test(a_seer_who_is_blasted_unheard_keeps_to_his_badge_plan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
