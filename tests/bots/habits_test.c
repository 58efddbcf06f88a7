// Seeded counts over whole games, of all that a club would laugh at and of the cheap tricks.
#include "base/buffer.h"
#include "base/memory.h"
#include "support/shell.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define TOOL(name) "\"$(dirname '" GAVEL_PROGRAM "')/gavel-" name "\""

static const char *const KINDS[] = {"club", "expert"};

typedef struct {
    const char *habit;
    double least; // per cent
    double most;
} Range;

// The figure in that column, from 0, of the line that starts with `label`.
static double figure(const ProcessResult *result, const char *label, int column) {
    char *rest = strstr(result->output.data, label);
    assert_non_null(rest);
    double value = strtod(rest + strlen(label), &rest);
    return column ? strtod(rest + 1, NULL) : value;
}

static void expect_ranges(const char *script, const Range *ranges, size_t count) {
    ProcessResult result = shell_run(script);
    assert_int_equal(result.status.code, 0);
    for (size_t i = 0; i < count; i++) {
        double rate = figure(&result, ranges[i].habit, 0);
        if (rate < ranges[i].least || rate > ranges[i].most) {
            fail_msg("%s is %.1f%% after: %s", ranges[i].habit, rate, script);
        }
    }
    process_result_free(&result);
}

static void expect_of_bots(const char *board, const Range *ranges, size_t count) {
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        Buffer script = {0};
        buffer_printf(&script,
                      "gavel sim --board %s --village %s --wolves %s --games 400 --seed 1 "
                      "--records games.ww >/dev/null && " TOOL("habits") " games.ww",
                      board, KINDS[i], KINDS[i]);
        expect_ranges(script.data, ranges, count);
        buffer_free(&script);
    }
}

static void they_play_the_sheriff_game(void **state) {
    (void)state;
    const Range ranges[] = {
        {"FIRST_CLAIM_LEADS", 40, 60},   {"LONE_SEER_POISONED", 0, 0.3},
        {"HEIR_EXILED", 0, 1},           {"BLAMES_OWN_BALLOT", 0, 0},
        {"WOLF_BREAKS_CALL", 0, 22},     {"BROKEN_CALL_IGNORED", 0, 1},
        {"SIDES_AND_BETRAYS", 0, 5},     {"FALSE_SEER_TEARS", 0, 0},
        {"ELECTION_EXPLOSION", 0.5, 15}, {"CLAIMANT_WITHDRAWS", 0.2, 10},
    };
    expect_of_bots("std12", ranges, COUNT_OF(ranges));
}

static void gods_hide_and_the_seer_votes_for_his_wolf(void **state) {
    (void)state;
    const Range ranges[] = {{"GODS_ALL_OUT", 0, 30}, {"SEER_STRAYS", 0, 1}};
    expect_of_bots("guard12", ranges, COUNT_OF(ranges));
}

static void the_knight_waits_until_he_knows_something(void **state) {
    (void)state;
    const Range ranges[] = {{"DUELS_FIRST_DAY", 0, 20}, {"DUELS_TRUE_SEER", 0, 28}};
    expect_of_bots("beauty12", ranges, COUNT_OF(ranges));
}

// These figures were worked out apart from this tool.
static void the_count_gives_the_peoples_known_habits(void **state) {
    (void)state;
    const Range ranges[] = {
        {"WOLF_CLAIMS_SEER", 85.5, 86.5}, {"FIRST_KNIFE_ON_WOLF", 38.5, 39.5},
        {"GOOD_BALLOT", 81.7, 81.7},      {"GOOD_SUSPICION", 80.5, 81.5},
        {"GOOD_TRUST", 14.5, 15.5},       {"WOLF_BALLOT", 8.5, 9.5},
        {"WOLF_SUSPICION", 17.5, 18.5},   {"WOLF_TRUST", 30.5, 31.5},
        {"POISON_HITS", 70.5, 71.5},
    };
    Buffer script = {0};
    buffer_printf(&script, TOOL("habits") " '%s'", outside_data("data/games/makto.ww"));
    expect_ranges(script.data, ranges, COUNT_OF(ranges));
    buffer_free(&script);
}

static void no_cheap_trick_beats_honest_play(void **state) {
    (void)state;
    const double noise = 5; // points, over so few games
    const char *const tricks[] = {"claims_seer", "claims_witch", "silent", "accuses_all"};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        Buffer script = {0};
        buffer_printf(&script, TOOL("tricks") " std9 %s 1000", KINDS[i]);
        ProcessResult result = shell_run(script.data);
        for (int side = 0; side < 2; side++) {
            double honest = figure(&result, "none", side);
            assert_true(figure(&result, "five_checks", side) < honest);
            for (size_t trick = 0; trick < COUNT_OF(tricks); trick++) {
                assert_true(figure(&result, tricks[trick], side) < honest + noise);
            }
        }
        process_result_free(&result);
        buffer_free(&script);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_play_the_sheriff_game),
        cmocka_unit_test(gods_hide_and_the_seer_votes_for_his_wolf),
        cmocka_unit_test(the_knight_waits_until_he_knows_something),
        cmocka_unit_test(the_count_gives_the_peoples_known_habits),
        cmocka_unit_test(no_cheap_trick_beats_honest_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
