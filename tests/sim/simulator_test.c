#include "support/test.h"

#include "base/memory.h"
#include "record/record.h"
#include "sim/forecast.h"
#include "sim/simulator.h"
#include "system/clock.h"

#include <string.h>

static Setup setup_of(const char *id) {
    Board board;
    Error error;
    assert_true(board_by_id(id, &board, &error));
    return board.setup;
}

static Totals run(const char *bot, uint64_t seed, int threads, const SimJob *job) {
    Simulator *simulator = simulator_new(&(SimPlan){.lineup = {.village = bot, .wolves = bot},
                                                    .seed = seed,
                                                    .threads = threads,
                                                    .cluster = &CLUSTER_OF_ONE});
    Totals totals = {0};
    assert_true(simulator_run(simulator, job, &totals));
    simulator_free(simulator);
    return totals;
}

// It also shows that no bot carries anything from one game into the next.
static void totals_depend_on_the_seed_and_not_on_the_threads(void **state) {
    (void)state;
    Setup setup = setup_of("thief12");
    SimJob job = {.setup = &setup, .games = 101};
    for (const char *const *bot = BOT_KINDS; *bot; bot++) {
        Totals alone = run(*bot, 7, 1, &job);
        Totals shared = run(*bot, 7, 5, &job);
        assert_int_equal(alone.games, 101);
        assert_memory_equal(&alone, &shared, sizeof alone);
        assert_int_not_equal(run(*bot, 8, 1, &job).checksum, alone.checksum);
    }
}

static void a_run_is_the_sum_of_its_parts(void **state) {
    (void)state;
    Setup setup = setup_of("std12");
    Totals whole = run("random", 3, 2, &(SimJob){.setup = &setup, .games = 1000});
    Totals parts = run("random", 3, 1, &(SimJob){.setup = &setup, .games = 333});
    Totals rest = run("random", 3, 3, &(SimJob){.setup = &setup, .first = 333, .games = 667});
    totals_add(&parts, &rest);
    assert_memory_equal(&whole, &parts, sizeof whole);
}

static void records_replay_to_the_same_totals_in_order(void **state) {
    (void)state;
    Setup setup = setup_of("cupid12");
    FILE *file = tmpfile();
    assert_non_null(file);
    SimJob job = {.setup = &setup, .games = 400, .recorded = true, .records = file};
    Totals played = run("random", 5, 3, &job);
    Totals unrecorded = run("random", 5, 1, &(SimJob){.setup = &setup, .games = 400});
    assert_memory_equal(&played, &unrecorded, sizeof played);

    fflush(file);
    rewind(file);
    Source *source = source_from_file(file, ENCODING_AUTO);
    RecordReader *reader = record_reader_new(source);
    Totals replayed = {0};
    const Record *record;
    Error error;
    while (record_read(reader, &record, &error) == RECORD_AGREES) {
        totals_add_game(&replayed, replayed.games, &record->deal, &record->game);
    }
    assert_memory_equal(&played, &replayed, sizeof played);
    record_reader_free(reader);
    source_free(source);
    fclose(file);
}

static void lengths_and_survival_are_counted(void **state) {
    (void)state;
    Totals totals = {0};
    Deal deal = {.seat_count = 4,
                 .role = {0, ROLE_WEREWOLF, ROLE_SEER, ROLE_VILLAGER, ROLE_VILLAGER}};
    totals_add_game(&totals, 0, &deal, &(Game){.day = 1, .result = RESULT_VILLAGE, .alive = 0x18});
    totals_add_game(&totals, 1, &deal, &(Game){.day = 4, .result = RESULT_WOLVES, .alive = 0x0A});
    assert_float_equal(totals_mean_days(&totals), 2.5, 1e-6);
    assert_int_equal(totals.dealt[ROLE_VILLAGER], 4);
    assert_int_equal(totals.survived[ROLE_VILLAGER], 3);
    assert_int_equal(totals.survived[ROLE_SEER], 0);
    assert_int_equal(totals.survived[ROLE_WEREWOLF], 1);
}

static void intervals_are_wilsons(void **state) {
    (void)state;
    Rate rate = rate_of(20, 28);
    assert_float_equal(rate.low, 0.5294, 1e-4);
    assert_float_equal(rate.high, 0.8475, 1e-4);
    assert_true(rate_of(0, 10).low == 0);
    assert_float_equal(rate_of(0, 10).high, 0.2775, 1e-4);
    assert_true(rate_of(10, 10).high == 1);
    assert_true(rate_of(0, 0).high == 1);
}

static void assert_simulated(const char *bot, const Setup *setup, const EstimateWins *figure) {
    assert_true(figure->games > 0);
    Totals totals = run(bot, 1, 1, &(SimJob){.setup = setup, .games = figure->games});
    assert_memory_equal(figure->wins, totals.wins, sizeof totals.wins);
}

static void a_forecast_comes_later_and_is_remembered(void **state) {
    (void)state;
    Setup small = setup_of("mini4");
    Setup large = setup_of("big18");
    Forecaster *forecaster = forecaster_new();
    Estimate forecast;
    assert_false(forecaster_ask(forecaster, &small, &forecast));
    while (!forecaster_ask(forecaster, &small, &forecast)) {
        clock_sleep_ms(10);
    }
    assert_simulated(BOT_USUAL, &small, &forecast.club);
    assert_int_equal(forecast.expert.games, 0);
    while (forecaster_ask(forecaster, &small, &forecast) && forecast.expert.games == 0) {
        clock_sleep_ms(10);
    }
    assert_simulated(BOT_STRONGEST, &small, &forecast.expert);

    assert_false(forecaster_ask(forecaster, &large, &forecast));
    assert_true(forecaster_ask(forecaster, &small, &forecast));
    forecaster_free(forecaster); // while it is busy
}

static void decks_that_are_asked_about_in_turn_all_get_both_figures(void **state) {
    (void)state;
    const Setup setups[] = {setup_of("mini4"), setup_of("mini5"), setup_of("demo4")};
    Estimate forecasts[COUNT_OF(setups)] = {0};
    Forecaster *forecaster = forecaster_new();
    for (size_t whole = 0; whole < COUNT_OF(setups); clock_sleep_ms(1)) {
        whole = 0;
        for (size_t i = 0; i < COUNT_OF(setups); i++) {
            forecaster_ask(forecaster, &setups[i], &forecasts[i]);
            whole += forecasts[i].expert.games > 0;
        }
    }
    forecaster_free(forecaster);
    for (size_t i = 0; i < COUNT_OF(setups); i++) {
        assert_simulated(BOT_USUAL, &setups[i], &forecasts[i].club);
        assert_simulated(BOT_STRONGEST, &setups[i], &forecasts[i].expert);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(totals_depend_on_the_seed_and_not_on_the_threads),
        cmocka_unit_test(a_run_is_the_sum_of_its_parts),
        cmocka_unit_test(records_replay_to_the_same_totals_in_order),
        cmocka_unit_test(lengths_and_survival_are_counted),
        cmocka_unit_test(intervals_are_wilsons),
        cmocka_unit_test(a_forecast_comes_later_and_is_remembered),
        cmocka_unit_test(decks_that_are_asked_about_in_turn_all_get_both_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
