#include "base/memory.h"
#include "support/test.h"
#include "text/date.h"

#include <time.h>

static void dates_are_read_as_people_write_them(void **state) {
    (void)state;
    static const char *const DATES[][2] = {
        {"2026-03-14", "2026-03-14"},
        {"2026/3/4 9:05", "2026-03-04 09:05"},
        {"２０２４年2月29日 19：30", "2024-02-29 19:30"},
        {" 2026.12.31 ", "2026-12-31"},
        {"2026-03-14T00:00", "2026-03-14 00:00"},
    };
    for (size_t i = 0; i < COUNT_OF(DATES); i++) {
        Date date;
        Error error;
        assert_true(date_parse(&date, DATES[i][0], &error));
        assert_string_equal(date_text(date).text, DATES[i][1]);
    }
}

static void a_doubtful_or_impossible_date_is_refused(void **state) {
    (void)state;
    static const char *const WRONG[] = {
        "",        "01/02/2024",   "26-03-14",         "2026-02-29",     "2026-13-01",
        "2026-03", "2026-03-14 x", "2026-03-14 24:00", "99999999999-1-1"};
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        Date date;
        Error error;
        assert_false(date_parse(&date, WRONG[i], &error));
    }
}

static void the_calendar_agrees_with_the_c_library(void **state) {
    (void)state;
    for (time_t seconds = 0; seconds < 5000000000; seconds += 2000003) {
        char expected[32];
        strftime(expected, sizeof expected, "%Y-%m-%d %H:%M", gmtime(&seconds));
        assert_string_equal(date_text(date_of_seconds(seconds)).text, expected);
    }
    assert_int_equal(date_of_seconds(INT64_MAX).day, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_are_read_as_people_write_them),
        cmocka_unit_test(a_doubtful_or_impossible_date_is_refused),
        cmocka_unit_test(the_calendar_agrees_with_the_c_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
