#include "base/memory.h"
#include "puzzles/check/diagnosis.h"
#include "puzzles/check/traps.h"
#include "puzzles/warcraft/generate.h"
#include "support/shell.h"
#include "support/test.h"

static void the_published_data_matches(void **state) {
    (void)state;
    char script[8192];
    snprintf(script, sizeof script,
             "set -e; for in in '%s'/part*.in; do name=${in##*/part}; morale=printf\n"
             "case $name in *windows*) morale=windows;; esac\n"
             "gavel warcraft ${name%%%%-*} \"$in\" --morale $morale > ours\n"
             "tr -d '\\r' < \"${in%%.in}.out\" | cmp - ours; printf +; done",
             outside_data("data/warcraft"));
    shell_expect(script, 0, "+++++++++", "");
}

typedef struct {
    const char *mistake;
    enum {
        PRINTED,
        ABSENT
    } expected;
    const char *line;
} TrapLine;

static const TrapLine TRAP_LINES[] = {
    {"trap.morale_formula", PRINTED, "It has a arrow,and it's morale is 0.33"},
    {"trap.march_cut_short", PRINTED,
     "001:10 blue dragon 2 marched to city 1 with 1 elements and force 1"},
    {"trap.early_draw", PRINTED, "000:55 red iceman 1 has 0 sword 0 bomb 0 arrow and 1 elements"},
    {"trap.whole_kind", PRINTED,
     "003:40 red ninja 4 killed blue dragon 2 in city 1 remaining 1 elements"},
    {"trap.strikes_the_dead", PRINTED,
     "000:40 blue lion 1 killed red iceman 1 in city 1 remaining 1 elements"},
    {"trap.fresh_arrows_first", PRINTED,
     "004:55 red lion 2 has 0 sword 0 bomb 1 arrow and 1 elements"},
    {"trap.used_arrows_taken", PRINTED,
     "025:55 blue ninja 23 has 5 sword 0 bomb 5 arrow and 11 elements"},
    {"trap.no_limit", PRINTED, "018:55 blue ninja 18 has 7 sword 2 bomb 1 arrow and 26 elements"},
    {"trap.spent_weapons_count", PRINTED,
     "032:55 blue ninja 28 has 10 sword 0 bomb 0 arrow and 1 elements"},
    {"trap.took_nothing", ABSENT, "021:35 red wolf 18 took"},
    {"trap.exact_morale", PRINTED, "016:40 red dragon 5 yelled in city 13"},
    {"trap.yells_at_threshold", ABSENT, "006:40 red dragon 5 yelled"},
    {"trap.defender_morale", ABSENT, "004:40 blue dragon 2 yelled"},
    {"trap.blunt_sword", PRINTED, "002:55 blue ninja 3 has bomb"},
    {"trap.dead_archer", PRINTED, "003:35 blue dragon 2 shot and killed red ninja 4"},
    {"trap.corpse_stays", ABSENT, "004:55 blue wolf 5"},
    {"trap.fears_ninja", ABSENT, "002:38 red iceman 1 used"},
    {"trap.streak_broken", PRINTED, "010:40 blue flag raised in city 4"},
    {"trap.lion_and_ninja", PRINTED, "004:05 red lion 2 ran away"},
    {"trap.reward_order", PRINTED,
     "003:10 blue lion 1 reached red headquarter with 18 elements and force 1"},
    {"trap.reward_from_loot", PRINTED, "000:50 11 elements in red headquarter"},
    {"trap.reward_without_collection", PRINTED, "002:50 49 elements in blue headquarter"},
};

static void the_trap_is_avoided(void **state) {
    const TrapLine *row = *state;
    const Trap *trap = TRAPS;
    while (strcmp(trap->mistake, row->mistake) != 0) {
        trap++;
    }
    PuzzleCase one = trap_case(trap);
    Buffer output = {0};
    problem_answer(&PROBLEMS[trap->part], &one, 1, MORALE_PRINTF, &output);
    char line[128];
    snprintf(line, sizeof line, "\n%s%s", row->line, row->expected == PRINTED ? "\n" : "");
    assert_non_null(strstr(output.data, "born"));
    assert_int_equal(strstr(output.data, line) != NULL, row->expected == PRINTED);
    buffer_free(&output);
}

static void the_samples_end_as_the_statements_show(void **state) {
    (void)state;
    shell_expect("gavel warcraft 1 --example", 0,
                 "003 red headquarter stops making warriors\n"
                 "003 blue iceman 4 born with strength 5,1 iceman in blue headquarter\n"
                 "004 blue headquarter stops making warriors\n",
                 "");
    shell_expect("gavel warcraft 2 --example", 0, "It has a arrow,and it's morale is 3.67\n", "");
    shell_expect("gavel warcraft 3 --example", 0, "001:05 blue lion 1 ran away\n", "");
    shell_expect("gavel warcraft 4 --example", 0, "002:10 red headquarter was taken\n", "");
    shell_expect("echo 1 10000 1 1 1 1 1 | gavel warcraft 1 | tail -n 1", 0,
                 "10000 blue headquarter stops", "");
}

static void morale_is_rounded_from_the_doubles_exact_value(void **state) {
    (void)state;
    static const int HALFWAY[][4] = {
        {1, 8, 12, 13}, {3, 8, 38, 38}, {3, 40, 7, 7}, {13, 40, 33, 33}};
    for (size_t i = 0; i < COUNT_OF(HALFWAY); i++) {
        double morale = (double)HALFWAY[i][0] / HALFWAY[i][1];
        assert_int_equal(morale_hundredths(morale, MORALE_PRINTF), HALFWAY[i][2]);
        assert_int_equal(morale_hundredths(morale, MORALE_WINDOWS), HALFWAY[i][3]);
    }
    for (int cost = 1; cost <= 10000; cost += cost < 400 ? 1 : 200) {
        for (int left = 0; left <= 30000; left += left < 300 ? 1 : 997) {
            char expected[32];
            char ours[32];
            int hundredths = morale_hundredths((double)left / cost, MORALE_PRINTF);
            snprintf(expected, sizeof expected, "%.2f", (double)left / cost);
            snprintf(ours, sizeof ours, "%d.%02d", hundredths / 100, hundredths % 100);
            assert_string_equal(ours, expected);
        }
    }
}

static void bad_input_names_the_line_the_case_and_the_field(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"9 1 0\\n\\n", "<stdin>:5: case 2 of 2: the input ends before T"},
        {"9 21 0 0", "<stdin>:5: case 2: N (the number of cities) should be from 1 to 20, not 21"},
        {"9 1 0 0\\n1 1 x",
         "<stdin>:6: case 2: the iceman's health should be a whole number, not 'x'"},
        {"9 1 0 0\\n1 1 1 1 1\\n1 1 1 1 0", ":7: case 2: the wolf's force should be from 1 to 200"},
        {"99999999999999999999",
         "case 2: M (each headquarter's elements) should be from 0 to 100000"},
        {"9 1 0 0 1 1 1 1 1 1 1 1 1 1\\n7", "<stdin>:6: '7' is left over after 2 cases"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char script[256];
        snprintf(script, sizeof script,
                 "printf '2\\n1 1 0 0\\n1 1 1 1 1\\n1 1 1 1 1\\n%s' | gavel warcraft 3",
                 CASES[i][0]);
        shell_expect(script, 2, "Case 1:\n000:00 red iceman 1 born\n", CASES[i][1]);
    }
    shell_expect("gavel warcraft 1 < /dev/null", 2, "", "the input is empty");
    shell_expect("echo many | gavel warcraft 1", 2, "", "the number of cases, not 'many'");
    shell_expect("gavel warcraft 5", 2, "", "1, 2, 3 or 4");
    shell_expect("yes 1 | tr -d '\\n' | gavel warcraft 1", 2, "", "1111…");
}

static void files_as_people_save_them_read_like_clean_ones(void **state) {
    (void)state;
    shell_expect("set -e; gavel warcraft 2 --example > expected\n"
                 "printf '\\357\\273\\277１\\r\\n\\r\\n２０　3\\t4 5 6 7 \\r\\n\\032' > typed\n"
                 "gavel warcraft 2 typed | cmp - expected\n"
                 "iconv -f UTF-8 -t UTF-16LE typed | gavel warcraft 2 | cmp - expected\n"
                 "echo 1 0 1 1 1 1 1 | gavel warcraft 2",
                 0, "Case:1\n000 red headquarter stops", "");
}

static void explaining_only_adds_marked_lines(void **state) {
    (void)state;
    shell_expect("set -e; for part in 1 2 3 4; do for lang in en zh; do\n"
                 "gavel gen warcraft$part --cases 16 > in; gavel warcraft $part in > plain\n"
                 "gavel warcraft $part in --explain --lang $lang > explained\n"
                 "grep -v '^# ' explained | cmp - plain; grep -q '^# ' explained\n"
                 "if grep -e '[{}]' -e 'explain\\.' explained; then exit 1; fi; done; done",
                 0, "", "");
    shell_expect("echo 1 4 1 0 40 1 1 1 3 1 1 1 5 5 1 | gavel warcraft 3 --explain", 0,
                 "# 000:40 the bomb deals 1 to red iceman 1 too, who has 0; blue lion 1 gets no",
                 "");
}

static bool lists(const char *keys, const char *key) {
    char word[64];
    snprintf(word, sizeof word, "%s ", key);
    return strstr(keys, word) != NULL;
}

static void tick_off(void *context, const char *clock, const char *key, const Arg *args) {
    (void)clock;
    (void)args;
    Buffer *heard = context;
    if (!lists(buffer_text(heard), key)) {
        buffer_printf(heard, "%s ", key);
    }
}

// Every sentence of --explain stands for an event, so a hundred cases must reach them all.
static void generated_cases_reach_every_event(void **state) {
    (void)state;
    static const char *const NO_EVENTS =
        "explain.sword explain.bomb explain.unused_arrow explain.used_arrow ";
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Buffer heard = {0};
        Printer nowhere;
        printer_start(&nowhere, NULL, NULL);
        for (int i = 0; i < 100 * WARCRAFT_PARTS; i++) {
            Scenario scenario = warcraft_generate(1 + i / 100, seed, i % 100);
            warcraft_play(&scenario, 1, &(WarOutput){&nowhere, MORALE_PRINTF, tick_off, &heard});
        }
        size_t count = 0;
        const CatalogEntry *notes = catalog_entries(LANG_EN, "explain.", &count);
        for (size_t i = 0; i < count; i++) {
            if (!lists(heard.data, notes[i].key) && !lists(NO_EVENTS, notes[i].key)) {
                fail_msg("seed %d never reaches %s", (int)seed, notes[i].key);
            }
        }
        buffer_free(&heard);
    }
}

static void generated_input_is_valid_and_follows_its_seed(void **state) {
    (void)state;
    shell_expect(
        "set -e; for part in 1 2 3 4; do gavel gen warcraft$part --cases 200 --seed 9 > in\n"
        "gavel warcraft $part in | grep -c '^Case' | grep -qx 200\n"
        "gavel gen warcraft$part --cases 200 --seed 9 | cmp - in\n"
        "if gavel gen warcraft$part --cases 200 | cmp -s - in; then exit 1; fi; done",
        0, "", "");
}

static void every_line_has_its_rule(void **state) {
    (void)state;
    for (int i = 0; i < 10 * WARCRAFT_PARTS; i++) {
        const Problem *problem = &PROBLEMS[1 + i % WARCRAFT_PARTS];
        PuzzleCase one = problem_generate(problem, 1, i / WARCRAFT_PARTS);
        Buffer output = {0};
        problem_answer(problem, &one, 1, MORALE_PRINTF, &output);
        OutputLines lines = lines_of(&output);
        for (OutputLine line; (line = lines_next(&lines)).text;) {
            const char *rule = diagnosis_rule(problem->part, line);
            assert_non_null(rule);
            assert_non_null(catalog_find(LANG_ZH, rule));
        }
        buffer_free(&output);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_data_matches),
        cmocka_unit_test(the_samples_end_as_the_statements_show),
        cmocka_unit_test(morale_is_rounded_from_the_doubles_exact_value),
        cmocka_unit_test(bad_input_names_the_line_the_case_and_the_field),
        cmocka_unit_test(files_as_people_save_them_read_like_clean_ones),
        cmocka_unit_test(explaining_only_adds_marked_lines),
        cmocka_unit_test(generated_cases_reach_every_event),
        cmocka_unit_test(generated_input_is_valid_and_follows_its_seed),
        cmocka_unit_test(every_line_has_its_rule),
    };
    struct CMUnitTest traps[COUNT_OF(TRAP_LINES)];
    for (size_t i = 0; i < COUNT_OF(traps); i++) {
        traps[i] = (struct CMUnitTest){.name = TRAP_LINES[i].mistake,
                                       .test_func = the_trap_is_avoided,
                                       .initial_state = (void *)&TRAP_LINES[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL) + cmocka_run_group_tests(traps, NULL, NULL);
}
