#include "support/test.h"

#include "base/memory.h"
#include "sim/balance.h"
#include "sim/decks.h"

#include <stdlib.h>
#include <string.h>

static Setup *list(const DeckChoice *choice, uint64_t seed, size_t *count, bool *sampled) {
    Setup *decks = memory_new(MAX_DECKS, sizeof *decks);
    *count = decks_list(choice, seed, decks, sampled);
    for (size_t i = 0; i < *count; i++) {
        assert_int_equal(setup_seat_count(&decks[i]), choice->players);
        assert_true(setup_check(&decks[i], NULL));
        for (size_t j = 0; j < i; j++) {
            assert_memory_not_equal(&decks[i], &decks[j], sizeof *decks);
        }
    }
    return decks;
}

static void every_playable_deck_is_listed_once(void **state) {
    (void)state;
    DeckChoice choice = {
        house_defaults(), 9, {1U << ROLE_SEER | 1U << ROLE_WITCH | 1U << ROLE_WEREWOLF}};
    size_t count;
    bool sampled;
    free(list(&choice, 1, &count, &sampled));
    assert_int_equal(count, 3 * 4); // one or both gods, and 1 to 4 wolves
    assert_false(sampled);

    roles_add(&choice.roles, ROLE_WOLF_KING); // with 0 to 3 werewolves beside him
    free(list(&choice, 1, &count, &sampled));
    assert_int_equal(count, 3 * 8);
}

static void too_many_decks_are_sampled_across_all_roles(void **state) {
    (void)state;
    size_t count;
    bool sampled;
    Setup *decks = list(&(DeckChoice){house_defaults(), 18, {~0ULL >> (64 - ROLE_COUNT)}}, 1,
                        &count, &sampled);
    assert_true(sampled);
    assert_int_equal(count, MAX_DECKS);
    for (int role = ROLE_SEER; role < ROLE_COUNT; role++) {
        int holding = 0;
        for (size_t i = 0; i < count; i++) {
            holding += decks[i].deck[role];
        }
        assert_in_range(holding, MAX_DECKS / 4, MAX_DECKS * 3 / 4);
    }
    free(decks);
}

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
        cmocka_unit_test(every_playable_deck_is_listed_once),
        cmocka_unit_test(too_many_decks_are_sampled_across_all_roles),
        cmocka_unit_test(the_fairest_deck_wins_and_gets_most_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
