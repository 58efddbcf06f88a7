#include "support/test.h"
#include "text/catalog.h"

#include <ctype.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>

#define KEY_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

static void assert_filled(const char *text, const Arg *args, const char *expected) {
    Buffer out = {0};
    catalog_format(&out, LANG_EN, text, args); // a missing key stands for itself
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

static void placeholders_are_filled(void **state) {
    (void)state;
    const char *wolves = "{n|one wolf|{n} wolves} saw {who}";
    assert_filled(wolves, ARGS(NUMBER_ARG("n", 1), TEXT_ARG("who", "{n}")), "one wolf saw {n}");
    assert_filled(wolves, ARGS(NUMBER_ARG("n", 0), TEXT_ARG("who", "Li")), "0 wolves saw Li");
    assert_filled("{why}!", ARGS(KEY_ARG("why", "text.name_too_long"), NUMBER_ARG("limit", 4)),
                  "a name can have at most 4 characters!");
    assert_filled("{\"a\":{n}} {other} {n", ARGS(NUMBER_ARG("n", 2)), "{\"a\":2} {other} {n");
    assert_filled("{loop}", ARGS(KEY_ARG("loop", "{loop}")), "");
}

static void continued_lines_are_joined(void **state) {
    (void)state;
    assert_non_null(strstr(catalog_text(LANG_EN, "text.bad_encoding"), "UTF-8, or name"));
    assert_non_null(strstr(catalog_text(LANG_ZH, "cli.global.about"), "。\n退出码"));
    assert_null(catalog_find(LANG_ZH, "text"));
}

static void an_error_cannot_carry_control_codes(void **state) {
    (void)state;
    Error error;
    Buffer out = {0};
    error_set(&error, 0, "cli.unknown_command", ARGS(TEXT_ARG("typed", "a\x1B[2J\xFF\n")));
    catalog_format_error(&out, LANG_EN, &error);
    assert_string_equal(out.data, "there is no command 'a�[2J��'");
    buffer_free(&out);
}

static void locale_names_give_a_language(void **state) {
    (void)state;
    Lang lang = LANG_EN;
    assert_true(lang_parse("zh_CN.UTF-8", &lang) && lang == LANG_ZH);
    assert_true(lang_parse("EN-gb", &lang) && lang == LANG_EN);
    assert_false(lang_parse("zhuang", &lang) || lang_parse("", &lang) || lang_parse("fr", &lang));
}

// Counts the {names} that `text` prints and `other` never mentions.
static int count_lost_placeholders(const char *key, const char *text, const char *other) {
    int lost = 0;
    for (; (text = strchr(text, '{')); text++) {
        int length = 1 + (int)strspn(text + 1, KEY_LETTERS);
        char printed[80];
        char chosen[80];
        snprintf(printed, sizeof printed, "%.*s}", length, text);
        snprintf(chosen, sizeof chosen, "%.*s|", length, text);
        if (text[length] == '}' && !strstr(other, printed) && !strstr(other, chosen)) {
            print_error("%s: %s is in one language only\n", key, printed);
            lost++;
        }
    }
    return lost;
}

static void the_languages_have_the_same_keys_and_placeholders(void **state) {
    (void)state;
    int faults = 0;
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        size_t count;
        const CatalogEntry *entries = catalog_entries(lang, "", &count);
        assert_true(count > 0);
        for (size_t i = 0; i < count; i++) {
            const char *key = entries[i].key;
            const char *other = catalog_find(lang == LANG_EN ? LANG_ZH : LANG_EN, key);
            bool doubled = i > 0 && strcmp(key, entries[i - 1].key) == 0;
            if (!other || doubled || key[strspn(key, KEY_LETTERS ".-")] != '\0') {
                print_error("%s (%s): doubled, malformed or untranslated\n", key, lang_code(lang));
                faults++;
            } else {
                faults += count_lost_placeholders(key, entries[i].text, other);
            }
        }
    }
    assert_int_equal(faults, 0);
}

static size_t count_keys_from(const char *prefix) {
    size_t count;
    catalog_entries(LANG_EN, prefix, &count);
    return count;
}

// A dotted literal is taken for a key, or for the start of some, if its first word begins any key.
static bool is_missing_key(const char *literal) {
    static const char FILE_ENDINGS[] = ".c .cpp .css .db .exe .h .html .in .js .json .lock .out "
                                       ".py .sqlite .svg .txt .ww ";
    char area[128];
    char ending[128];
    const char *dot = strchr(literal, '.');
    if (!dot || !islower((unsigned char)*literal)) {
        return false;
    }
    snprintf(area, sizeof area, "%.*s", (int)(dot + 1 - literal), literal);
    snprintf(ending, sizeof ending, "%.100s ", strrchr(literal, '.'));
    return count_keys_from(area) > 0 && count_keys_from(literal) == 0 &&
           !strstr(FILE_ENDINGS, ending);
}

static int missing_keys; // nftw passes no context
static int files_read;

static int check_file(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)place;
    FILE *file = kind == FTW_F ? fopen(path, "r") : NULL;
    if (!file) {
        return 0;
    }
    files_read++;
    char line[1024];
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        const char *comment = strstr(line, "//");
        for (char *quote = line; (quote = strchr(quote, '"')) && (!comment || quote < comment);) {
            char literal[100] = "";
            size_t length = strspn(++quote, KEY_LETTERS ".");
            snprintf(literal, sizeof literal, "%.*s", (int)length, quote);
            if (quote[length] == '"' && is_missing_key(literal)) {
                print_error("%s:%d: no catalogue has %s\n", path, number, literal);
                missing_keys++;
            }
        }
    }
    fclose(file);
    return 0;
}

static void every_key_in_the_source_exists(void **state) {
    (void)state;
    assert_true(is_missing_key("text.no_such_sentence"));
    assert_int_equal(nftw(SOURCE_DIR "/src", check_file, 8, FTW_PHYS), 0);
    assert_int_equal(nftw(SOURCE_DIR "/puzzles", check_file, 8, FTW_PHYS), 0);
    assert_true(files_read > 0);
    assert_int_equal(missing_keys, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(placeholders_are_filled),
        cmocka_unit_test(continued_lines_are_joined),
        cmocka_unit_test(an_error_cannot_carry_control_codes),
        cmocka_unit_test(locale_names_give_a_language),
        cmocka_unit_test(the_languages_have_the_same_keys_and_placeholders),
        cmocka_unit_test(every_key_in_the_source_exists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
