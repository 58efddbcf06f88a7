#include "base/buffer.h"
#include "base/error.h"
#include "base/rng.h"
#include "support/test.h"

#include <string.h>

static void the_ring_wraps_both_ways(void **state) {
    (void)state;
    Seats seats = seat_bit(2) | seat_bit(9) | seat_bit(24);
    assert_int_equal(seats_next_up(seats, 9), 24);
    assert_int_equal(seats_next_up(seats, 24), 2);
    assert_int_equal(seats_next_down(seats, 2), 24);
    assert_int_equal(seats_next_down(0, 2), NO_SEAT);
    assert_int_equal(seats_count(seats_up_to(MAX_SEATS)), MAX_SEATS);
}

static void the_generator_gives_splitmix64s_known_answers(void **state) {
    (void)state;
    Rng rng = {1234567};
    assert_true(rng_next(&rng) == 6457827717110365317U);
    assert_true(rng_next(&rng) == 3203168211198807973U);
}

static void a_drawn_seat_is_uniform(void **state) {
    (void)state;
    Rng rng = rng_stream(1, 2, 3);
    Seats seats = seat_bit(1) | seat_bit(13) | seat_bit(24);
    int drawn[SEAT_SLOTS] = {0};
    for (int i = 0; i < 30000; i++) {
        drawn[rng_seat(&rng, seats)]++;
    }
    assert_int_equal(drawn[1] + drawn[13] + drawn[24], 30000);
    FOR_EACH_SEAT (seat, seats) {
        assert_in_range(drawn[seat], 9670, 10330); // four standard errors
    }
}

static void an_error_shortens_long_text_between_characters(void **state) {
    (void)state;
    Buffer word = {0};
    buffer_add_char(&word, 'x');
    for (int i = 0; i < 200; i++) {
        buffer_printf(&word, "%s", "狼");
    }
    Error error;
    assert_false(error_set(&error, 7, "key", ARGS(TEXT_ARG("word", word.data))));
    buffer_free(&word);
    Arg list[ERROR_MAX_ARGS + 1];
    const char *kept = error_args(&error, list)[0].text;
    assert_string_equal(kept + strlen(kept) - strlen("狼…"), "狼…");
}

static void printing_is_whole_at_any_length(void **state) {
    (void)state;
    for (int width = 250; width < 260; width++) {
        Buffer text = {0};
        buffer_printf(&text, "%*d", width, 7);
        assert_int_equal(strlen(text.data), width);
        assert_int_equal(text.data[width - 1], '7');
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ring_wraps_both_ways),
        cmocka_unit_test(the_generator_gives_splitmix64s_known_answers),
        cmocka_unit_test(a_drawn_seat_is_uniform),
        cmocka_unit_test(printing_is_whole_at_any_length),
        cmocka_unit_test(an_error_shortens_long_text_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
