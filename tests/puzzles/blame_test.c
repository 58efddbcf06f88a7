// Plants each fault of fixtures/warcraft.c in turn, and sees which rule the report names first.
#include "puzzles/check/source_code.h"
#include "puzzles/warcraft/scenario.h"
#include "support/shell.h"
#include "support/test.h"
#include "system/files.h"
#include "text/catalog.h"

#include <stdio.h>
#include <string.h>

#define FIXTURE SOURCE_DIR "/tests/puzzles/fixtures/warcraft.c"
#define RULE_PREFIX "warcraft.rule."

enum {
    TIMEOUT_MS = 120000,
#ifdef __SANITIZE_ADDRESS__
    MOST_FAULTS_A_RULE = 1, // each takes many times as long
#else
    MOST_FAULTS_A_RULE = 100,
#endif
};

typedef struct {
    Buffer folder;
    Buffer program;
    Buffer source;
} Solution;

static int compile(void **state) {
    static Solution solution;
    Error error;
    assert_true(source_code_read(FIXTURE, ENCODING_UTF8, &solution.source, &error));
    assert_true(folder_make_temporary(&solution.folder, &error));
    buffer_printf(&solution.program, "%s/warcraft", solution.folder.data);
    const char *source = FIXTURE;
    const char *command[] = {"cc", "-w", "-O1", source, "-o", solution.program.data, NULL};
    ProcessResult result;
    assert_true(process_run(&(ProcessSpec){.arguments = command},
                            &(ProcessJob){.timeout_ms = TIMEOUT_MS}, &result, &error));
    process_result_free(&result);
    *state = &solution;
    return result.status.code;
}

static int tidy_up(void **state) {
    Solution *solution = *state;
    folder_remove(solution->folder.data);
    buffer_free(&solution->folder);
    buffer_free(&solution->program);
    buffer_free(&solution->source);
    return 0;
}

// What `gavel check` prints, as one line.
static Buffer report_on(const Solution *solution, int part, const char *fault) {
    Buffer script = {0};
    buffer_printf(&script, "gavel check warcraft%d --timeout 60 -- '%s' %d \"%s\"", part,
                  solution->program.data, part, fault);
    ProcessResult result = shell_run(script.data);
    assert_int_equal(result.status.code, *fault != '\0');
    assert_string_equal(buffer_text(&result.errors), "");
    for (char *feed = result.output.data; (feed = strchr(feed, '\n'));) {
        *feed = ' ';
    }
    buffer_free(&script);
    buffer_free(&result.errors);
    return result.output;
}

static const char *first_rule(const Buffer *report) {
    size_t count = 0;
    const CatalogEntry *rules = catalog_entries(LANG_EN, RULE_PREFIX, &count);
    const char *first = "no rule";
    const char *earliest = report->data + report->length;
    for (size_t i = 0; i < count; i++) {
        const char *at = strstr(report->data, rules[i].text);
        if (at && at < earliest) {
            earliest = at;
            first = rules[i].text;
        }
    }
    return first;
}

typedef struct {
    int planted;
    int named_first;
    int named; // at all
    int unsure;
    int sure_and_wrong;
} Score;

static void plant(const Solution *solution, int part, const CatalogEntry *rule, const char *fault,
                  Score *score) {
    Buffer report = report_on(solution, part, fault);
    bool is_first = strcmp(first_rule(&report), rule->text) == 0;
    bool is_unsure = strstr(report.data, "does not tell for sure") != NULL;
    if (!is_first) {
        print_message("part %d, %s: %s %.60s\n", part, fault, is_unsure ? "maybe" : "surely",
                      first_rule(&report));
    }
    assert_non_null(strstr(report.data, "Wrong answer"));
    score->planted++;
    score->named_first += is_first;
    score->named += strstr(report.data, rule->text) != NULL;
    score->unsure += is_unsure;
    score->sure_and_wrong += !is_first && !is_unsure;
    buffer_free(&report);
}

static void plant_all(const Solution *solution, int part, const CatalogEntry *rule, Score *score) {
    char start[64];
    snprintf(start, sizeof start, "\"%s: ", rule->key + strlen(RULE_PREFIX));
    const char *at = strstr(solution->source.data, start);
    if (!at) {
        fail_msg("no fault is planted for %s", rule->key);
    }
    for (int count = 0; at && count < MOST_FAULTS_A_RULE; count++, at = strstr(at + 1, start)) {
        char fault[128];
        snprintf(fault, sizeof fault, "%.*s", (int)strcspn(at + 1, "\""), at + 1);
        plant(solution, part, rule, fault, score);
    }
}

static void the_solution_is_right_until_a_fault_is_planted(void **state) {
    for (int part = 1; part <= WARCRAFT_PARTS; part++) {
        Buffer report = report_on(*state, part, "");
        assert_non_null(strstr(report.data, "No difference found"));
        buffer_free(&report);
    }
}

static void the_broken_rule_is_named_first_nine_times_in_ten(void **state) {
    size_t count = 0;
    const CatalogEntry *rules = catalog_entries(LANG_EN, RULE_PREFIX, &count);
    int failed_parts = 0;
    for (int part = 1; part <= WARCRAFT_PARTS; part++) {
        Score score = {0};
        for (size_t i = 0; i < count; i++) {
            if (strchr(strrchr(rules[i].key, '_'), '0' + part)) {
                plant_all(*state, part, &rules[i], &score);
            }
        }
        print_message(
            "part %d: %d faults, %d named first, %d named, %d unsure, %d sure and wrong\n", part,
            score.planted, score.named_first, score.named, score.unsure, score.sure_and_wrong);
        failed_parts +=
            10 * score.named_first < 9 * score.planted || 20 * score.sure_and_wrong > score.planted;
    }
    assert_int_equal(failed_parts, 0);
}

static void a_trap_is_named_only_for_its_own_rule(void **state) {
    Buffer report = report_on(*state, 3, "time_34: stops before T");
    assert_non_null(strstr(report.data, "The rule: An event happens if"));
    assert_null(strstr(report.data, "common mistake"));
    buffer_free(&report);
    report = report_on(*state, 3, "end_34: stops at once");
    assert_non_null(strstr(report.data, "common mistake: stopping at \"was taken\""));
    buffer_free(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solution_is_right_until_a_fault_is_planted),
        cmocka_unit_test(the_broken_rule_is_named_first_nine_times_in_ten),
        cmocka_unit_test(a_trap_is_named_only_for_its_own_rule),
    };
    return cmocka_run_group_tests(tests, compile, tidy_up);
}
