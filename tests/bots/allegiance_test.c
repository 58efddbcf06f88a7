// The bots play the roles with a cause or a blind spot of their own, and play against them.
#include "bots/scene.h"
#include "support/test.h"

#define SEVEN(fourth) "werewolf werewolf seer " fourth " villager villager villager sheriff=off"

static void a_mirror_seer_believes_his_checks_until_the_game_refutes_one(void **state) {
    (void)state;
    const char *deal = SEVEN("mirror_seer") " reveal_on_death=side";
    scene_always((Scene){NULL, deal, "night 1;4 check 5;day 1", 4, VERB_DONE}, "report 5 wolf");
    const char *refuted = "night 1;4 check 5;day 1;4 vote 5;night 2;4 check 1;day 2";
    scene_always((Scene){NULL, deal, refuted, 4, VERB_DONE}, "report 1 wolf");
}

static void the_possessed_spares_the_wolf_whom_the_seer_has_found(void **state) {
    (void)state;
    const char *play = "night 1;day 1;3 claim seer;3 report 1 wolf;3 urge 1;1 urge 3;5 urge 1";
    scene_never((Scene){NULL, SEVEN("possessed"), play, 4, VERB_VOTE}, "vote 1");
    scene_always((Scene){NULL, SEVEN("villager"), play, 4, VERB_VOTE}, "vote 1");
}

static void a_half_blood_and_a_mason_keep_off_their_own(void **state) {
    (void)state;
#define ALL_ON_5 "day 1;1 urge 5;2 urge 5;6 urge 5;7 urge 5"
    scene_never((Scene){NULL, SEVEN("half_blood"), "night 1;4 follow 5;" ALL_ON_5, 4, VERB_VOTE},
                "vote 5");
    scene_never((Scene){NULL, "werewolf werewolf seer mason mason villager villager sheriff=off",
                        "night 1;" ALL_ON_5, 4, VERB_VOTE},
                "vote 5");
}

static void the_tanner_votes_for_himself_and_a_pretender_is_not_exiled(void **state) {
    (void)state;
    scene_always((Scene){NULL, SEVEN("tanner"), "night 1;day 1;5 urge 4", 4, VERB_VOTE}, "vote 4");
    const char *play = "night 1;day 1;3 claim seer;3 report 6 good;4 claim seer;4 report 5 wolf";
    scene_never((Scene){NULL, SEVEN("tanner"), play, 5, VERB_VOTE}, "vote 4");
}

static void the_piper_enchants_anew_and_the_enchanted_close_in(void **state) {
    (void)state;
    scene_always((Scene){NULL, SEVEN("piper"),
                         "night 1;4 pipe 1 2;day 1;night 2;4 pipe 3 5;day 2;1 vote 6;night 3", 4,
                         VERB_PIPE},
                 "pipe 7");
    scene_never(
        (Scene){NULL, SEVEN("piper"),
                "night 1;4 pipe 1 2;day 1;night 2;4 pipe 3 5;day 2;6 claim villager;6 urge 1", 5,
                VERB_VOTE},
        "vote 1");
}

static void the_pack_turns_on_one_whom_its_knife_cannot_kill(void **state) {
    (void)state;
    scene_always((Scene){NULL, SEVEN("cursed_fox"), "night 1;wolves kill 4;day 1", 1, VERB_VOTE},
                 "vote 4");
}

static void the_pure_white_looks_again_and_the_prince_saves_himself(void **state) {
    (void)state;
    scene_always(
        (Scene){NULL, SEVEN("pure_white"), "night 1;4 purify 2;day 1;night 2", 4, VERB_PURIFY},
        "purify 2");
    scene_always((Scene){NULL, SEVEN("sequence_prince"), "night 1;day 1;1 vote 4", 4, VERB_REWIND},
                 "4 rewind;");
    scene_always((Scene){NULL, SEVEN("sequence_prince"), "night 1;day 1;5 vote 1", 4, VERB_REWIND},
                 "rewind none");
}

static void their_talk_fits_the_board(void **state) {
    (void)state;
    const char *psychics = "werewolf werewolf psychic witch villager villager sheriff=off";
    scene_always((Scene){NULL, psychics, "night 1;3 divine 5;day 1", 3, VERB_DONE}, "saw_villager");
    scene_always((Scene){NULL, psychics, "night 1;3 divine 4;day 1", 3, VERB_DONE}, "saw_god");
    const char *rivals = "night 1;3 check 5;day 1;4 claim seer;4 report 6 wolf";
    scene_never((Scene){NULL, SEVEN("mirror_seer"), rivals, 3, VERB_DONE}, "claims_my_role");
    const char *revealed = "night 1;day 1;4 reveal;3 claim seer;3 report 1 wolf";
    scene_never((Scene){NULL, SEVEN("detective"), revealed, 5, VERB_DONE}, "urge");
    scene_always((Scene){NULL, SEVEN("detective"), revealed, 4, VERB_ACCUSE}, "accuse 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mirror_seer_believes_his_checks_until_the_game_refutes_one),
        cmocka_unit_test(the_possessed_spares_the_wolf_whom_the_seer_has_found),
        cmocka_unit_test(a_half_blood_and_a_mason_keep_off_their_own),
        cmocka_unit_test(the_tanner_votes_for_himself_and_a_pretender_is_not_exiled),
        cmocka_unit_test(the_piper_enchants_anew_and_the_enchanted_close_in),
        cmocka_unit_test(the_pack_turns_on_one_whom_its_knife_cannot_kill),
        cmocka_unit_test(the_pure_white_looks_again_and_the_prince_saves_himself),
        cmocka_unit_test(their_talk_fits_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
