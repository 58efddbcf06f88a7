// Which lines are slips, by a clock that the test sets.
#include "terminal/guard.h"

#include "support/test.h"

static void a_secret_ignores_only_an_early_enter_or_repeat(void **state) {
    (void)state;
    assert_true(guard_stops(&(Guard){GUARD_SECRET, 0}, "", "3", 120));
    assert_false(guard_stops(&(Guard){GUARD_SECRET, 0}, "", "3", GUARD_SECRET_MS));
    assert_true(guard_stops(&(Guard){GUARD_SECRET, 0}, "3", "3", 120));
    assert_false(guard_stops(&(Guard){GUARD_SECRET, 0}, "3", "3", GUARD_SECRET_MS));
    assert_false(guard_stops(&(Guard){GUARD_SECRET, 0}, "4", "3", 120));
}

static void a_cover_ignores_only_the_last_line_again(void **state) {
    (void)state;
    assert_true(guard_stops(&(Guard){GUARD_COVER, 0}, "2", "2", 120));
    assert_false(guard_stops(&(Guard){GUARD_COVER, 0}, "2", "2", GUARD_COVER_MS));
    assert_false(guard_stops(&(Guard){GUARD_COVER, 0}, "2", "", 120));
}

static void a_held_key_never_passes_and_an_answer_spends_the_guard(void **state) {
    (void)state;
    Guard guard = {GUARD_SECRET, 0};
    for (int now = 660; now < 5000; now += 40) {
        assert_true(guard_stops(&guard, "", "", now));
    }
    assert_false(guard_stops(&guard, "4", "", 5000));
    assert_false(guard_stops(&guard, "", "4", 5001));
}

static void one_who_tries_again_gets_through(void **state) {
    (void)state;
    Guard guard = {GUARD_COVER, 0};
    assert_true(guard_stops(&guard, "4", "4", 800));
    assert_false(guard_stops(&guard, "4", "4", 1600));
    guard = (Guard){GUARD_COVER, 0};
    for (int now = 500; now < 5000; now += 500) {
        assert_true(guard_stops(&guard, "4", "4", now));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_secret_ignores_only_an_early_enter_or_repeat),
        cmocka_unit_test(a_cover_ignores_only_the_last_line_again),
        cmocka_unit_test(a_held_key_never_passes_and_an_answer_spends_the_guard),
        cmocka_unit_test(one_who_tries_again_gets_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
