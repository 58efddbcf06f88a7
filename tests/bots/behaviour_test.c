// What a person at the table would expect of every bot that thinks.
#include "bots/openings.h"
#include "bots/scene.h"
#include "support/test.h"

static void the_seer_claims_and_reports(void **state) {
    (void)state;
    Scene scene = {NULL, NINE, PEACE "4 check 1;day 1", 4, VERB_DONE};
    scene_always(scene, "4 claim seer;4 report 1 wolf;");
    scene_always(scene, "4 urge 1;");
    scene.play = PEACE "4 check 7;day 1";
    scene_always(scene, "4 claim seer;4 report 7 good;");
    scene_never(scene, "urge 7");
}

static void the_seer_checks_somebody_new(void **state) {
    (void)state;
    Scene scene = {NULL, NINE, EXPOSED "2 claim seer;night 2", 4, VERB_CHECK};
    scene_never(scene, "check 1;");
    scene_never(scene, "check 2;");
    scene_never(scene, "check none");
}

static void the_village_follows_an_uncontested_seer(void **state) {
    (void)state;
    scene_always((Scene){NULL, NINE, EXPOSED, 7, VERB_VOTE}, "7 vote 1;");
    scene_sometimes((Scene){NULL, NINE, EXPOSED, 7, VERB_DONE}, "urge 1 because checked_wolf 4;");
}

static void a_false_report_on_the_listener_gives_the_liar_away(void **state) {
    (void)state;
    Scene scene = {NULL, NINE, PEACE "day 1;1 claim seer;1 report 7 wolf", 7, VERB_DONE};
    scene_always(scene, "7 urge 1 because called_me_wolf;");
    scene.verb = VERB_VOTE;
    scene_always(scene, "7 vote 1;");
}

static void a_god_contests_a_claim_to_her_card(void **state) {
    (void)state;
    Scene scene = {NULL, NINE, PEACE "day 1;1 claim witch", 5, VERB_DONE};
    scene_always(scene, "5 claim witch;");
    scene_always(scene, "5 saved 9;");
    scene_always(scene, "5 urge 1 because claims_my_role;");
}

static void nobody_is_judged_before_he_has_been_heard(void **state) {
    (void)state;
    for (int seat = 1; seat <= 9; seat++) {
        Buffer play = {0};
        buffer_printf(&play, PEACE "day 1;lot %d", seat);
        Scene scene = {NULL, NINE, play.data, seat, VERB_DONE};
        scene_never(scene, "suspect");
        scene_never(scene, "trust");
        buffer_free(&play);
    }
}

static void the_claim_that_died_by_night_is_believed(void **state) {
    (void)state;
    const char *play = PEACE "4 check 8;day 1;1 claim seer;1 report 9 good;4 claim seer;"
                             "4 report 8 good;night 2;wolves kill 4;day 2";
    scene_always((Scene){NULL, NINE, play, 7, VERB_VOTE}, "7 vote 1;");
}

static void a_wolf_contests_the_seer_but_not_a_packmate(void **state) {
    (void)state;
    const char *lone = "werewolf seer witch villager villager win_rule=city";
    Scene scene = {"casual", lone, "night 1;day 1;lot 2;2 claim seer;2 report 1 wolf", 1,
                   VERB_DONE};
    scene_always(scene, "1 claim seer;1 report ");
    scene_always(scene, "1 urge 2");
    scene_never((Scene){NULL, NINE, EXPOSED "2 claim seer", 3, VERB_DONE}, "claim seer");
    // Nor one whom the pack has just killed.
    const char *dead = "night 1;1 bluff 1 seer;wolves kill 4;day 1;4 claim seer;4 report 7 good";
    scene_never((Scene){NULL, NINE, dead, 1, VERB_DONE}, "claim seer");
}

static void a_false_seer_keeps_to_his_story(void **state) {
    (void)state;
    const char *play = PEACE "day 1;1 claim seer;1 report 7 good;4 claim seer;night 2;day 2";
    Scene scene = {NULL, NINE, play, 1, VERB_DONE};
    scene_always(scene, "1 claim seer;1 report ");
    scene_never(scene, "report 7");
    scene_never(scene, "suspect 7");
    scene_never(scene, "urge 7");
    scene_never(scene, "trust 4");
}

static void wolves_follow_a_packmate(void **state) {
    (void)state;
    scene_always((Scene){NULL, NINE, "night 1;1 point 8", 2, VERB_KILL}, "2 kill 8;");
    scene_always((Scene){NULL, NINE, "night 1;1 kill 7", 2, VERB_KILL}, "2 kill 7;");
    scene_always((Scene){NULL, NINE, "night 1;3 point 8;1 point 1", 2, VERB_KILL}, "2 kill 1;");
    scene_always((Scene){NULL, NINE, "night 1", 2, VERB_KILL}, "2 point ");
    // Not where the rules forbid it.
    scene_never((Scene){NULL, NINE " wolf_self_knife=off", "night 1;1 point 1", 2, VERB_KILL},
                "kill none");
}

static void wolves_knife_the_seer_and_the_guard_expects_it(void **state) {
    (void)state;
    scene_always((Scene){NULL, NINE, EXPOSED "night 2", 2, VERB_KILL}, "2 kill 4;");
    scene_always((Scene){NULL, WITH("guard"), EXPOSED "night 2", 6, VERB_GUARD}, "6 guard 4;");
    // Guarded and healed, the first night's victim would die.
    scene_always((Scene){NULL, WITH("guard"), "night 1", 6, VERB_GUARD}, "6 guard none;");
}

static void the_witch_heals_and_poisons_only_with_cause(void **state) {
    (void)state;
    scene_always((Scene){NULL, NINE, "night 1;wolves kill 7", 5, VERB_HEAL}, "5 heal 7;");
    scene_always((Scene){NULL, NINE, "night 1", 5, VERB_POISON}, "5 poison none;");
    scene_always((Scene){NULL, NINE, EXPOSED "night 2", 5, VERB_POISON}, "5 poison 1;");
}

static void the_badge_goes_to_the_seer_and_on_to_his_cleared(void **state) {
    (void)state;
    const char *deal = NINE " sheriff=on";
    scene_always((Scene){NULL, deal, PEACE "day 1", 4, VERB_RUN}, "4 run;");
    const char *campaign = PEACE "4 check 7;day 1;4 run;8 run;lot up;4 claim seer;4 report 7 good";
    scene_always((Scene){NULL, deal, campaign, 8, VERB_WITHDRAW}, "8 withdraw;");
    scene_always((Scene){NULL, deal, campaign, 9, VERB_ELECT}, "9 elect 4;");
    const char *knifed = PEACE "4 check 7;day 1;4 run;night 2;wolves kill 4;4 check 1;day 2";
    scene_always((Scene){NULL, deal, knifed, 4, VERB_BADGE}, "4 badge 7;");
}

static void gods_turn_their_weapons_on_an_exposed_wolf(void **state) {
    (void)state;
    scene_always((Scene){NULL, NINE, EXPOSED "night 2;wolves kill 6;day 2", 6, VERB_SHOOT},
                 "6 shoot 1;");
    scene_always((Scene){NULL, WITH("knight"), EXPOSED "night 2;day 2", 6, VERB_DONE}, "6 duel 1;");
    scene_always((Scene){NULL, WITH("demon_hunter"), EXPOSED "night 2", 6, VERB_HUNT}, "6 hunt 1;");
    scene_always((Scene){NULL, WITH("silencer"), EXPOSED "night 2", 6, VERB_SILENCE}, "silence 1;");
    scene_always((Scene){NULL, WITH("magician"), EXPOSED "night 2", 6, VERB_SWAP}, "6 swap ");
    scene_never((Scene){NULL, WITH("magician"), EXPOSED "night 2", 6, VERB_SWAP}, "none");
}

static void gods_hold_their_weapons_without_a_suspect(void **state) {
    (void)state;
    scene_never((Scene){NULL, WITH("knight"), PEACE "day 1", 6, VERB_DONE}, "duel");
    scene_always((Scene){NULL, WITH("demon_hunter"), PEACE "day 1;night 2", 6, VERB_HUNT}, "none");
}

static void the_second_dream_is_only_for_a_wolf(void **state) {
    (void)state;
    Scene scene = {NULL, WITH("dreamweaver"),
                   "night 1;6 dream 1;4 check 1;day 1;4 claim seer;"
                   "4 report 1 wolf;night 2",
                   6, VERB_DREAM};
    scene_always(scene, "6 dream 1;");
    scene.play = "night 1;6 dream 4;4 check 1;day 1;4 claim seer;4 report 1 wolf;night 2";
    scene_never(scene, "6 dream 4;");
}

static void the_gravekeeper_tells_of_a_wolf(void **state) {
    (void)state;
    Scene scene = {NULL, WITH("gravekeeper"), PEACE "day 1;4 vote 1;night 2;day 2", 6, VERB_DONE};
    scene_always(scene, "6 claim gravekeeper;6 report 1 wolf;");
}

static void a_growl_points_at_the_tamers_neighbour(void **state) {
    (void)state;
    const char *deal =
        "werewolf bear_tamer villager witch hunter villager werewolf villager villager";
    scene_always((Scene){NULL, deal, "night 1;day 1", 2, VERB_DONE}, "2 claim bear_tamer;");
    scene_always((Scene){"expert", deal, "night 1;day 1;2 claim bear_tamer", 3, VERB_VOTE},
                 "3 vote 1;");
}

static void special_wolves_go_for_the_seer(void **state) {
    (void)state;
    scene_always((Scene){NULL, WITH_WOLF("white_wolf_king"), EXPOSED, 1, VERB_DONE},
                 "1 explode 4;");
    scene_always((Scene){NULL, WITH_WOLF("wolf_king"), EXPOSED "4 vote 1", 1, VERB_SHOOT},
                 "1 shoot 4;");
    scene_always((Scene){NULL, WITH_WOLF("nightmare"), EXPOSED "night 2", 1, VERB_FEAR}, "fear 4;");
    scene_always((Scene){NULL, WITH_WOLF("wolf_beauty"), EXPOSED "night 2", 1, VERB_CHARM},
                 "1 charm 4;");
    scene_never((Scene){NULL, WITH_WOLF("gargoyle"), "night 1", 1, VERB_INSPECT}, "none");
}

static void lovers_never_turn_on_each_other(void **state) {
    (void)state;
    const char *play = "night 1;6 link 1 7;4 check 1;day 1;4 claim seer;4 report 1 wolf";
    scene_never((Scene){NULL, WITH("cupid"), play, 7, VERB_VOTE}, "vote 1;");
    scene_never((Scene){NULL, WITH("cupid"), play, 6, VERB_VOTE}, "vote 1;");
    scene_never((Scene){NULL, WITH("cupid"), "night 1;6 link 1 7;2 point 7", 1, VERB_KILL},
                "kill 7;");
}

static void a_cornered_wolf_may_explode_but_never_the_last(void **state) {
    (void)state;
    Scene scene = {NULL, NINE, EXPOSED "4 urge 1;5 urge 1;6 urge 1;7 urge 1;8 urge 1", 1,
                   VERB_DONE};
    scene_sometimes(scene, "1 explode;");
    scene.deal = "werewolf villager villager seer witch hunter villager villager villager";
    scene_never(scene, "explode");
}

static void the_badge_tells_a_dead_seers_planned_check(void **state) {
    (void)state;
#define PLANNED(seat)                                                                    \
    PEACE "4 check 7;day 1;4 run;4 claim seer;4 report 7 good;4 plan " #seat ";night 2;" \
          "wolves kill 4;4 check " #seat ";day 2"
    const char *deal = NINE " sheriff=on";
    scene_always((Scene){NULL, deal, PEACE "4 check 7;day 1;4 run;8 run;lot up", 4, VERB_DONE},
                 "4 plan ");
    scene_always((Scene){NULL, deal, PLANNED(8), 4, VERB_BADGE}, "4 badge 8;");
    scene_never((Scene){NULL, deal, PLANNED(2), 4, VERB_BADGE}, "4 badge 2;");
    scene_always((Scene){NULL, deal, PLANNED(2) ";4 badge 7", 8, VERB_VOTE}, "8 vote 2;");
}

static void nobody_believes_one_who_has_called_him_a_wolf(void **state) {
    (void)state;
    const char *play = EXPOSED "5 side 4;6 side 4;7 side 4;8 side 4;9 side 4;2 side 4;3 side 4";
    scene_never((Scene){NULL, NINE, play, 1, VERB_DONE}, "side 4");
    // Even if he has made his call, and every other call is for the true seer.
    play = PEACE "day 1;4 claim seer;4 report 8 good;7 urge 9;1 claim seer;1 report 7 wolf;"
                 "1 urge 4;2 urge 4;3 urge 4";
    scene_always((Scene){NULL, NINE, play, 7, VERB_VOTE}, "7 vote 1;");
}

static void a_pack_that_holds_the_vote_uses_it(void **state) {
    (void)state;
    const char *play = "night 1;wolves kill 7;day 1;1 vote 8;night 2;wolves kill 6;day 2;"
                       "1 vote 5;night 3;day 3;4 claim seer;4 report 1 wolf;9 urge 1";
    for (int wolf = 1; wolf <= 3; wolf++) {
        scene_always((Scene){NULL, NINE, play, wolf, VERB_VOTE}, "vote 4;");
    }
}

static void whom_a_wolf_takes_with_him_is_believed(void **state) {
    (void)state;
    const char *play = PEACE "day 1;2 claim seer;2 report 8 good;4 claim seer;4 report 9 good;"
                             "1 explode 4;night 2;day 2";
    assert_true(scene_chance(WITH_WOLF("white_wolf_king"), play, 7, 2) > 0.9);
}

static void a_pack_drops_a_claimant_who_is_caught_lying(void **state) {
    (void)state;
    const char *play = "night 1;1 bluff 1 seer;1 charge 2;day 1;1 claim seer;1 report 7 good;"
                       "1 report 8 wolf;4 claim seer;4 report 9 good;4 urge 1;5 urge 1;6 urge 1";
    scene_never((Scene){NULL, NINE, play, 2, VERB_DONE}, "side 1");
    scene_always((Scene){NULL, NINE, play, 2, VERB_VOTE}, "2 vote 1;");
}

static void no_weapon_is_turned_on_a_seer_whom_nobody_contests(void **state) {
    (void)state;
    const char *play = PEACE "4 check 7;day 1;4 claim seer;4 report 7 good;1 urge 4;2 urge 4;"
                             "night 2;wolves kill 8;day 2;night 3;wolves kill 6";
    scene_never((Scene){NULL, NINE, play, 5, VERB_POISON}, "poison 4;");
    scene_never((Scene){NULL, NINE, play, 6, VERB_SHOOT}, "shoot 4;");
}

static void the_guard_and_the_pack_count_what_is_left(void **state) {
    (void)state;
    // Seat 9 is the last villager.
    const char *play = "night 1;wolves kill 7;day 1;7 claim villager;8 claim villager;"
                       "9 claim villager;5 claim witch;6 claim guard;4 claim seer;4 report 9 good;"
                       "4 vote 8;night 2";
    const char *deal = WITH("guard") " reveal_on_death=role";
    scene_always((Scene){"expert", deal, play, 6, VERB_GUARD}, "guard 9;");
    scene_always((Scene){"expert", deal, play, 1, VERB_KILL}, "kill 9;");
}

static void the_table_holds_a_player_to_his_call(void **state) {
    (void)state;
    const char *play = PEACE "day 1;4 claim seer;4 report 8 good;1 urge 2;1 vote 8;4 vote 2;"
                             "5 vote 2;night 2;day 2";
    scene_sometimes((Scene){"expert", NINE, play, 7, VERB_DONE}, "1 because broke_call 2;");
}

static void a_change_of_side_is_announced(void **state) {
    (void)state;
    const char *play = PEACE "day 1;1 claim seer;1 report 9 good;4 claim seer;4 report 8 good;"
                             "7 side 1;night 2;wolves kill 4;day 2;1 report 2 good;1 report 3 good";
    scene_always((Scene){NULL, NINE, play, 7, VERB_DONE}, "7 side 4 because changed_mind;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seer_claims_and_reports),
        cmocka_unit_test(the_seer_checks_somebody_new),
        cmocka_unit_test(the_village_follows_an_uncontested_seer),
        cmocka_unit_test(a_false_report_on_the_listener_gives_the_liar_away),
        cmocka_unit_test(a_god_contests_a_claim_to_her_card),
        cmocka_unit_test(nobody_is_judged_before_he_has_been_heard),
        cmocka_unit_test(the_claim_that_died_by_night_is_believed),
        cmocka_unit_test(a_wolf_contests_the_seer_but_not_a_packmate),
        cmocka_unit_test(a_false_seer_keeps_to_his_story),
        cmocka_unit_test(wolves_follow_a_packmate),
        cmocka_unit_test(wolves_knife_the_seer_and_the_guard_expects_it),
        cmocka_unit_test(the_witch_heals_and_poisons_only_with_cause),
        cmocka_unit_test(the_badge_goes_to_the_seer_and_on_to_his_cleared),
        cmocka_unit_test(gods_turn_their_weapons_on_an_exposed_wolf),
        cmocka_unit_test(gods_hold_their_weapons_without_a_suspect),
        cmocka_unit_test(the_second_dream_is_only_for_a_wolf),
        cmocka_unit_test(the_gravekeeper_tells_of_a_wolf),
        cmocka_unit_test(a_growl_points_at_the_tamers_neighbour),
        cmocka_unit_test(special_wolves_go_for_the_seer),
        cmocka_unit_test(lovers_never_turn_on_each_other),
        cmocka_unit_test(a_cornered_wolf_may_explode_but_never_the_last),
        cmocka_unit_test(the_badge_tells_a_dead_seers_planned_check),
        cmocka_unit_test(nobody_believes_one_who_has_called_him_a_wolf),
        cmocka_unit_test(a_pack_drops_a_claimant_who_is_caught_lying),
        cmocka_unit_test(a_pack_that_holds_the_vote_uses_it),
        cmocka_unit_test(whom_a_wolf_takes_with_him_is_believed),
        cmocka_unit_test(no_weapon_is_turned_on_a_seer_whom_nobody_contests),
        cmocka_unit_test(the_guard_and_the_pack_count_what_is_left),
        cmocka_unit_test(the_table_holds_a_player_to_his_call),
        cmocka_unit_test(a_change_of_side_is_announced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
