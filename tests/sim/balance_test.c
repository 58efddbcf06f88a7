#include "support/playout.h"
#include "support/test.h"

#include "record/board.h"
#include "sim/balance.h"
#include "sim/fairness.h"
#include "sim/report.h"
#include "sim/rule_changes.h"

#include <string.h>

static SimPlan plan_of(const char *bot, int threads) {
    return (SimPlan){.lineup = {.village = bot, .wolves = bot},
                     .seed = 1,
                     .threads = threads,
                     .cluster = &CLUSTER_OF_ONE};
}

static Balance search(const Entrants *entrants, uint64_t games, int threads) {
    SimPlan plan = plan_of("random", threads);
    Balance balance;
    balance_search(&balance, &plan, entrants, games, NULL);
    return balance;
}

static Setup setup_of(const char *id) {
    Board board;
    assert_true(board_by_id(id, &board, &(Error){0}));
    return board.setup;
}

static void assert_simulated(const char *bot, const Setup *setup, uint64_t games,
                             const Totals *found) {
    SimPlan plan = plan_of(bot, 1);
    Simulator *simulator = simulator_new(&plan);
    Totals totals = {0};
    assert_true(simulator_run(simulator, &(SimJob){.setup = setup, .games = games}, &totals));
    simulator_free(simulator);
    assert_memory_equal(found, &totals, sizeof totals);
}

// Random play among plain cards has exact odds. Of these tables, 11 players with one wolf (50.8%)
// is the fairest; the next are at 46.7% and 54.3%.
static void the_fairest_deck_wins_and_gets_most_games(void **state) {
    (void)state;
    Setup decks[40];
    size_t count = 0;
    for (int players = 5; players <= 16; players++) {
        for (int wolves = 1; wolves <= 3 && 2 * wolves < players; wolves++) {
            decks[count++] = playout_plain_deck(players, wolves);
        }
    }
    Entrants entrants = {.decks = decks, .count = count};
    Balance balance = search(&entrants, 60000, 1);
    assert_true(balance.finished);
    assert_int_equal(balance.count, FINALISTS);
    assert_int_equal(balance.fairest[0].setup.deck[ROLE_VILLAGER], 10);
    assert_int_equal(balance.fairest[0].setup.deck[ROLE_WEREWOLF], 1);
    assert_in_range(balance.games, 59000, 60000);
    assert_int_equal(balance.fairest[0].totals.games, 3000); // an even share would be 1,764

    Balance shared = search(&entrants, 60000, 3);
    for (size_t i = 0; i < FINALISTS; i++) {
        assert_memory_equal(&balance.fairest[i].totals, &shared.fairest[i].totals, sizeof(Totals));
    }
}

// Among 11, one wolf leaves the village 51% and two far less. Three among 9 leave it less still.
static void only_what_is_clearly_fairer_than_the_given_deck_is_kept(void **state) {
    (void)state;
    Setup given = playout_plain_deck(11, 2);
    Setup decks[] = {playout_plain_deck(9, 3), given, playout_plain_deck(11, 1)};
    decks[1].rules.last_words = WORDS_NONE; // random bots have none
    Entrants entrants = {decks, 3, {[YARDSTICK_GIVEN] = &given}};
    Balance balance = search(&entrants, 8000, 1);
    assert_int_equal(balance.decks, 3);
    assert_int_equal(balance.count, 1);
    assert_memory_equal(&balance.fairest[0].setup, &decks[2], sizeof(Setup));
    assert_false(fairness_is_even(&balance.yardsticks[YARDSTICK_GIVEN].totals));
    assert_true(fairness_is_even(&balance.fairest[0].totals));
}

static void overshooting_is_not_fairer(void **state) {
    (void)state;
    Totals low = {.games = 4000, .wins = {[RESULT_VILLAGE] = 1600, [RESULT_WOLVES] = 2400}};
    Totals high = {.games = 4000, .wins = {[RESULT_VILLAGE] = 2360, [RESULT_WOLVES] = 1640}};
    Totals near = {.games = 4000, .wins = {[RESULT_VILLAGE] = 2120, [RESULT_WOLVES] = 1880}};
    assert_false(fairness_is_clearly_better(&high, &low));
    assert_true(fairness_is_clearly_better(&near, &low));
    assert_true(fairness_is_clearly_better(&near, &high));
    assert_false(fairness_is_clearly_better(&low, &near));
}

static void every_figure_shown_is_that_of_a_plain_simulation(void **state) {
    (void)state;
    Setup usual = setup_of("mini5");
    Setup decks[MAX_RULE_CHANGES];
    Entrants entrants = {decks, rule_changes_list(&usual, decks), {[YARDSTICK_USUAL] = &usual}};
    assert_true(entrants.count > FINALISTS); // so there are heats
    Balance balance = search(&entrants, 900, 1);
    SimPlan plan = plan_of("random", 2);
    balance_add_experts(&balance, &plan, NULL);
    assert_true(balance.finished);
    assert_int_equal(balance.yardsticks[YARDSTICK_GIVEN].expert.games, 0);
    for (size_t i = 0; i <= FINALISTS; i++) {
        const Contender *shown =
            i < FINALISTS ? &balance.fairest[i] : &balance.yardsticks[YARDSTICK_USUAL];
        assert_simulated("random", &shown->setup, 40, &shown->totals); // 40% of them, among nine
        assert_simulated(BOT_STRONGEST, &shown->setup, 8, &shown->expert);
    }
}

static bool tries(const char *board, const char *wanted) {
    Setup setup = setup_of(board);
    Setup changes[MAX_RULE_CHANGES];
    bool found = false;
    for (size_t i = 0, count = rule_changes_list(&setup, changes); i < count; i++) {
        Buffer changed = {0};
        report_changed_rules(&changed, &setup.rules, &changes[i].rules, "", " ");
        assert_true(changed.length > 0 && !strchr(changed.data, ' '));
        assert_memory_equal(changes[i].deck, setup.deck, sizeof setup.deck);
        found |= strcmp(changed.data, wanted) == 0;
        buffer_free(&changed);
    }
    return found;
}

static void only_rules_that_matter_to_a_deck_are_tried(void **state) {
    (void)state;
    assert_true(tries("std9", "witch_self_save=always"));
    assert_true(tries("std9", "sheriff=on"));
    assert_false(tries("std9", "guard_repeat=on"));
    assert_true(tries("guard12", "guard_repeat=on"));
    assert_false(tries("std9", "sheriff_vote=2"));
    assert_false(tries("std9", "tie=sheriff"));
    assert_true(tries("std12", "tie=sheriff"));
    assert_true(tries("std12", "explode=off"));
    assert_false(tries("white12", "explode=off")); // the white wolf king needs it
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fairest_deck_wins_and_gets_most_games),
        cmocka_unit_test(only_what_is_clearly_fairer_than_the_given_deck_is_kept),
        cmocka_unit_test(overshooting_is_not_fairer),
        cmocka_unit_test(every_figure_shown_is_that_of_a_plain_simulation),
        cmocka_unit_test(only_rules_that_matter_to_a_deck_are_tried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
