// `gavel sim` and `gavel balance`, as a user runs them.
#include "support/test.h"

#include "support/shell.h"

#include <jansson.h>
#include <stdio.h>

#define AGENT "python3 \"" SOURCE_DIR "/examples/minimal_agent.py\""
#define RANDOM " --village random --wolves random "

static json_t *json_from(const char *script) {
    ProcessResult result = shell_run(script);
    assert_int_equal(result.status.code, 0);
    json_t *report = json_loads(buffer_text(&result.output), 0, NULL);
    assert_non_null(report);
    process_result_free(&result);
    return report;
}

static void the_json_has_the_promised_counts(void **state) {
    (void)state;
    json_t *report = json_from("gavel sim --board cupid12 --games 2000 --seed 1 --json" RANDOM);
    int games = 0;
    int wins[4] = {0};
    assert_int_equal(json_unpack(report, "{s:i, s:{s:i, s:i, s:i, s:i !}}", "games", &games, "wins",
                                 "village", &wins[0], "wolves", &wins[1], "lovers", &wins[2],
                                 "draw", &wins[3]),
                     0);
    assert_int_equal(games, 2000);
    assert_int_equal(wins[0] + wins[1] + wins[2] + wins[3], games);
    assert_true(wins[0] > 0 && wins[1] > 0 && wins[2] > 0);
    json_decref(report);
}

static void every_form_says_that_these_are_bots(void **state) {
    (void)state;
    shell_expect("gavel sim --games 9" RANDOM, 0, "These are bots' rates", "");
    shell_expect("gavel sim --games 9 --json" RANDOM, 0, "These are bots' rates", "");
    shell_expect("gavel sim --games 9 --csv" RANDOM, 0, ",village_bot,wolves_bot,", "");
    shell_expect("gavel sim --games 9 --lang zh --svg -" RANDOM, 0, "机器人对局的胜率", "");
    shell_expect("gavel balance --players 5 --games 9" RANDOM, 0, "These are bots' rates", "");
}

static void typed_text_stays_text(void **state) {
    (void)state;
    shell_expect("printf 'gavel 1\\ntitle en <b>&\\ndeck werewolf seer 2 villager\\n' >board.ww\n"
                 "gavel sim --board board.ww --games 1 --svg -" RANDOM,
                 0, ">&lt;b&gt;&amp;</text>", "");
    shell_expect(
        "gavel sim --board mini4 --games 1 --csv --village random --wolves 'exec:: \"a,b\"; " AGENT
        "'",
        0, ",random,\"exec:: \"\"a,b\"\"; python3 ", "");
}

#define ONE_AGENT                                                                \
    "gavel sim --board mini4 --games 30 --seed 1 --agent 2='python3 " SOURCE_DIR \
    "/examples/minimal_agent.py'" RANDOM

// The records say which card the agent's seat held, and who won.
static void one_agent_among_bots_has_its_wins_counted(void **state) {
    (void)state;
    json_t *report = json_from(ONE_AGENT "--json");
    int seat = 0;
    int games[2] = {0};
    int wins[2] = {0};
    assert_int_equal(json_unpack(report, "{s:[{s:i, s:{s:i, s:i}, s:{s:i, s:i}}!]}", "agents",
                                 "seat", &seat, "village", "games", &games[0], "wins", &wins[0],
                                 "wolves", "games", &games[1], "wins", &wins[1]),
                     0);
    json_decref(report);
    assert_int_equal(seat, 2);
    assert_int_equal(games[0] + games[1], 30);
    char expected[64];
    snprintf(expected, sizeof expected, "%d %d %d\n", games[1], wins[1], wins[0]);
    shell_expect(
        ONE_AGENT
        "--records all.ww >chart.txt; awk '/^seat 2/ {wolf = $3 == \"werewolf\"; dealt += wolf}"
        "/^winner / {won[wolf] += $2 == (wolf ? \"wolves\" : \"village\")}"
        "END {print dealt, won[1], won[0]}' all.ww",
        0, expected, "");
}

static void lost_moves_are_told(void **state) {
    (void)state;
    shell_expect("gavel sim --board std9 --games 2 --village random"
                 " --wolves 'exec:printf \"my \\033[2J\\377debug\\n\"; " AGENT "' 2>errors"
                 " && grep -q \"first refused answer: 'my .*debug' is not.*standard error\" errors"
                 " && ! grep -q \"$(printf '\\033')\" errors",
                 0, "because the answer was not a legal move", "");
}

static void an_answer_to_the_last_request_is_told_as_such(void **state) {
    (void)state;
    shell_expect(
        "gavel sim --board std9 --games 1 --seed 1 --rule max_days=1 --agent-timeout 1 --agent"
        " 1='" AGENT " | sed -u \"s/\\\"id\\\": *[0-9]*/\\\"id\\\":1/\"'",
        0, "no answer came in time", "an earlier \"id\", but none with 2 in time");
}

static void an_agent_that_never_moves_stops_the_run_with_no_rates(void **state) {
    (void)state;
#define MUTE " 'exec:echo >>starts' --games 9999 >report; test ! -s report && wc -l <starts"
    shell_expect("gavel sim --board std9 --seed 1 --village random --wolves" MUTE, 0, "1\n",
                 "'echo >>starts' never made a move: the program had ended");
    shell_expect("gavel balance --players 9 --village exec:false", 2, "", "never made a move");
}

static void no_deck_is_advised_after_a_few_games(void **state) {
    (void)state;
#define ENDS "| sed -n '1p;$p'"
    shell_expect("gavel balance --players 9 --games 1" RANDOM ENDS, 0,
                 "Decks for 9 players, tried too briefly to rank\nThe first had 1 game, too few",
                 "");
    shell_expect("gavel balance --board std9 --games 1" RANDOM ENDS, 0,
                 "Standard nine, too briefly to rank\nThe first had 1 game, too few", "");
}

// The records show when the run is under way. A shell's background job ignores SIGINT, so the
// signal comes from the background instead.
static void ctrl_c_prints_exactly_the_first_games(void **state) {
    (void)state;
    json_t *stopped =
        json_from("(until [ -s games.ww ]; do sleep 0.1; done; kill -INT $$) &\n"
                  "exec gavel sim --games 999999999 --seed 2 --json --records games.ww" RANDOM);
    assert_true(json_is_false(json_object_get(stopped, "finished")));
    Buffer again = {0};
    buffer_printf(&again, "gavel sim --seed 2 --json --games %lld" RANDOM,
                  (long long)json_integer_value(json_object_get(stopped, "games")));
    json_t *whole = json_from(again.data);
    json_object_set_new(stopped, "finished", json_true());
    assert_true(json_equal(stopped, whole));
    buffer_free(&again);
    json_decref(stopped);
    json_decref(whole);
}

static void balance_keeps_to_its_roles_and_offers_a_deck_that_plays(void **state) {
    (void)state;
    shell_expect("gavel balance --players 7 --roles 预言家，guard --rule tie=lot --games 900" RANDOM
                 ">out\n"
                 "! grep '^  [1-8].*witch' out &&\n"
                 "eval \"$(sed -n 's/gavel play/gavel sim/p' out) --games 1 --csv\"",
                 0, ",win_rule=city sheriff=off tie=lot,", "");
}

#define DECKS_OF(options) \
    "gavel balance --games 40 --csv " options RANDOM "| grep ,wins,village, | cut -d, -f1 | sort"

static void balance_deals_a_seer_unless_the_host_has_none(void **state) {
    (void)state;
    shell_expect(DECKS_OF("--players 9") " | grep -c seer", 0, "8\n", "");
    shell_expect(
        DECKS_OF("--players 9 --roles guard --with knight --wolf-count 1 --rule win_rule=city"), 0,
        "werewolf 6 villager guard knight\nwerewolf 7 villager knight\n", "");
}

static void the_usual_board_is_shown_under_the_same_rules(void **state) {
    (void)state;
    json_t *report = json_from(
        "gavel balance --players 9 --roles seer --rule tie=lot --games 300 --seed 1 --json" RANDOM);
    json_t *usual = json_object_get(report, "usual");
    assert_string_equal(json_string_value(json_object_get(usual, "board")), "std9");
    assert_true(json_is_null(json_object_get(usual, "expert")));
    json_t *alone =
        json_from("gavel sim --board std9 --rule tie=lot --games 100 --seed 1 --json" RANDOM);
    assert_true(json_equal(json_object_get(usual, "checksum"), json_object_get(alone, "checksum")));
    json_decref(report);
    json_decref(alone);
    shell_expect("gavel balance --players 9 --roles seer --games 9" RANDOM, 0,
                 "The usual board: Standard nine", "");
    shell_expect("gavel balance --players 20 --games 9 --json" RANDOM, 0, "\"usual\":null", "");
    shell_expect("gavel balance --board std9 --games 9 --json" RANDOM, 0, "\"usual\":null", "");
}

static void the_usual_board_is_shown_once_and_kept_if_it_will_do(void **state) {
    (void)state;
#define NINE "gavel balance --players 9 --games 3000 --seed 1" RANDOM
    shell_expect(NINE "--with witch,hunter --roles seer --wolf-count 3 | grep -c '×3.*×3'", 0,
                 "1\n", "");
    shell_expect(NINE "--with witch,hunter --roles seer --wolf-count 3", 0, "std9, comes first",
                 "");
    shell_expect(NINE "--with witch,idiot --roles seer --wolf-count 3", 0,
                 "std9, is as even as the first", "");
    shell_expect(NINE "--wolf-count 2 | grep -c 'keep it'", 1, "0\n", "");
}

static void experts_are_shown_beside_the_club_in_every_form(void **state) {
    (void)state;
#define FEW_GAMES "gavel balance --players 5 --roles seer --wolf-count 1 --games 40 --seed 1"
    shell_expect(FEW_GAMES " | grep -c 'Village (expert)'", 0, "2\n", "");
    shell_expect(FEW_GAMES " --lang zh", 0, "MaKTO", "");
    shell_expect(FEW_GAMES " --json", 0, "\"expert\":{\"games\":4,", "");
    shell_expect(FEW_GAMES " --csv | grep 'wins,village' | cut -d, -f3,6,9", 0,
                 "club,wins,20\nexpert,expert_wins,4\nclub,usual_wins,20\n"
                 "expert,usual_expert_wins,4\n",
                 "");
    shell_expect(FEW_GAMES " --wolves casual | grep -c 'expert\\|MaKTO'", 1, "0\n", "");
}

// Random wolves who need only the one god win far more often than those who need everyone.
#define LOPSIDED "gavel balance --deck 'werewolf seer 4 villager' --games 12000 --seed 1" RANDOM

static void a_lopsided_deck_is_told_its_rule_and_how_to_set_it(void **state) {
    (void)state;
    shell_expect(LOPSIDED "--json", 0, "\"rule\":\"win_rule=", "");
    shell_expect(LOPSIDED "| tail -n 1", 0,
                 "gavel play --deck \"werewolf 4 villager seer\" --rule win_rule=", "");
    shell_expect(LOPSIDED "| grep -c 'last_words'", 1, "0\n", "");
    shell_expect("gavel balance --board mini5 --rule win_rule=side --games 12000 --seed 1" RANDOM
                 "| tail -n 1",
                 0, "gavel play --board mini5", "");
}

static void a_deck_that_needs_no_change_or_is_past_help_is_told_so(void **state) {
    (void)state;
    shell_expect(
        "gavel balance --deck 'werewolf 10 villager' --rule win_rule=parity --rule tie=lot "
        "--rule sheriff=off --games 20000 --seed 1" RANDOM,
        0, "about even as it is", "");
    shell_expect("gavel balance --deck '9 werewolf seer villager' --games 4000 --seed 1" RANDOM, 0,
                 "No one rule clearly helps", "");
}

static void a_full_disk_stops_the_run_and_is_named(void **state) {
    (void)state;
    FILE *full = fopen("/dev/full", "rb");
    if (!full) {
        skip();
    } else {
        fclose(full);
    }
    shell_expect("gavel sim --games 999999999 --records /dev/full" RANDOM, 2, NULL,
                 "the disk is full");
    shell_expect("gavel sim --games 999999999 --records - >/dev/full" RANDOM, 2, "",
                 "the disk is full");
}

static void mistakes_are_named(void **state) {
    (void)state;
    shell_expect("gavel sim --wolves randon", 2, "", "did you mean 'random'?");
    shell_expect("gavel sim --wolves exec:", 2, "", "needs a command");
    shell_expect("gavel sim --agent cat", 2, "", "takes a seat and a command");
    shell_expect("gavel sim --board mini4 --agent 5=cat", 2, "", "the board has 4 seats");
    shell_expect("gavel sim --board mini4 --agent 2=false >/dev/null", 2, "",
                 "'false' never made a move: the program had ended");
    shell_expect("gavel sim --games 0", 2, "", "--games needs a whole number");
    shell_expect("gavel sim --json --csv", 2, "", "cannot be used together");
    shell_expect("gavel sim --json --records -", 2, "", "give --records a file");
    shell_expect("echo kept >old.ww; gavel sim --board nine --records old.ww; cat old.ww", 0,
                 "kept", "nine");
    shell_expect("gavel balance --players 9 --wolves 2", 2, "", "--wolf-count");
    shell_expect("gavel balance", 2, "", "--players 9");
    shell_expect("gavel balance --players 9 --roles sear", 2, "", "seer");
}

static void an_impossible_request_names_its_cause(void **state) {
    (void)state;
    shell_expect("gavel balance --players 9 --roles villager", 2, "", "With no god");
    shell_expect("gavel balance --players 9 --wolf-count 9", 2, "", "from 1 to 8");
    shell_expect("gavel balance --players 9 --wolf-count 1 --with wolf_king,nightmare", 2, "",
                 "names 2 wolves, but --wolf-count is 1");
    shell_expect("gavel balance --players 6 --with seer,witch,hunter,guard,idiot", 2, "",
                 "With 2 wolves, the cards of --with need 7 seats");
    shell_expect("gavel balance --players 9 --wolf-count 5 --rule win_rule=outnumber", 2, "",
                 "so few good players");
    shell_expect("gavel balance --players 9 --with white_wolf_king --rule explode=off", 2, "",
                 "needs the rule explode");
    shell_expect("gavel balance --players 9 --with seer,seer", 2, "", "more than one seer");
    shell_expect("gavel balance --board std9 --with guard", 2, "", "cannot be used together");
    shell_expect("gavel balance --board std9 --players 10", 2, "", "that deck seats 9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_json_has_the_promised_counts),
        cmocka_unit_test(every_form_says_that_these_are_bots),
        cmocka_unit_test(typed_text_stays_text),
        cmocka_unit_test(one_agent_among_bots_has_its_wins_counted),
        cmocka_unit_test(lost_moves_are_told),
        cmocka_unit_test(an_answer_to_the_last_request_is_told_as_such),
        cmocka_unit_test(an_agent_that_never_moves_stops_the_run_with_no_rates),
        cmocka_unit_test(no_deck_is_advised_after_a_few_games),
        cmocka_unit_test(ctrl_c_prints_exactly_the_first_games),
        cmocka_unit_test(balance_keeps_to_its_roles_and_offers_a_deck_that_plays),
        cmocka_unit_test(balance_deals_a_seer_unless_the_host_has_none),
        cmocka_unit_test(the_usual_board_is_shown_under_the_same_rules),
        cmocka_unit_test(the_usual_board_is_shown_once_and_kept_if_it_will_do),
        cmocka_unit_test(experts_are_shown_beside_the_club_in_every_form),
        cmocka_unit_test(a_lopsided_deck_is_told_its_rule_and_how_to_set_it),
        cmocka_unit_test(a_deck_that_needs_no_change_or_is_past_help_is_told_so),
        cmocka_unit_test(a_full_disk_stops_the_run_and_is_named),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(an_impossible_request_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
