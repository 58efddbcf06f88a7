#include "base/memory.h"
#include "support/test.h"
#include "text/escape.h"
#include "text/fold.h"
#include "text/name.h"
#include "text/suggest.h"
#include "text/width.h"

#include <string.h>

static void assert_written(Buffer *out, const char *expected) {
    assert_string_equal(buffer_text(out), expected);
    buffer_free(out);
}

static void fold(Buffer *out, const char *text) {
    fold_text(out, text, strlen(text));
}

static void assert_gives(void (*write)(Buffer *, const char *), const char *text,
                         const char *expected) {
    Buffer out = {0};
    write(&out, text);
    assert_written(&out, expected);
}

static void a_chinese_keyboard_folds_to_ascii(void **state) {
    (void)state;
    assert_gives(fold, "【“Ｓeer”，‘３号’、⑫】。\tOK　—\n", "[\"seer\",'3号',12]. ok -\n");
    assert_gives(fold, "JOSE\u0301\u200B", "josé");
    assert_gives(fold, "A\xFF", "A�");
}

static void numbers_are_strict(void **state) {
    (void)state;
    long long number = 0;
    assert_true(fold_number("０１０", 0, 10, &number) && number == 10);
    assert_true(fold_number("-3", -3, 0, &number) && number == -3);
    const char *const bad[] = {"", "-", "11", "1 ", "1.0", "0x1", "三", "18446744073709551617"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(fold_number(bad[i], 0, 10, &number));
    }
    uint64_t seed;
    assert_true(fold_unsigned("18446744073709551615", &seed) && seed == UINT64_MAX);
    assert_false(fold_unsigned("18446744073709551616", &seed) || fold_unsigned("-1", &seed));
}

static void widths_count_what_is_seen(void **state) {
    (void)state;
    assert_int_equal(width_of("狼a"), 3);
    assert_int_equal(width_of("e\u0301"), 1);
    assert_int_equal(width_of("👨\u200D👩\u200D👧🇨🇳"), 4);
    assert_int_equal(width_of("\x1B[1;31mred\x1B[0m"), 3);
    Buffer out = {0};
    width_cut(&out, "预言家甲", 6);
    width_pad(&out, "狼", 4);
    width_pad_left(&out, "7", 2);
    assert_written(&out, "预言…狼   7");
}

static void wrapping_keeps_words_and_punctuation_whole(void **state) {
    (void)state;
    Buffer out = {0};
    width_wrap(&out, "the seer wakes\n\nunbreakable", 10, 2);
    assert_written(&out, "the seer\n  wakes\n\n  unbreaka\n  ble");
    width_wrap(&out, "天黑请闭眼。狼人", 10, 0);
    assert_written(&out, "天黑请闭\n眼。狼人");
    width_wrap(&out, "查验了12号，就在第2夜", 8, 0);
    assert_written(&out, "查验了\n12号，就\n在第2夜");
    width_wrap(&out, "就在这第2夜", 9, 0);
    assert_written(&out, "就在这\n第2夜");
    width_wrap(&out, "狼人", 1, 0);
    assert_written(&out, "狼\n人");
}

static void a_name_is_cleaned_and_limited(void **state) {
    (void)state;
    char name[NAME_SIZE];
    Error error;
    assert_true(name_clean(name, " \x1B[2JAl\xE2\x80\xAE\xE2\x80\xAC\r\n 李　", &error));
    assert_string_equal(name, "[2JAl 李");
    assert_false(name_clean(name, "\u200D \u3164", &error));
    assert_string_equal(error.key, "text.name_empty");
    Buffer text = {0};
    for (int i = 0; i < NAME_MAX_CHARACTERS; i++) {
        buffer_add(&text, "🐺");
    }
    assert_true(name_clean(name, text.data, &error));
    buffer_add(&text, "a");
    assert_false(name_clean(name, text.data, &error));
    assert_string_equal(error.key, "text.name_too_long");
    buffer_free(&text);
    assert_true(name_same("Ａl\u200D ice", "alice"));
    assert_false(name_same("Alice", "Alicia"));
}

static void a_speech_over_the_limit_adds_nothing(void **state) {
    (void)state;
    Buffer text = {0};
    Buffer out = {0};
    Error error;
    buffer_printf(&text, "%0*d", SPEECH_MAX_CHARACTERS + 1, 0);
    assert_true(speech_clean(&out, "one\n3 vote 7", &error));
    assert_false(speech_clean(&out, text.data, &error));
    assert_written(&out, "one 3 vote 7");
    assert_true(speech_clean(&out, text.data + 1, &error));
    assert_written(&out, text.data + 1);
    buffer_free(&text);
}

static void escaped_text_stays_text(void **state) {
    (void)state;
    assert_gives(escape_html, "<b a='\"'>&狼", "&lt;b a=&#39;&quot;&#39;&gt;&amp;狼");
    assert_gives(escape_csv, "狼", "狼");
    assert_gives(escape_csv, "=A(\"x\",1)", "\"'=A(\"\"x\"\",1)\"");
    assert_gives(escape_csv, "\t＠cmd", "' ＠cmd");
    assert_gives(escape_terminal, "a\x1B\xC2\x9B", "a��");
}

static void only_a_near_word_is_suggested(void **state) {
    (void)state;
    const char *const words[] = {"play", "replay", "review", "credibility", "预言家"};
    assert_string_equal(suggest_nearest("PALY", words, COUNT_OF(words)), "play");
    assert_string_equal(suggest_nearest("reply", words, COUNT_OF(words)), "replay");
    assert_string_equal(suggest_nearest("cred", words, COUNT_OF(words)), "credibility");
    assert_string_equal(suggest_nearest("寓言家", words, COUNT_OF(words)), "预言家");
    assert_null(suggest_nearest("金水", (const char *[]){"退水"}, 1));
    assert_null(suggest_nearest("banana", words, COUNT_OF(words)));
    assert_null(suggest_nearest("", words, COUNT_OF(words)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chinese_keyboard_folds_to_ascii),
        cmocka_unit_test(numbers_are_strict),
        cmocka_unit_test(widths_count_what_is_seen),
        cmocka_unit_test(wrapping_keeps_words_and_punctuation_whole),
        cmocka_unit_test(a_name_is_cleaned_and_limited),
        cmocka_unit_test(a_speech_over_the_limit_adds_nothing),
        cmocka_unit_test(escaped_text_stays_text),
        cmocka_unit_test(only_a_near_word_is_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
