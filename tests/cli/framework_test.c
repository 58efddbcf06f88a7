#include "cli/call.h"
#include "cli/help.h"
#include "support/shell.h"
#include "support/test.h"

static int count_if_absent(const char *text, const char *owner, const char *part) {
    if (!text) {
        print_error("the help of %s lacks: %s\n", owner, part);
    }
    return !text;
}

static void every_command_and_option_is_explained(void **state) {
    (void)state;
    int absent = 0;
    for (const Command *const *command = COMMANDS; *command; command++) {
        const char *name = (*command)->name;
        absent += count_if_absent(help_text(LANG_EN, name, "summary"), name, "summary");
        absent += count_if_absent(help_text(LANG_EN, name, "example"), name, "example");
        OptionGroup groups[COMMAND_MAX_GROUPS];
        for (int i = 0, count = command_groups(*command, groups); i < count; i++) {
            for (const CommandOption *option = groups[i].options; option->name; option++) {
                absent += count_if_absent(help_option_text(LANG_EN, &groups[i], option), name,
                                          option->name);
            }
        }
    }
    assert_int_equal(absent, 0);
}

static void options_may_come_anywhere(void **state) {
    (void)state;
    Call call;
    Error error;
    const char *const words[] = {"--data", "a",      "HELP", "--encoding=GBK", "--data", "-",
                                 "--",     "--lang", NULL};
    assert_true(call_parse(&call, words, &error));
    assert_string_equal(call.command->name, "help");
    assert_int_equal(call.encoding, ENCODING_GB18030);
    assert_string_equal(call_value(&call, "data"), "-");
    assert_string_equal(call_value_at(&call, "data", 0), "a");
    assert_null(call_value_at(&call, "data", 2));
    assert_int_equal(call.operand_count, 1);
    assert_string_equal(call.operands[0], "--lang");
    call_free(&call);
}

static void help_and_version_go_to_standard_output(void **state) {
    (void)state;
    shell_expect("gavel", 0, "Commands", "");
    shell_expect("gavel help -h", 0, "gavel help [COMMAND]", "");
    shell_expect("gavel --version", 0, "gavel " GAVEL_VERSION "\n", "");
}

static void the_language_follows_the_flag_then_the_environment(void **state) {
    (void)state;
    shell_expect("gavel --lang zh", 0, "用法", "");
    shell_expect("GAVEL_LANG=zh gavel --lang=en", 0, "Usage", "");
    shell_expect("unset GAVEL_LANG LANGUAGE; LC_ALL=zh_CN.UTF-8 gavel", 0, "用法", NULL);
    shell_expect("gavel hlep --lang zh", 2, "", "是不是想输入“help”");
}

static void a_mistake_is_named_and_exits_with_2(void **state) {
    (void)state;
    shell_expect("gavel hlep", 2, "", "did you mean 'help'?");
    shell_expect("gavel help --lnag zh", 2, "", "did you mean '--lang'?");
    shell_expect("gavel help -lang zh", 2, "", "did you mean '--lang'?");
    shell_expect("gavel --lang fr", 2, "", "--lang takes zh|en, not 'fr'");
    shell_expect("gavel --data --help", 2, "", "--data needs a value");
    shell_expect("gavel --help=1", 2, "", "--help takes no value");
    shell_expect("gavel help help more", 2, "", "'more' is one argument too many");
}

static void a_failed_write_is_an_error_and_a_closed_pipe_is_not(void **state) {
    (void)state;
    shell_expect("gavel --help >&-", 2, "", "cannot write the output");
    shell_expect("ulimit -f 1; gavel gen warcraft1 --cases 9999 >cases.in", 2, "", "too large");
    shell_expect("mkfifo closed; (read go <closed; gavel --help) | (exec <&-; echo >closed)", 0, "",
                 "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_and_option_is_explained),
        cmocka_unit_test(options_may_come_anywhere),
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(the_language_follows_the_flag_then_the_environment),
        cmocka_unit_test(a_mistake_is_named_and_exits_with_2),
        cmocka_unit_test(a_failed_write_is_an_error_and_a_closed_pipe_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
