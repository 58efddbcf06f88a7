// With only villagers and werewolves, and random play, the odds are known exactly.
#include "support/playout.h"
#include "support/test.h"

#include "base/memory.h"
#include "sim/simulator.h"

#include <math.h>

// Each night a villager dies; each day the exile is uniform. The wolves win at parity.
static double village_chance(int players, int wolves) {
    double at_dusk[MAX_SEATS + 1][MAX_SEATS + 1] = {{0}};
    for (int n = 1; n <= players; n++) {
        at_dusk[n][0] = 1;
        for (int w = 1; w <= wolves && 2 * w < n - 1; w++) {
            double hit = (double)w / (n - 1);
            at_dusk[n][w] = hit * at_dusk[n - 2][w - 1] + (1 - hit) * at_dusk[n - 2][w];
        }
    }
    return at_dusk[players][wolves];
}

static void assert_rate(int players, int wolves, double exact, uint64_t games) {
    Setup setup = playout_plain_deck(players, wolves);
    Simulator *simulator =
        simulator_new(&(SimPlan){.lineup = {.village = "random", .wolves = "random"},
                                 .seed = 1,
                                 .threads = 1,
                                 .cluster = &CLUSTER_OF_ONE});
    Totals totals = {0};
    assert_true(simulator_run(simulator, &(SimJob){.setup = &setup, .games = games}, &totals));
    simulator_free(simulator);
    assert_int_equal(totals.wins[RESULT_VILLAGE] + totals.wins[RESULT_WOLVES], games);
    double rate = totals_win_rate(&totals, RESULT_VILLAGE).value;
    if (fabs(rate - exact) > 4 * sqrt(exact * (1 - exact) / (double)games)) {
        fail_msg("%d players, %d wolves: %.4f, not %.4f", players, wolves, rate, exact);
    }
}

static void the_recurrence_gives_what_can_be_worked_by_hand(void **state) {
    (void)state;
    assert_float_equal(village_chance(4, 1), (1.0 / 3), 1e-6);
    assert_float_equal(village_chance(6, 1), (1.0 / 5 + 4.0 / 5 / 3), 1e-6);
    assert_float_equal(village_chance(6, 2), (2.0 / 5 / 3), 1e-6);
}

static void random_bots_follow_the_recurrence(void **state) {
    (void)state;
    static const int TABLES[][2] = {{4, 1}, {5, 1}, {6, 2}, {9, 1}, {12, 2}, {15, 2}, {24, 3}};
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        assert_rate(TABLES[i][0], TABLES[i][1], village_chance(TABLES[i][0], TABLES[i][1]), 20000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_recurrence_gives_what_can_be_worked_by_hand),
        cmocka_unit_test(random_bots_follow_the_recurrence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
