// The rule tests are records: each file in games/ states rulings that the referee must find.
#include "record/record.h"
#include "support/test.h"

#include <glob.h>

#define GAMES SOURCE_DIR "/tests/rules/games/"

// Returns the number of games.
static int assert_file_agrees(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_msg("%s is missing", path);
        return 0;
    }
    Source *source = source_from_file(file, ENCODING_AUTO);
    RecordReader *reader = record_reader_new(source);
    const Record *record = NULL;
    Error error;
    int games = 0;
    for (RecordStatus status; (status = record_read(reader, &record, &error)) != RECORD_END;
         games++) {
        if (status != RECORD_AGREES) {
            Buffer message = {0};
            catalog_format_error(&message, LANG_EN, &error);
            fail_msg("%s:%ld: %s", path, error.line, message.data);
        }
    }
    record_reader_free(reader);
    source_free(source);
    fclose(file);
    assert_true(games > 0);
    return games;
}

static void assert_named_file_agrees(const char *folder, const char *key) {
    char path[512];
    snprintf(path, sizeof path, GAMES "%s/%s.ww", folder, key);
    assert_file_agrees(path);
}

static void each_role_has_games_that_agree(void **state) {
    (void)state;
    FOR_EACH_ROLE (role) {
        assert_named_file_agrees("roles", ROLES[role].key);
    }
}

static void each_house_rule_has_games_that_agree(void **state) {
    (void)state;
    for (size_t i = 0; i < HOUSE_RULE_COUNT; i++) {
        assert_named_file_agrees("house", HOUSE_RULES[i].key);
    }
}

static void the_other_games_and_the_example_agree(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob(GAMES "*.ww", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_file_agrees(found.gl_pathv[i]);
    }
    globfree(&found);
    assert_file_agrees(SOURCE_DIR "/examples/game.ww");
}

static void real_games_agree(void **state) {
    (void)state;
    assert_int_equal(assert_file_agrees(outside_data("data/games/makto.ww")), 207);
    assert_int_equal(assert_file_agrees(outside_data("data/games/fanlang.ww")), 11);
    assert_int_equal(assert_file_agrees(outside_data("data/games/tables.ww")), 57);
}

static void generated_games_agree(void **state) {
    (void)state;
    assert_int_equal(assert_file_agrees(outside_data("data/conformance/tier1.ww")), 1000);
    assert_int_equal(assert_file_agrees(outside_data("data/conformance/tier2.ww")), 1000);
    assert_int_equal(assert_file_agrees(outside_data("data/conformance/tier3.ww")), 600);
    assert_int_equal(assert_file_agrees(outside_data("data/conformance/tier3-cases.ww")), 94);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_role_has_games_that_agree),
        cmocka_unit_test(each_house_rule_has_games_that_agree),
        cmocka_unit_test(the_other_games_and_the_example_agree),
        cmocka_unit_test(real_games_agree),
        cmocka_unit_test(generated_games_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
