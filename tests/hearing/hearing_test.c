// What lines.tsv cannot show: names, other tables, order and limits.
#include "hearing/hearing.h"

#include "base/embedded.h"
#include "record/act_text.h"
#include "support/test.h"

static const char *const NAMES[SEAT_SLOTS] = {
    [2] = "Al",   [3] = "Will", [4] = "Mary Ann", [6] = "小明",
    [7] = "張三", [9] = "Zoë",  [10] = "Alex",    [11] = "R2",
};

static void expect_at(Speaker speaker, const char *typed, const char *meant) {
    Talk heard[HEARING_MAX];
    size_t count = hearing_read(typed, &speaker, heard);
    Buffer lines = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_add(&lines, i ? "; " : "");
        act_format(&lines, &(Act){.is_talk = true, .talk = heard[i]});
    }
    assert_string_equal(buffer_text(&lines), meant);
    buffer_free(&lines);
}

static void expect(const char *typed, const char *meant) {
    expect_at((Speaker){.seat = 9, .seat_count = 12, .names = NAMES}, typed, meant);
}

static void names_are_seats(void **state) {
    (void)state;
    expect("I don't trust Alex but Al is good", "9 suspect 10; 9 trust 2");
    expect("R2 is lying", "9 suspect 11");
    expect("vote MARY ANN", "9 urge 4");
    expect("vote Alexander", "");
    expect("我的金水是小明", "9 report 6 good");
    expect("张三是狼", "9 suspect 7");
    expect("Will is a wolf and I will vote Al", "9 suspect 3; 9 urge 2");
}

static void the_speakers_own_seat_means_i(void **state) {
    (void)state;
    expect("9号是预言家，查杀5号", "9 claim seer; 9 report 5 wolf");
    expect("Zoë is the witch", "9 claim witch");
    expect("5 and 9 are good", "9 trust 5");
}

static void seats_are_those_of_the_table(void **state) {
    (void)state;
    expect_at((Speaker){.seat = 1, .seat_count = 6}, "vote 7", "");
    expect_at((Speaker){.seat = 1, .seat_count = 24}, "投二十三号", "1 urge 23");
    expect("狼坑368", "9 suspect 3; 9 suspect 6; 9 suspect 8");
}

static void planned_checks_keep_their_order(void **state) {
    (void)state;
    expect("警徽流先8后5", "9 plan 8; 9 plan 5");
    expect("警徽流8、5", "9 plan 8; 9 plan 5");
}

static void of_more_checks_than_nights_the_likeliest_stand(void **state) {
    (void)state;
    Speaker speaker = {.seat = 1, .seat_count = 12, .nights = 1};
    expect_at(speaker, "I checked 3, good. 7 is a wolf", "1 report 3 good; 1 suspect 7");
    expect_at(speaker, "我验了3号是好人，6号是狼", "1 report 3 good; 1 suspect 6");
    speaker.nights = 2;
    expect_at(speaker, "3号金水，6号查杀", "1 report 3 good; 1 report 6 wolf");
    speaker.said_good = seat_bit(3);
    expect_at(speaker, "3号是金水", "1 trust 3");
    expect_at(speaker, "昨晚我验了3号，是好人", "1 report 3 good");
    expect_at(speaker, "I checked 3 last night, he is good", "1 report 3 good");
}

static void another_role_makes_no_check(void **state) {
    (void)state;
    expect("I am the hunter. 5 came back wolf", "9 claim hunter; 9 suspect 5");
}

static void the_end_of_a_very_long_speech_is_heard(void **state) {
    (void)state;
    Buffer speech = {0};
    buffer_add(&speech, "I am the witch. ");
    for (int i = 0; i < 700; i++) {
        buffer_add(&speech, "Why 2? ");
    }
    buffer_add(&speech, "Today I will vote for 5.");
    Talk heard[HEARING_MAX];
    size_t count = hearing_read(speech.data, &(Speaker){.seat = 1, .seat_count = 12}, heard);
    assert_true(count >= 2);
    assert_int_equal(heard[0].kind, TALK_CLAIM);
    assert_int_equal(heard[count - 1].kind, TALK_URGE);
    assert_int_equal(heard[count - 1].target, 5);
    buffer_free(&speech);
}

static void the_weights_fit_in_a_web_page(void **state) {
    (void)state;
    assert_in_range(embedded_find("src/hearing/data/weights.bin")->size, 1, 300000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_seats),
        cmocka_unit_test(the_speakers_own_seat_means_i),
        cmocka_unit_test(seats_are_those_of_the_table),
        cmocka_unit_test(planned_checks_keep_their_order),
        cmocka_unit_test(of_more_checks_than_nights_the_likeliest_stand),
        cmocka_unit_test(another_role_makes_no_check),
        cmocka_unit_test(the_end_of_a_very_long_speech_is_heard),
        cmocka_unit_test(the_weights_fit_in_a_web_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
