// gavel games, export and stats, on the store that the first release wrote.
#include "support/shell.h"
#include "support/test.h"

#define FIXTURES SOURCE_DIR "/tests/table/fixtures/"
#define WITH_STORE "mkdir data && cp '" FIXTURES "store-1.db' data/gavel.db && "

static void an_empty_store_says_so(void **state) {
    (void)state;
    shell_expect("gavel games && gavel stats && gavel export --all", 0, "", "no saved games yet");
}

static void games_lists_results_and_public_progress(void **state) {
    (void)state;
    shell_expect(WITH_STORE "gavel games", 0, "thief12  wolves won", "--resume 2");
    shell_expect(WITH_STORE "gavel games", 0, "unfinished, night 2", NULL);
    shell_expect(WITH_STORE "gavel games --lang zh", 0, "未结束，第 2 夜", NULL);
}

static void a_finished_game_exports_as_a_record(void **state) {
    (void)state;
    shell_expect(WITH_STORE "gavel export １ | gavel replay --quiet", 0, "1 agree", "");
    shell_expect(WITH_STORE "gavel export --all --reveal | gavel replay --quiet", 0,
                 "3 games, 3 agree", "");
}

static void an_unfinished_game_keeps_its_secrets_or_is_marked(void **state) {
    (void)state;
    shell_expect(WITH_STORE "gavel export 2", 0, "# Night 2", "only its public facts");
    shell_expect(WITH_STORE "gavel export 2 | grep -Ei '^[^#]|check|is the'", 1, "", NULL);
    shell_expect(WITH_STORE "gavel export 2 >/dev/null; gavel games | grep '^ 2.*revealed'", 1, "",
                 NULL);
    shell_expect(WITH_STORE "gavel export 2 --reveal && gavel games | grep '^ 2.*revealed'", 0,
                 "seat 4 seer", NULL);
}

static void a_judge_does_not_mark_his_game(void **state) {
    (void)state;
    shell_expect("echo | gavel play --judge --deal werewolf,seer,villager,villager >log 2>&1; "
                 "gavel games | tr -s ' '",
                 0, "unfinished, night 1 4 people", NULL);
}

static void bad_requests_name_their_cause(void **state) {
    (void)state;
    shell_expect("gavel export", 2, "", "or --all");
    shell_expect("gavel export 1 --all", 2, "", "or --all");
    shell_expect("gavel export first", 2, "", "'first' is not the ID");
    shell_expect(WITH_STORE "gavel export 9 1", 2, "gavel 1", "no saved game 9");
    shell_expect("mkdir data; echo 'not a database' > data/gavel.db; gavel games", 2, "",
                 "gavel.db are damaged");
    shell_expect("touch data; gavel stats", 2, "", "data");
}

static void stats_count_finished_games_only(void **state) {
    (void)state;
    shell_expect(WITH_STORE "gavel stats", 0, "1 finished game; 2 unfinished", "");
    shell_expect(WITH_STORE "gavel stats | tr -s ' '", 0, "\nThief and cupid 1 0 1\n", "");
    shell_expect(WITH_STORE "gavel stats | tr -s ' '", 0, "\nwerewolf 2 2 100%\n", "");
    shell_expect(WITH_STORE "gavel stats | tr -s ' '", 0, " 小明 0 1 0 0% 0/1 - 50% 0 ", "");
}

static void a_damaged_store_offers_no_game_to_resume(void **state) {
    (void)state;
    shell_expect(WITH_STORE
                 "for i in 1 2 3; do gavel play --players 12 --bots all; done >log 2>&1\n"
                 "truncate -s -4096 data/gavel.db; gavel games >out 2>&1\n"
                 "! grep -e --resume out && grep -q damaged out && cat out",
                 0, "unfinished, night 2", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_store_says_so),
        cmocka_unit_test(games_lists_results_and_public_progress),
        cmocka_unit_test(a_finished_game_exports_as_a_record),
        cmocka_unit_test(an_unfinished_game_keeps_its_secrets_or_is_marked),
        cmocka_unit_test(a_judge_does_not_mark_his_game),
        cmocka_unit_test(bad_requests_name_their_cause),
        cmocka_unit_test(stats_count_finished_games_only),
        cmocka_unit_test(a_damaged_store_offers_no_game_to_resume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
