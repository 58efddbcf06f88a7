#include "puzzles/credibility/game.h"
#include "puzzles/credibility/odds.h"
#include "support/shell.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>

#define ROLES "bear vil vil ww vil vil idiot ww hunter ww ww vil"
#define NUMBERS "9 55 62 74 43 70 13 23 15 78 61 66"
#define WIDE_ROLES "【“BEAR”，“Vil”、ｖｉｌ　ww\tvil vil idiot ww hunter ww ww vil】"
#define WIDE_NUMBERS "０９ ５５ 62 74 43 70 13 23 15 78 61 ６６"
#define ROLE_ARRAY                                                                                \
    "[\"bear\",\"vil\",\"vil\",\"ww\",\"vil\",\"vil\",\"idiot\",\"ww\",\"hunter\",\"ww\",\"ww\"," \
    "\"vil\"]"
#define NUMBER_ARRAY "[9,55,62,74,43,70,13,23,15,78,61,66]"
#define WINNING_DEAL \
    "vil idiot vil hunter vil bear vil ww ww vil ww ww 83 65 8 70 83 5 58 22 17 47 25 11"

static void expect_answer(const char *input, int status, const char *output, const char *errors) {
    Buffer script = {0};
    buffer_printf(&script, "cat > in <<'END'\n%s\nEND\ngavel credibility in > out; status=$?\n",
                  input);
    buffer_add(&script, "echo \"<$(paste -s -d ' ' out)>\"; exit $status");
    shell_expect(script.data, status, output, errors);
    buffer_free(&script);
}

static void the_published_traces_and_verdicts_match(void **state) {
    (void)state;
    char script[8192];
    snprintf(script, sizeof script,
             "set -e; cd '%s'; gavel credibility deals.in | cmp - deals.out\n"
             "for n in 1 2 3; do gavel credibility --trace example-$n.in | sed '$d' |"
             " cmp - example-$n.trace; done",
             outside_data("data/credibility"));
    shell_expect(script, 0, "", "");
}

static void the_examples_and_both_traps_have_their_verdicts(void **state) {
    (void)state;
    shell_expect("gavel credibility --example", 0, "false\ntrue\ntrue\n", "");
    expect_answer(WINNING_DEAL "\nvil ww vil vil vil bear idiot hunter ww ww ww vil\n"
                               "62 44 57 29 11 68 40 79 44 50 35 63",
                  0, "<true false>", "");
}

static void the_table_before_a_shot_has_the_hunter_cleared_and_gone(void **state) {
    (void)state;
    shell_expect("gavel credibility --example --trace", 0,
                 "4. Kill                         Player[10] dead\n"
                 "        [ 0][ 1][ 2][ 3][ 4][ 5][ 6][ 7][ 8][ 9][10][11]\n"
                 "[P] =     v   v   v   w   v   w   w   v   w   b       i\n"
                 "[C] =    81  71  88  31  34  40  70  94  73  79 100  48\n"
                 "                                Hunter kill = 3\n",
                 "");
}

static void every_way_of_writing_a_deal_reads_alike(void **state) {
    (void)state;
    static const char *const FORMS[] = {
        ROLE_ARRAY "\n" NUMBER_ARRAY,
        "players = " ROLE_ARRAY ", credibility = " NUMBER_ARRAY,
        "Input: players = " ROLE_ARRAY ", credibility = " NUMBER_ARRAY "\nOutput: false",
        "Example 1:\n**Input:** players = " ROLE_ARRAY ",\r\ncredibility = " NUMBER_ARRAY "\r",
        "示例 1：\n输入：players = " ROLE_ARRAY "，credibility = " NUMBER_ARRAY "\n输出：false",
        "{\"players\": " ROLE_ARRAY ", \"credibility\": " NUMBER_ARRAY "}",
        "\uFEFF" WIDE_ROLES "\n\n" WIDE_NUMBERS,
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        char input[1024];
        snprintf(input, sizeof input, "%s\n" WINNING_DEAL, FORMS[i]);
        expect_answer(input, 0, "<false true>", "");
    }
    expect_answer(ROLES " " NUMBERS "\nExplanation: the hunter shoots 7\n" ROLE_ARRAY NUMBER_ARRAY,
                  0, "<false false>", "");
}

static void a_bad_deal_is_named_after_the_good_ones_are_answered(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"vil vil vil ww vil vil idiot ww hunter ww ww vil\n" NUMBERS,
         "in:2: deal 2: players has 6 'vil', but needs 5"},
        {"bear vil wolf", "in:2: deal 2, seat 2: 'wolf' is not a role"},
        {"bear vil village", "seat 2: 'village' is not a role"},
        {"bear vil\n" NUMBERS, "in:2: deal 2: players has 2 roles, but needs 12"},
        {ROLES " vil " NUMBERS, "in:2: deal 2: players has more than 12"},
        {ROLES "\n9 55\n" ROLES, "in:3: deal 2: credibility has 2 numbers, but needs 12"},
        {ROLES "\n9\nOutput: true", "in:3: deal 2: credibility has 1 number, but needs 12"},
        {ROLES " " NUMBERS " 5", "in:2: deal 2: credibility has more than 12"},
        {ROLES "\n9 0",
         "in:3: deal 2, seat 1: a credibility is a whole number from 1 to 99, not '0'"},
        {ROLES " 100", "not '100'"},
        {ROLES " -5", "not '-5'"},
        {ROLES " 1.5", "not '1.5'"},
        {NUMBERS, "in:2: deal 2: a deal starts with its 12 roles"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char input[1024];
        snprintf(input, sizeof input, WINNING_DEAL "\n%s", CASES[i][0]);
        expect_answer(input, 2, "<true>", CASES[i][1]);
    }
    expect_answer("", 2, "<>", "in:1: there is no deal here");
}

// Blocks of input then end inside words of every kind.
static void one_endless_line_reads_like_many(void **state) {
    (void)state;
    shell_expect("gavel gen credibility --cases 20000 > in; gavel credibility in > expected\n"
                 "tr -d '\\n' < in | gavel credibility | cmp - expected && grep -c . expected",
                 0, "20000", "");
}

static void games_side_by_side_end_as_each_does_alone(void **state) {
    (void)state;
    Rng rng = {1};
    for (int round = 0; round < 500; round++) {
        int count = 1 + round % LANE_COUNT;
        Batch batch;
        batch_deal_at_random(&batch, &rng); // the lanes beyond `count` must not matter
        uint32_t alone = 0;
        for (int lane = 0; lane < count; lane++) {
            CardDeal deal;
            deal_for_testing(&deal, &rng);
            batch_put(&batch, lane, &deal);
            Buffer trace = {0};
            alone |= (uint32_t)credibility_play(&deal, &trace) << lane;
            buffer_free(&trace);
        }
        assert_int_equal(credibility_play_batch(&batch, count), alone);
    }
}

static void assert_about(int count, int trials, double chance) {
    assert_true(fabs(count - trials * chance) < 5 * sqrt(trials * chance * (1 - chance)));
}

static void random_deals_are_valid_and_uniform(void **state) {
    (void)state;
    enum {
        DEALS = 10000 * LANE_COUNT,
    };
    static const double SHARE[CARD_KINDS] = {5, 4, 1, 1, 1};
    int cards[DEAL_SEATS][CARD_KINDS] = {0};
    int values[256] = {0};
    Rng rng = {2};
    Batch batch;
    for (int i = 0; i < DEALS; i++) {
        if (i % LANE_COUNT == 0) {
            batch_deal_at_random(&batch, &rng);
        }
        CardDeal deal = batch_get(&batch, i % LANE_COUNT);
        Error error;
        assert_true(deal_check_cards(&deal, 1, 0, &error));
        for (int seat = 0; seat < DEAL_SEATS; seat++) {
            cards[seat][deal.card[seat]]++;
            values[deal.credibility[seat]]++;
        }
    }
    for (int i = 0; i < DEAL_SEATS * CARD_KINDS; i++) {
        assert_about(cards[i / CARD_KINDS][i % CARD_KINDS], DEALS, SHARE[i % CARD_KINDS] / 12);
    }
    int in_range = 0;
    for (int value = LOWEST_CREDIBILITY; value <= HIGHEST_CREDIBILITY; value++) {
        assert_about(values[value], DEALS * DEAL_SEATS, 1.0 / 99);
        in_range += values[value];
    }
    assert_int_equal(in_range, DEALS * DEAL_SEATS);
}

static void the_odds_do_not_depend_on_the_threads(void **state) {
    (void)state;
    CredibilityOdds one = credibility_odds(300007, 5, 1, NULL);
    CredibilityOdds three = credibility_odds(300007, 5, 3, NULL);
    assert_int_equal(one.games, 300007);
    assert_int_equal(one.village_wins, three.village_wins);
    assert_in_range(one.village_wins, 11300, 12300); // about 3.9%
    assert_int_not_equal(one.village_wins, credibility_odds(300007, 6, 1, NULL).village_wins);
    shell_expect("gavel credibility --random 1000", 0, "of 1000 random deals", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_traces_and_verdicts_match),
        cmocka_unit_test(the_examples_and_both_traps_have_their_verdicts),
        cmocka_unit_test(the_table_before_a_shot_has_the_hunter_cleared_and_gone),
        cmocka_unit_test(every_way_of_writing_a_deal_reads_alike),
        cmocka_unit_test(a_bad_deal_is_named_after_the_good_ones_are_answered),
        cmocka_unit_test(one_endless_line_reads_like_many),
        cmocka_unit_test(games_side_by_side_end_as_each_does_alone),
        cmocka_unit_test(random_deals_are_valid_and_uniform),
        cmocka_unit_test(the_odds_do_not_depend_on_the_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
