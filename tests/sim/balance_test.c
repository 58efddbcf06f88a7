#include "support/test.h"

#include "sim/balance.h"

static Balance search(const Setup *decks, size_t count, int threads) {
    Simulator *simulator =
        simulator_new(&(SimPlan){.lineup = {.village = "random", .wolves = "random"},
                                 .seed = 1,
                                 .threads = threads,
                                 .cluster = &CLUSTER_OF_ONE});
    Balance balance;
    balance_search(&balance, simulator, decks, count, 60000, NULL);
    simulator_free(simulator);
    return balance;
}

// Random play among plain cards has exact odds. Of these tables, 11 players with one wolf (50.8%)
// is the fairest; the next are at 46.7% and 54.3%.
static void the_fairest_deck_wins_and_gets_most_games(void **state) {
    (void)state;
    Setup decks[40];
    size_t count = 0;
    for (int players = 5; players <= 16; players++) {
        for (int wolves = 1; wolves <= 3 && 2 * wolves < players; wolves++) {
            Setup *deck = &decks[count++];
            *deck = (Setup){.rules = house_defaults()};
            deck->rules.win_rule = WIN_PARITY;
            deck->rules.tie = TIE_LOT;
            deck->rules.sheriff = false;
            deck->deck[ROLE_WEREWOLF] = (uint8_t)wolves;
            deck->deck[ROLE_VILLAGER] = (uint8_t)(players - wolves);
        }
    }
    Balance balance = search(decks, count, 1);
    assert_true(balance.finished);
    assert_int_equal(balance.count, FINALISTS);
    assert_int_equal(balance.fairest[0].setup.deck[ROLE_VILLAGER], 10);
    assert_int_equal(balance.fairest[0].setup.deck[ROLE_WEREWOLF], 1);
    assert_in_range(balance.games, 59000, 60000);
    assert_int_equal(balance.fairest[0].totals.games, 3000); // an even share would be 1,764

    Balance shared = search(decks, count, 3);
    for (size_t i = 0; i < FINALISTS; i++) {
        assert_memory_equal(&balance.fairest[i].totals, &shared.fairest[i].totals, sizeof(Totals));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fairest_deck_wins_and_gets_most_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
