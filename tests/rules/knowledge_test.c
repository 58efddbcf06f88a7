// Who learns what: the facts that a record's rulings cannot state.
#include "support/playout.h"
#include "support/test.h"
#include "view/view.h"

#include <string.h>

// Plays lines parted by semicolons at a table of roles parted by spaces, with no sheriff.
static const Log *play(const char *roles, const char *lines) {
    Buffer text = {0};
    buffer_add(&text, strstr(lines, "rule sheriff") ? "gavel 1\n" : "gavel 1\nrule sheriff off\n");
    for (int seat = 1; *roles; seat++) {
        int length = (int)strcspn(roles, " ");
        buffer_printf(&text, "seat %d %.*s\n", seat, length, roles);
        roles += length + (roles[length] == ' ');
    }
    for (; *lines; lines++) {
        buffer_add_char(&text, *lines == ';' ? '\n' : *lines);
    }
    const Record *record = NULL;
    Error error;
    assert_int_equal(playout_read(text.data, &record, &error), RECORD_AGREES);
    buffer_free(&text);
    return &record->log;
}

// Each event of this kind that the viewer heard, as "seat/target/value".
static void assert_heard(const Log *log, int viewer, EventKind kind, const char *expected) {
    Buffer heard = {0};
    size_t position = 0;
    for (const Event *event; (event = log_next(log, viewer, &position, log->count));) {
        if (event->kind != kind) {
            continue;
        }
        buffer_printf(&heard, "%s%d/%d/", heard.length ? " " : "", event->seat, event->target);
        if (EVENTS[kind].value_type == VALUE_ROLE || EVENTS[kind].value_type == VALUE_SIDE) {
            buffer_add(&heard, EVENTS[kind].value_type == VALUE_ROLE ? ROLES[event->value].key
                                                                     : side_key(event->value));
        } else {
            buffer_printf(&heard, "%d", event->value);
        }
    }
    assert_string_equal(buffer_text(&heard), expected);
    buffer_free(&heard);
}

static void the_witch_sees_the_victim_only_while_she_holds_the_antidote(void **state) {
    (void)state;
#define TWO_NIGHTS "night 1;wolves kill 4;2 heal 4;day 1;night 2;wolves kill 5;dead 5"
    const Log *log = play("wolf witch seer vil vil", TWO_NIGHTS);
    assert_heard(log, 2, EVENT_VICTIM, "2/4/0");
    assert_heard(log, 3, EVENT_VICTIM, "");
    log = play("wolf witch seer vil vil", "rule witch_sees_knife always;" TWO_NIGHTS);
    assert_heard(log, 2, EVENT_VICTIM, "2/4/0 2/5/0");
}

static void answers_name_the_seat_asked_for_and_not_the_swap(void **state) {
    (void)state;
    const Log *log =
        play("wolf witch seer magician vil vil", "night 1;4 swap 1 5;wolves kill 5;3 check 5");
    assert_heard(log, 2, EVENT_VICTIM, "2/5/0");
    assert_heard(log, 3, EVENT_SIDE_SEEN, "3/5/wolf");
    assert_heard(log, 1, EVENT_KNIFE, "0/5/0");
}

static void only_the_living_pack_hears_the_pack(void **state) {
    (void)state;
    const Log *log =
        play("wolf wolf_king hidden_wolf gargoyle seer vil vil",
             "night 1;1 point 6;1 kill 6;day 1;5 vote 1;night 2;2 point 7;2 kill none");
    assert_heard(log, 2, EVENT_PACKMATE, "1/0/werewolf 2/0/wolf_king");
    assert_heard(log, 2, EVENT_TALK, "1/0/0 2/0/0");
    assert_heard(log, 1, EVENT_KNIFE, "0/6/0");
    assert_heard(log, 3, EVENT_PACK_SEEN, "3/0/0");
    for (int outsider = 3; outsider <= 7; outsider++) {
        assert_heard(log, outsider, EVENT_PACKMATE, "");
        assert_heard(log, outsider, EVENT_TALK, "");
        assert_heard(log, outsider, EVENT_KNIFE, "");
    }
}

static void a_turned_wild_child_meets_the_pack_at_nightfall(void **state) {
    (void)state;
#define MODEL_DIES "night 1;2 model 4;wolves kill 4;day 1"
    const Log *log = play("wolf wild_child seer vil vil vil", MODEL_DIES);
    assert_heard(log, 2, EVENT_NEW_ROLE, "2/0/werewolf");
    assert_heard(log, 2, EVENT_PACKMATE, "");
    log = play("wolf wild_child seer vil vil vil", MODEL_DIES ";night 2");
    assert_heard(log, 2, EVENT_PACKMATE, "1/0/werewolf 2/0/werewolf");
    assert_heard(log, 1, EVENT_PACKMATE, "1/0/werewolf 2/0/werewolf");
    assert_heard(log, 1, EVENT_NEW_ROLE, "");
}

static void lovers_learn_each_others_seats_and_nobody_else_does(void **state) {
    (void)state;
    const Log *log = play("wolf cupid seer vil vil", "night 1;2 link 1 4");
    assert_heard(log, 1, EVENT_LOVER, "1/4/0");
    assert_heard(log, 4, EVENT_LOVER, "4/1/0");
    assert_heard(log, 3, EVENT_LOVER, "");
}

static void the_hunter_is_told_no_when_poisoned_or_feared(void **state) {
    (void)state;
    const Log *log = play("nightmare hunter witch vil vil",
                          "night 1;day 1;night 2;1 fear 2;day 2;night 3;3 poison 2");
    assert_heard(log, 2, EVENT_CAN_SHOOT, "2/0/1 2/0/0 2/0/0");
    assert_heard(log, 2, EVENT_FEARED, "2/0/0");
    assert_heard(log, VIEWER_PUBLIC, EVENT_CAN_SHOOT, "");
}

static void a_feared_packmate_with_a_step_of_his_own_is_told_once(void **state) {
    (void)state;
    const Log *log = play("nightmare wolf_king seer vil vil", "night 1;1 fear 2;day 1");
    assert_heard(log, 2, EVENT_FEARED, "2/0/0");
    assert_heard(log, 1, EVENT_KNIFE_FEARED, "0/0/0");
}

static void a_shown_card_outweighs_the_gravekeepers_reading(void **state) {
    (void)state;
    const Log *log = play("wolf hidden_wolf gravekeeper vil vil",
                          "rule reveal_on_death side;night 1;day 1;3 vote 2;night 2;day 2");
    assert_heard(log, 3, EVENT_SIDE_SEEN, "3/2/good");
    Setup setup = {.deck[ROLE_VILLAGER] = 5};
    assert_int_equal(view_of_log(&setup, log, 3).side[2], SIDE_WOLF);
}

static void a_shot_shows_the_hunter_unless_the_deck_has_a_wolf_king(void **state) {
    (void)state;
#define HUNTER_SHOOTS "night 1;wolves kill 2;day 1;2 shoot 4"
    assert_heard(play("wolf hunter seer vil vil", HUNTER_SHOOTS), VIEWER_PUBLIC, EVENT_SHOT,
                 "2/4/hunter");
    assert_heard(play("wolf_king hunter seer vil vil", HUNTER_SHOOTS), VIEWER_PUBLIC, EVENT_SHOT,
                 "2/4/none");
}

static void each_cursed_god_is_told_once(void **state) {
    (void)state;
    const Log *log =
        play("wolf elder seer idiot vil", "night 1;day 1;1 vote 2;night 2;day 2;night 3;day 3");
    assert_heard(log, 3, EVENT_CURSED, "3/0/0");
    assert_heard(log, 4, EVENT_CURSED, "4/0/0");
    assert_heard(log, 5, EVENT_CURSED, "");
}

static void a_cursed_knight_is_told_as_his_duel_goes(void **state) {
    (void)state;
    const Log *log = play("wolf elder witch knight vil", "night 1;3 poison 2;day 1;1 done");
    assert_heard(log, 4, EVENT_CURSED, "4/0/0");
    assert_heard(log, 3, EVENT_CURSED, "");
}

static void deaths_show_what_the_house_rule_says(void **state) {
    (void)state;
#define TABLE "wolf hidden_wolf seer witch vil vil"
#define TWO_DIE "night 1;wolves kill 3;4 poison 2;day 1"
    assert_heard(play(TABLE, TWO_DIE), VIEWER_PUBLIC, EVENT_DEAD_SIDE, "");
    assert_heard(play(TABLE, TWO_DIE), VIEWER_PUBLIC, EVENT_DOOMED, "");
    assert_heard(play(TABLE, "rule reveal_on_death side;" TWO_DIE), VIEWER_PUBLIC, EVENT_DEAD_SIDE,
                 "2/0/wolf 3/0/good");
    assert_heard(play(TABLE, "rule reveal_on_death role;" TWO_DIE), VIEWER_PUBLIC, EVENT_DEAD_ROLE,
                 "2/0/hidden_wolf 3/0/seer");
}

static void ballots_stay_sealed_until_the_last_is_in(void **state) {
    (void)state;
#define FOUR_VOTES "night 1;day 1;1 vote 3;2 vote 1;3 vote 1;4 vote 3"
    const Log *log = play("wolf seer vil vil vil", FOUR_VOTES);
    assert_heard(log, 5, EVENT_BALLOTS, "");
    assert_heard(log, VIEWER_PUBLIC, EVENT_MOVE, "");
    log = play("wolf seer vil vil vil", FOUR_VOTES ";5 vote 3");
    assert_heard(log, VIEWER_PUBLIC, EVENT_BALLOTS, "0/1/4 0/3/6");
}

static void a_pending_victim_is_not_announced_before_the_election_ends(void **state) {
    (void)state;
    const Log *log = play("wolf seer vil vil vil",
                          "rule sheriff on;night 1;wolves kill 3;day 1;1 run;3 run;3 done");
    assert_heard(log, 3, EVENT_NIGHT_DEAD, "");
    assert_heard(log, 3, EVENT_DOOMED, "");
}

static int count_calls(const Log *log, Step step) {
    int calls = 0;
    size_t position = 0;
    for (const Event *event; (event = log_next(log, VIEWER_PUBLIC, &position, log->count));) {
        calls += event->kind == EVENT_STEP && event->value == step;
    }
    return calls;
}

static void the_police_dog_is_called_after_an_accusation_even_if_he_is_dead(void **state) {
    (void)state;
    const Log *log =
        play("wolf wolf detective police_dog vil vil vil",
             "night 1;wolves kill 4;day 1;3 reveal;3 accuse 5;night 2;day 2;night 3;day 3");
    assert_int_equal(count_calls(log, STEP_BITE), 1);
    assert_int_equal(count_calls(log, STEP_SNIFF), 0);
}

static void the_prince_s_pause_comes_until_he_has_rewound_even_if_he_is_dead(void **state) {
    (void)state;
#define PRINCES_TABLE "wolf sequence_prince seer vil vil"
    assert_int_equal(
        count_calls(play(PRINCES_TABLE, "night 1;wolves kill 2;day 1;night 2;day 2;night 3"),
                    STEP_REWIND),
        2);
    assert_int_equal(
        count_calls(play(PRINCES_TABLE, "night 1;day 1;2 rewind;night 2;day 2;night 3"),
                    STEP_REWIND),
        1);
}

static void the_mirror_seer_is_told_that_he_is_the_seer_until_the_end(void **state) {
    (void)state;
    const Log *log =
        play("wolf mirror_seer seer vil", "night 1;2 check 1;day 1;3 vote 1;winner village");
    assert_heard(log, 2, EVENT_CARD, "2/0/seer");
    assert_heard(log, 2, EVENT_TRUE_CARD, "");
    assert_heard(log, 2, EVENT_FINAL_ROLE, "1/0/werewolf 2/0/mirror_seer 3/0/seer 4/0/villager");
}

static void a_piper_whose_tune_is_turned_on_himself_is_told_nothing(void **state) {
    (void)state;
    const Log *log = play("wolf piper magician vil vil", "night 1;3 swap 2 4;2 pipe 4 5;day 1");
    assert_heard(log, 2, EVENT_ENCHANTED, "");
    assert_heard(log, 4, EVENT_ENCHANTED, "");
    assert_heard(log, 5, EVENT_ENCHANTED, "5/0/0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_witch_sees_the_victim_only_while_she_holds_the_antidote),
        cmocka_unit_test(answers_name_the_seat_asked_for_and_not_the_swap),
        cmocka_unit_test(only_the_living_pack_hears_the_pack),
        cmocka_unit_test(a_turned_wild_child_meets_the_pack_at_nightfall),
        cmocka_unit_test(lovers_learn_each_others_seats_and_nobody_else_does),
        cmocka_unit_test(the_hunter_is_told_no_when_poisoned_or_feared),
        cmocka_unit_test(a_feared_packmate_with_a_step_of_his_own_is_told_once),
        cmocka_unit_test(a_shown_card_outweighs_the_gravekeepers_reading),
        cmocka_unit_test(a_shot_shows_the_hunter_unless_the_deck_has_a_wolf_king),
        cmocka_unit_test(each_cursed_god_is_told_once),
        cmocka_unit_test(a_cursed_knight_is_told_as_his_duel_goes),
        cmocka_unit_test(deaths_show_what_the_house_rule_says),
        cmocka_unit_test(ballots_stay_sealed_until_the_last_is_in),
        cmocka_unit_test(a_pending_victim_is_not_announced_before_the_election_ends),
        cmocka_unit_test(the_police_dog_is_called_after_an_accusation_even_if_he_is_dead),
        cmocka_unit_test(the_prince_s_pause_comes_until_he_has_rewound_even_if_he_is_dead),
        cmocka_unit_test(the_mirror_seer_is_told_that_he_is_the_seer_until_the_end),
        cmocka_unit_test(a_piper_whose_tune_is_turned_on_himself_is_told_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
