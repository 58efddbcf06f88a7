#include "support/test.h"
#include "system/console.h"
#include "terminal/typing.h"

static void expect_window(const Typing *typing, int columns, const char *text, int behind) {
    Buffer shown = {0};
    assert_int_equal(typing_window(typing, columns, &shown), behind);
    assert_string_equal(buffer_text(&shown), text);
    buffer_free(&shown);
}

static void keys_work_on_whole_characters_and_stop_at_the_ends(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int32_t key;
        int behind;
    } STEPS[] = {
        {"1 投3号", CONSOLE_KEY_RIGHT, 0},
        {"1 投3号", CONSOLE_KEY_DELETE, 0},
        {"1 投3号", CONSOLE_KEY_LEFT, 2},
        {"1 投号", '\b', 2},
        {"1 投五号", 0x4E94, 2},
        {"1 投五", CONSOLE_KEY_DELETE, 0},
        {"1 投五", CONSOLE_KEY_LEFT, 2},
        {"1 五", 'W' - '@', 2},
        {"1 五", CONSOLE_KEY_HOME, 4},
        {"1 五", CONSOLE_KEY_LEFT, 4},
        {"1 五", '\b', 4},
        {"1 五", CONSOLE_KEY_UP, 4},
        {"1 五", CONSOLE_KEY_RIGHT, 3},
        {"1", 'K' - '@', 0},
        {"", CONSOLE_KEY_DOWN, 0},
    };
    Typing typing = {0};
    typing_set(&typing, "1 投3号");
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        typing_press(&typing, STEPS[i].key);
        expect_window(&typing, 80, STEPS[i].text, STEPS[i].behind);
    }
    buffer_free(&typing.text);
}

static void a_long_line_is_shown_around_its_cursor(void **state) {
    (void)state;
    Typing typing = {0};
    expect_window(&typing, 5, "", 0);
    typing_set(&typing, "我是预言家");
    expect_window(&typing, 5, "言家", 0);
    expect_window(&typing, -1, "", 0);
    typing_press(&typing, CONSOLE_KEY_HOME);
    expect_window(&typing, 5, "我是…", 5);
    buffer_free(&typing.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_work_on_whole_characters_and_stop_at_the_ends),
        cmocka_unit_test(a_long_line_is_shown_around_its_cursor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
