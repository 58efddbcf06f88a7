#include "base/buffer.h"
#include "support/test.h"
#include "text/source.h"

#include <string.h>
#include <unistd.h>

// The lines, each followed by "|", and then any error as "KEY@LINE".
static void assert_source(Source *source, const char *expected) {
    Buffer seen = {0};
    for (const char *line; (line = source_line(source));) {
        buffer_printf(&seen, "%s|", line);
    }
    const Error *error = source_error(source);
    if (error) {
        buffer_printf(&seen, "%s@%ld", error->key, error->line);
    }
    assert_null(source_line(source));
    assert_string_equal(buffer_text(&seen), expected);
    buffer_free(&seen);
    source_free(source);
}

#define ASSERT_READS(bytes, encoding, expected) \
    assert_source(source_from_memory(bytes, sizeof(bytes) - 1, encoding), expected)

static void every_line_end_reads_the_same(void **state) {
    (void)state;
    ASSERT_READS("", ENCODING_AUTO, "");
    ASSERT_READS("\n", ENCODING_AUTO, "|");
    ASSERT_READS("a\n\nb\n", ENCODING_AUTO, "a||b|");
    ASSERT_READS("a\r\n\r\nb", ENCODING_AUTO, "a||b|");
    ASSERT_READS("a\r\rb\r", ENCODING_AUTO, "a||b|");
}

static void encodings_are_recognised(void **state) {
    (void)state;
    ASSERT_READS("\xEF\xBB\xBF狼\n\xEF\xBB\xBF人", ENCODING_GB18030, "狼|人|");
    ASSERT_READS("\xFF\xFE\xFC\x72\r\0\n\0\x3D\xD8\x3A\xDC", ENCODING_AUTO, "狼|🐺|");
    ASSERT_READS("\xFE\xFF\x72\xFC\0\n", ENCODING_AUTO, "狼|");
    ASSERT_READS("o\0k\0\n\0", ENCODING_AUTO, "ok|");
    ASSERT_READS("seat 1 \xC0\xC7\xC8\xCB\r\n", ENCODING_AUTO, "seat 1 狼人|");
    ASSERT_READS("seat 1 \xC0\xC7", ENCODING_AUTO, "seat 1 狼|");
    ASSERT_READS("José\n", ENCODING_AUTO, "José|");
}

static void the_option_settles_doubt(void **state) {
    (void)state;
    ASSERT_READS("\xCD\xB6\xC6\xB1", ENCODING_AUTO, "ͶƱ|");
    ASSERT_READS("\xCD\xB6\xC6\xB1", ENCODING_GB18030, "投票|");
}

static void a_fault_names_its_line_after_the_good_ones(void **state) {
    (void)state;
    ASSERT_READS("a\nRen\xE9\x65\nb\n", ENCODING_AUTO, "a|text.bad_encoding@2");
    ASSERT_READS("狼人杀\n预言家\xFF\n", ENCODING_AUTO, "狼人杀|text.bad_encoding@2");
    ASSERT_READS("狼\n\xE7\x8B", ENCODING_AUTO, "狼|text.bad_encoding@2");
    ASSERT_READS("one\ntwo\0\n", ENCODING_AUTO, "one|text.binary@2");
    ASSERT_READS("\xFF\xFE\x61\0\n\0b", ENCODING_AUTO, "a|text.bad_encoding@2");
}

static void nothing_is_lost_where_blocks_meet(void **state) {
    (void)state;
    const char *const endings[] = {"狼人\r\nz", "\xC0\xC7\xC8\xCB\r\nz"};
    for (int shift = 0; shift < 24; shift++) {
        Buffer bytes = {0};
        Buffer expected = {0};
        int filler = SOURCE_MAX_LINE - 20 - shift / 2;
        buffer_printf(&bytes, "%*s\n%18s%s", filler, "", "", endings[shift % 2]);
        buffer_printf(&expected, "%*s|%18s狼人|z|", filler, "", "");
        assert_source(source_from_memory(bytes.data, bytes.length, ENCODING_AUTO), expected.data);
        buffer_free(&bytes);
        buffer_free(&expected);
    }
}

static void lines_have_a_limit_and_blocks_have_none(void **state) {
    (void)state;
    Buffer bytes = {0};
    buffer_printf(&bytes, "a\n%*s\n%*s\n", SOURCE_MAX_LINE, "", SOURCE_MAX_LINE + 1, "");
    Source *source = source_from_memory(bytes.data, bytes.length, ENCODING_AUTO);
    source_line(source);
    assert_int_equal(strlen(source_line(source)), SOURCE_MAX_LINE);
    assert_int_equal(source_line_number(source), 2);
    assert_source(source, "text.line_too_long@3");

    source = source_from_memory(bytes.data, bytes.length, ENCODING_AUTO);
    size_t total = 0;
    SourceBlock block;
    for (long line = 1; source_block(source, &block); line++) {
        assert_true(block.ascii);
        assert_int_equal(block.line, line);
        total += block.length;
    }
    assert_int_equal(total, bytes.length);
    assert_null(source_error(source));
    source_free(source);
    buffer_free(&bytes);
}

static void a_pipe_is_read_as_it_arrives(void **state) {
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    FILE *file = fdopen(ends[0], "rb");
    Source *source = source_from_file(file, ENCODING_AUTO);
    assert_int_equal(write(ends[1], "first\r", 6), 6);
    assert_string_equal(source_line(source), "first");
    assert_int_equal(write(ends[1], "\n狼\n", 5), 5);
    assert_string_equal(source_line(source), "狼");
    close(ends[1]);
    assert_source(source, "");
    fclose(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_reads_the_same),
        cmocka_unit_test(encodings_are_recognised),
        cmocka_unit_test(the_option_settles_doubt),
        cmocka_unit_test(a_fault_names_its_line_after_the_good_ones),
        cmocka_unit_test(nothing_is_lost_where_blocks_meet),
        cmocka_unit_test(lines_have_a_limit_and_blocks_have_none),
        cmocka_unit_test(a_pipe_is_read_as_it_arrives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
