#include "base/memory.h"
#include "season/likeness.h"
#include "season/people.h"
#include "support/test.h"

static void expect_close(const char *const pairs[][2], size_t count, bool close) {
    for (size_t i = 0; i < count; i++) {
        NameShape a = name_shape(pairs[i][0]);
        NameShape b = name_shape(pairs[i][1]);
        if (shapes_are_close(&a, &b) != close || shapes_are_close(&b, &a) != close) {
            fail_msg("%s and %s", pairs[i][0], pairs[i][1]);
        }
    }
}

static void a_name_is_close_to_its_other_forms(void **state) {
    (void)state;
    static const char *const PAIRS[][2] = {
        {"老王", "王哥"},  {"阿杰", "阿傑"}, {"小明", "王小明"}, {"小陳", "陈姐姐"},
        {"小明", "小明2"}, {"Jon", "John"},  {"Ann", "Annabel"}, {"Zoë", "Zoe"},
        {"Dana", "Daan"},  {"Bo", "Bo Li"},  {"Eve", "Eve🐺"},    {"Chen", "Chan"},
    };
    expect_close(PAIRS, COUNT_OF(PAIRS), true);
}

static void other_names_are_not(void **state) {
    (void)state;
    static const char *const PAIRS[][2] = {
        {"老王", "老李"},    {"小明", "小红"},       {"王小明", "王小红"},    {"Bo", "Jo"},
        {"Ann", "Dan"},      {"Player1", "Player2"}, {"Player1", "Player12"}, {"🐺", "🐑"},
        {"玩家1", "玩家12"}, {"Lana", "Dana"},       {"Bo", "Boris"},
    };
    expect_close(PAIRS, COUNT_OF(PAIRS), false);
}

static const char *bearer(const People *people, const char *name) {
    return people_name(people, people_find(people, name));
}

static void merges_chain_and_can_be_taken_back(void **state) {
    (void)state;
    People people = {0};
    people_merge(&people, "Bo", "Bob");
    people_merge(&people, "bob", "Robert");
    people_merge(&people, "Rob", "ＢＯ");
    assert_string_equal(bearer(&people, "Robert"), "ＢＯ");
    assert_string_equal(bearer(&people, "rob"), "ＢＯ");

    people_split(&people, "Bo");
    assert_string_equal(bearer(&people, "Bo"), "ＢＯ");
    assert_string_equal(bearer(&people, "Rob"), "Bob");
    assert_string_equal(bearer(&people, "Robert"), "Bob");
    assert_true(
        people_are_told_apart(&people, people_find(&people, "Rob"), people_find(&people, "Bo")));
    assert_int_equal(people_find(&people, "Ann"), NOT_INDEXED);
    people_free(&people);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_close_to_its_other_forms),
        cmocka_unit_test(other_names_are_not),
        cmocka_unit_test(merges_chain_and_can_be_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
