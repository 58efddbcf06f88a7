// A step wakes every holder of its role. No deck doubles a god, so these deals skip deal_check.
#include "rules/game.h"
#include "support/audience.h"
#include "support/test.h"

typedef struct {
    Setup setup;
    Game game;
    Log log;
} Scene;

// Seats 1 and 2 hold the role, 3 is the wolf, 4 the idiot, and 5 to 8 are villagers.
static void start(Scene *scene, Role role) {
    Deal deal = {.rules = house_defaults(),
                 .seat_count = 8,
                 .role = {0, (uint8_t)role, (uint8_t)role, ROLE_WEREWOLF, ROLE_IDIOT, ROLE_VILLAGER,
                          ROLE_VILLAGER, ROLE_VILLAGER, ROLE_VILLAGER}};
    deal.rules.sheriff = false;
    scene->setup = deal_setup(&deal);
    scene->log = log_new();
    game_start(&scene->game, &deal, &scene->log.sink);
}

static void play(Scene *scene, int seat, Verb verb, int choice) {
    assert_int_equal(game_apply(&scene->game, move_of(seat, verb, choice), &scene->log.sink),
                     ACCEPTED);
}

static void decline_until(Scene *scene, Step step) {
    while (scene->game.step != step) {
        Move move;
        assert_true(game_decline(&scene->game, seats_first(game_awaited(&scene->game)), &move));
        play(scene, move.seat, move.verb, move.choice);
    }
}

static void finish(Scene *scene) {
    assert_audiences_hold(&scene->setup, &scene->log);
    log_free(&scene->log);
}

static void a_second_guard_does_not_erase_the_first(void **state) {
    (void)state;
    for (int victim = 5; victim <= 7; victim++) {
        Scene scene;
        start(&scene, ROLE_GUARD);
        assert_int_equal(game_awaited(&scene.game), seat_bit(1) | seat_bit(2));
        play(&scene, 2, VERB_GUARD, 6);
        play(&scene, 1, VERB_GUARD, 5);
        play(&scene, 3, VERB_KILL, victim);
        assert_int_equal(scene.game.night_dead, victim == 7 ? seat_bit(7) : 0);
        finish(&scene);
    }
}

static void each_guard_has_a_history_of_his_own(void **state) {
    (void)state;
    Scene scene;
    start(&scene, ROLE_GUARD);
    play(&scene, 1, VERB_GUARD, 5);
    play(&scene, 2, VERB_GUARD, 6);
    decline_until(&scene, STEP_GUARD);
    assert_int_equal(game_judge(&scene.game, move_of(1, VERB_GUARD, 5)), REFUSED_REPEAT);
    assert_int_equal(game_judge(&scene.game, move_of(2, VERB_GUARD, 6)), REFUSED_REPEAT);
    assert_true(option_allows(game_decision(&scene.game, 1).options[0], 6));
    play(&scene, 2, VERB_GUARD, 5);
    assert_int_equal(game_judge(&scene.game, move_of(1, VERB_GUARD, 5)), REFUSED_REPEAT);
    play(&scene, 1, VERB_GUARD, 6);
    finish(&scene);
}

static void two_seers_each_hear_only_their_own_answer(void **state) {
    (void)state;
    Scene scene;
    start(&scene, ROLE_SEER);
    decline_until(&scene, STEP_SEER);
    assert_int_equal(game_judge(&scene.game, move_of(1, VERB_CHECK, 1)), REFUSED_SELF);
    play(&scene, 1, VERB_CHECK, 2);
    play(&scene, 2, VERB_CHECK, 3);
    for (int seer = 1; seer <= 2; seer++) {
        int answers = 0;
        size_t position = 0;
        for (const Event *event;
             (event = log_next(&scene.log, seer, &position, scene.log.count));) {
            if (event->kind == EVENT_SIDE_SEEN) {
                answers++;
                assert_int_equal(event->value, seer == 1 ? SIDE_GOOD : SIDE_WOLF);
            }
        }
        assert_int_equal(answers, 1);
    }
    finish(&scene);
}

static void each_witch_has_her_own_potions(void **state) {
    (void)state;
    Scene scene;
    start(&scene, ROLE_WITCH);
    play(&scene, 3, VERB_KILL, 5);
    play(&scene, 1, VERB_HEAL, 5);
    play(&scene, 2, VERB_HEAL, DECLINE);
    assert_int_equal(game_judge(&scene.game, move_of(1, VERB_POISON, 6)), REFUSED_ONE_POTION);
    play(&scene, 2, VERB_POISON, 6);
    play(&scene, 1, VERB_POISON, DECLINE);
    assert_int_equal(scene.game.night_dead, seat_bit(6));
    finish(&scene);
}

static void only_the_hunter_who_missed_dies_of_it(void **state) {
    (void)state;
    Scene scene;
    start(&scene, ROLE_DEMON_HUNTER);
    decline_until(&scene, STEP_DEMON_HUNTER);
    play(&scene, 1, VERB_HUNT, 3);
    play(&scene, 2, VERB_HUNT, 5);
    assert_int_equal(scene.game.night_dead, seat_bit(2) | seat_bit(3));
    finish(&scene);
}

static void the_fullest_table_has_room_for_its_deeds(void **state) {
    (void)state;
    int verbs[ROLE_COUNT] = {0};
    int deeds = MAX_SEATS + 1; // a verb for each seat, and the knife
    FOR_EACH_NIGHT_STEP (step) {
        bool is_own = step_verb(step) != VERB_COUNT && !STEPS[step]->by_pack;
        deeds += is_own && verbs[step_role(step)]++ > 0;
    }
    assert_in_range(deeds, MAX_SEATS + 2, MAX_DEEDS);
}

static void no_two_steps_draw_the_same_lot(void **state) {
    (void)state;
    bool taken[LOTS_PER_DAY] = {0};
    for (Step step = 0; step < STEP_COUNT; step++) {
        int lot = STEPS[step]->lot;
        assert_int_equal(lot > 0,
                         step_verb(step) == VERB_LOT_SEAT || step_verb(step) == VERB_LOT_DIRECTION);
        assert_in_range(lot, 0, LOTS_PER_DAY - 1);
        assert_false(lot && taken[lot]);
        taken[lot] = true;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_guard_does_not_erase_the_first),
        cmocka_unit_test(each_guard_has_a_history_of_his_own),
        cmocka_unit_test(two_seers_each_hear_only_their_own_answer),
        cmocka_unit_test(each_witch_has_her_own_potions),
        cmocka_unit_test(only_the_hunter_who_missed_dies_of_it),
        cmocka_unit_test(the_fullest_table_has_room_for_its_deeds),
        cmocka_unit_test(no_two_steps_draw_the_same_lot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
