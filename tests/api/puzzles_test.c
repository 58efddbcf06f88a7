#include "base/buffer.h"
#include "gavel/puzzles.h"
#include "support/test.h"

#include <string.h>

static const char *const PLAYERS[] = {"vil", "ww",  "bear", "hunter", "ww", "idiot",
                                      "vil", "vil", "ww",   "vil",    "ww", "vil"};
static const int CREDIBILITY[] = {45, 67, 32, 25, 1, 27, 99, 85, 3, 54, 3, 25};

static int keep(void *context, const char *bytes, size_t size) {
    buffer_add_bytes(context, bytes, size);
    return 0;
}

static int refuse(void *context, const char *bytes, size_t size) {
    (void)context;
    (void)bytes;
    (void)size;
    return 1;
}

static void a_deal_gets_its_verdict_and_trace(void **state) {
    (void)state;
    static const int TRUSTED_WOLVES[] = {1, 99, 1, 1, 99, 1, 1, 1, 99, 1, 99, 1};
    assert_int_equal(gavel_can_villagers_win(PLAYERS, 12, CREDIBILITY, 12, NULL), 1);
    assert_int_equal(gavel_can_villagers_win(PLAYERS, 12, TRUSTED_WOLVES, 12, NULL), 0);
    Buffer trace = {0};
    assert_int_equal(gavel_credibility_trace(PLAYERS, 12, CREDIBILITY, 12, keep, &trace, NULL), 1);
    assert_non_null(strstr(trace.data, "Hunter kill = 1\n"));
    buffer_free(&trace);
    assert_int_equal(gavel_credibility_trace(PLAYERS, 12, CREDIBILITY, 12, refuse, NULL, NULL), -1);
}

static void a_bad_deal_is_refused_with_its_cause(void **state) {
    (void)state;
    GavelPuzzleError error;
    assert_int_equal(gavel_can_villagers_win(PLAYERS, 11, CREDIBILITY, 12, &error), -1);
    assert_non_null(strstr(error.message, "players has 11 roles"));
    assert_int_equal(gavel_can_villagers_win(PLAYERS, 12, NULL, 0, &error), -1);
    assert_non_null(strstr(error.message, "credibility has 0 numbers"));

    const char *players[12];
    int credibility[12];
    memcpy(players, PLAYERS, sizeof players);
    memcpy(credibility, CREDIBILITY, sizeof credibility);
    credibility[4] = 257;
    assert_int_equal(gavel_can_villagers_win(players, 12, credibility, 12, &error), -1);
    assert_non_null(strstr(error.message, "seat 4"));
    players[0] = "ww";
    assert_int_equal(gavel_can_villagers_win(players, 12, CREDIBILITY, 12, &error), -1);
    assert_non_null(strstr(error.message, "has 4 'vil'"));
    players[0] = NULL;
    assert_int_equal(gavel_can_villagers_win(players, 12, CREDIBILITY, 12, &error), -1);
    assert_non_null(strstr(error.message, "is not a role"));
}

static void expect_warcraft(const char *input, unsigned flags, int result, const char *part,
                            GavelPuzzleError *error) {
    Buffer output = {0};
    assert_int_equal(gavel_warcraft(2, input, strlen(input), flags, keep, &output, error), result);
    assert_non_null(strstr(buffer_text(&output), part));
    buffer_free(&output);
}

static void warcraft_obeys_its_flags(void **state) {
    (void)state;
    static const char INPUT[] = "1 10  8 99 99 1 99";
    expect_warcraft(INPUT, 0, 0, "morale is 0.12\n", NULL);
    expect_warcraft(INPUT, GAVEL_WARCRAFT_WINDOWS_MORALE, 0, "morale is 0.13\n", NULL);
    expect_warcraft(INPUT, GAVEL_WARCRAFT_EXPLAIN, 0, "morale is 1/8", NULL);
    expect_warcraft(INPUT, GAVEL_WARCRAFT_EXPLAIN | GAVEL_WARCRAFT_CHINESE, 0, "士气是 1/8", NULL);
    expect_warcraft(INPUT, 1U << 20, -1, "", NULL);
}

static void warcraft_fails_after_the_good_cases(void **state) {
    (void)state;
    GavelPuzzleError error;
    expect_warcraft("2\n1 1 1 1 1 1\nx", 0, -1, "Case:1\n", &error);
    assert_int_equal(error.line, 3);
    assert_non_null(strstr(error.message, "case 2: M"));
    assert_int_equal(gavel_warcraft(5, "0", 1, 0, refuse, NULL, &error), -1);
    assert_non_null(strstr(error.message, "not '5'"));
    assert_int_equal(gavel_warcraft(1, "1 1 1 1 1 1 1", 13, 0, refuse, NULL, &error), -1);
    assert_non_null(strstr(error.message, "refused"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deal_gets_its_verdict_and_trace),
        cmocka_unit_test(a_bad_deal_is_refused_with_its_cause),
        cmocka_unit_test(warcraft_obeys_its_flags),
        cmocka_unit_test(warcraft_fails_after_the_good_cases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
