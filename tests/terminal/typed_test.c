// Seats, names and shows of hands as people type them, and pages as they are laid out.
#include "text/typed.h"

#include "base/memory.h"
#include "support/test.h"
#include "terminal/hands.h"
#include "terminal/layout.h"
#include "terminal/plan.h"
#include "text/width.h"

#include <string.h>

static const char *const NAMES[SEAT_SLOTS] = {
    [1] = "Al",       [2] = "Alex", [3] = "小明", [4] = "小红",
    [5] = "Mary Ann", [6] = "2pac", [10] = "Zoë"};
static const Roll ROLL = {12, NAMES};

// The seat, or the error's key.
static void assert_seat(const char *typed, const char *expected) {
    Buffer text = {0};
    typed_fold(&text, typed);
    int seat = -1;
    Error error;
    bool read = typed_seat(text.data, &ROLL, &seat, &error);
    buffer_truncate(&text, 0);
    buffer_printf(&text, "%d", seat);
    assert_string_equal(read ? text.data : error.key, expected);
    buffer_free(&text);
}

static void a_seat_is_a_number_in_any_dress_or_a_name(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"3", "3"},         {"３", "3"},     {"3号", "3"},
        {" ３ 号 ", "3"},   {"Seat 3", "3"}, {"#3", "3"},
        {"03", "3"},        {"3。", "3"},    {"小明", "3"},
        {"mary  ANN", "5"}, {"Mar", "5"},    {"ZOË", "10"},
        {"2pac", "6"},      {"三号", "3"},   {"十二號", "12"},
        {"第十号", "10"},   {"跳過", "0"},   {"三", "typed.not_a_seat"},
        {"0", "0"},         {"０", "0"},     {"pass", "0"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_seat(CASES[i][0], CASES[i][1]);
    }
}

static void seat_ten_is_never_read_as_seat_one(void **state) {
    (void)state;
    assert_seat("10", "10");
    assert_seat("10号", "10");
    assert_seat("10 (unsure)", "typed.not_a_seat");
    assert_seat("1 0", "typed.not_a_seat");
    assert_seat("100", "typed.no_such_seat");
    assert_seat("18446744073709551617", "typed.no_such_seat");
    assert_seat("-1", "typed.not_a_seat");
    assert_seat("1.5", "typed.not_a_seat");
}

static void alex_is_never_read_as_al(void **state) {
    (void)state;
    assert_seat("Al", "1");
    assert_seat("Alex", "2");
    assert_seat("Alexa", "typed.not_a_seat");
    assert_seat("Al (unsure)", "typed.not_a_seat");
    assert_seat("A", "typed.ambiguous");
    assert_seat("小", "typed.ambiguous");
    assert_seat("m", "typed.not_a_seat");
    assert_seat("", "typed.nothing");
}

// Seats 1 to 6 vote. Their targets in order, or the error's key.
static void assert_hands(const char *typed, const char *expected) {
    Buffer text = {0};
    typed_fold(&text, typed);
    int target[SEAT_SLOTS] = {0};
    Error error;
    bool read = hands_read(text.data, &ROLL, seats_up_to(6), target, &error);
    buffer_truncate(&text, 0);
    for (int seat = 1; seat <= 6; seat++) {
        buffer_printf(&text, "%s%d", seat > 1 ? " " : "", target[seat]);
    }
    assert_string_equal(read ? text.data : error.key, expected);
    buffer_free(&text);
}

static void a_show_of_hands_is_one_line(void **state) {
    (void)state;
    assert_hands("1 2 5 > 10, 3 > 1", "10 10 1 0 10 0");
    assert_hands("1>7 2->8 3>0 rest>9", "7 8 0 9 9 9");
    assert_hands("rest > 9; Al and Mary Ann vote Alex", "2 9 9 9 2 9");
    assert_hands("1、2号投7号，小明弃票，其余投小红", "7 7 0 4 4 4");
    assert_hands("１　２＞１２", "12 12 0 0 0 0");
    assert_hands("7 7 0 10 1 1", "7 7 0 10 1 1");
    assert_hands("0", "0 0 0 0 0 0");
}

static void a_doubtful_show_of_hands_is_refused(void **state) {
    (void)state;
    assert_hands("1 2 3", "hands.form");
    assert_hands("7", "hands.form");
    assert_hands("1 > 7 8", "hands.form");
    assert_hands("1 2 >", "hands.form");
    assert_hands("> 7", "hands.form");
    assert_hands("1 > 7, 1 > 8", "typed.twice");
    assert_hands("9 > 7", "hands.no_vote");
    assert_hands("1 > 13", "typed.no_such_seat");
    assert_hands("1 > 7x", "typed.not_a_seat");
}

static void assert_names_refused(const char *list, const char *key) {
    Plan plan = plan_new();
    Error error;
    assert_int_equal(plan_name_seats(&plan, list, &error), -1);
    assert_string_equal(error.key, key);
    assert_string_equal(plan.names[1], "");
}

static void names_that_could_be_confused_are_refused(void **state) {
    (void)state;
    assert_names_refused("Ann,Bob,ANN", "table.name_taken");
    assert_names_refused("Ann，Ａｎｎ", "table.name_taken");
    assert_names_refused("Ann 7", "plan.name_is_a_number");
    assert_names_refused("Ann 3号", "plan.name_is_a_number");
    assert_names_refused("a b c d e f g h i j k l m n o p q r s t u v w x y",
                         "plan.too_many_names");
}

static void names_part_at_commas_or_else_at_blanks(void **state) {
    (void)state;
    Plan plan = plan_new();
    Error error;
    assert_int_equal(plan_name_seats(&plan, "Mary Ann, ,小明、\x1B[31mRed", &error), 4);
    assert_string_equal(plan.names[1], "Mary Ann");
    assert_string_equal(plan.names[2], "");
    assert_null(strchr(plan.names[4], '\x1B'));
    assert_int_equal(plan_name_seats(&plan, " Mary  Ann　小明 ", &error), 3);
    assert_string_equal(plan.names[3], "小明");
}

static void chinese_names_line_up(void **state) {
    (void)state;
    Buffer out = {0};
    layout_cells(&out, "1 Al\n2 欧阳娜娜\n|3\n4\n5 小明\n6 Zoë\n|7\n8\n", 80);
    int columns[2];
    char *line = out.data;
    for (int row = 0; row < 2; row++) {
        char *bar = strchr(line, '|');
        *bar = '\0';
        columns[row] = width_of(line);
        line = strchr(bar + 1, '\n') + 1;
    }
    assert_int_equal(columns[0], columns[1]);
    buffer_free(&out);
}

static void a_page_fits_any_window_and_keeps_its_question(void **state) {
    (void)state;
    Page page = {.lang = LANG_ZH, .tall = true};
    buffer_add(&page.title, "第1天 · 一个很长很长很长很长很长很长的标题");
    for (int i = 0; i < 24; i++) {
        page_line(&page.cells, INK_STRONG, "24 欧阳娜娜娜娜 白狼王 警长 出局");
        page_line(&page.body, INK_SECRET,
                  "一段很长的发言，a long speech, 说个不停，说个不停，说个不停。");
    }
    page_line(&page.foot, INK_STRONG, "Who?");
    for (ConsoleSize size = {20, 3}; size.rows < 60; size.rows += 3, size.columns += 7) {
        Buffer out = {0};
        layout_page(&out, &page, "No.\n", size);
        assert_non_null(strstr(out.data, "Who?"));
        int rows = 0;
        for (char *line = out.data, *end; (end = strchr(line, '\n')); line = end + 1, rows++) {
            *end = '\0';
            assert_in_range(width_of(line), 0, size.columns - 1);
        }
        assert_in_range(rows, 1, size.rows - 1);
        buffer_free(&out);
    }
    page_free(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seat_is_a_number_in_any_dress_or_a_name),
        cmocka_unit_test(seat_ten_is_never_read_as_seat_one),
        cmocka_unit_test(alex_is_never_read_as_al),
        cmocka_unit_test(a_show_of_hands_is_one_line),
        cmocka_unit_test(a_doubtful_show_of_hands_is_refused),
        cmocka_unit_test(names_that_could_be_confused_are_refused),
        cmocka_unit_test(names_part_at_commas_or_else_at_blanks),
        cmocka_unit_test(chinese_names_line_up),
        cmocka_unit_test(a_page_fits_any_window_and_keeps_its_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
