// gavel hear, and the tool that fits and scores the weights.
#include "base/buffer.h"
#include "support/shell.h"
#include "support/test.h"

#define FIT "\"$(dirname '" GAVEL_PROGRAM "')/gavel-fit-hearing\""

#define GAME                                                                           \
    "printf '%s\\n' 'gavel 1' 'board mini5' 'seat 1 werewolf Ann' 'seat 2 witch' "     \
    "'seat 3 seer' 'seat 4 villager' 'seat 5 villager' 'night 1' '1 say kill 4' "      \
    "'wolves kill 4' 'day 1' '3 say I am the seer. I checked Ann: wolf.' '3 trust 1' " \
    "'2 suspect 5' >game.ww; "

static void every_kept_line_is_wholly_understood(void **state) {
    (void)state;
    shell_expect(FIT " misses '" SOURCE_DIR "/tests/hearing/lines.tsv'", 0, "(100.0%)", "");
}

static void hear_puts_talk_after_each_speech(void **state) {
    (void)state;
    shell_expect(GAME "gavel hear game.ww", 0, "1 say kill 4\n1 point 4\n", "");
    shell_expect(GAME "gavel hear <game.ww", 0,
                 "Ann: wolf.\n3 claim seer\n3 report 1 wolf\n2 suspect 5\n", "");
    shell_expect(GAME "gavel hear game.ww >once.ww && gavel hear once.ww | cmp - once.ww", 0, "",
                 "");
}

static void hear_names_a_bad_game_and_goes_on(void **state) {
    (void)state;
    shell_expect(GAME "{ printf 'gavel 1\\nseat x\\n'; cat game.ww; } | gavel hear", 2,
                 "3 claim seer", "<stdin>:2: ");
    shell_expect(GAME "echo '4 vote 1' >>game.ww; gavel hear game.ww", 1, "", "game.ww:15: ");
    shell_expect("gavel hear </dev/null", 2, "", "no game");
}

static void the_tool_lists_misses(void **state) {
    (void)state;
    shell_expect(
        "printf 'text\\tmeans\\nvote 4\\turge 5\\nvote 4\\turge 4\\n' >a.tsv; " FIT " misses a.tsv",
        1, "misread: vote 4\n    meant: urge 5\n    heard: urge 4\na.tsv: 2 lines, 1 ", "");
    shell_expect("printf 'text\\tmeans\\nvote 4\\tsing 4\\n' >a.tsv; " FIT " score a.tsv", 2, "",
                 "a.tsv:2: ");
    shell_expect(FIT " score absent.tsv", 2, "", "absent.tsv: ");
}

// No rule says what "zorp" means, so only fitting can score here.
static void the_tool_learns_from_records(void **state) {
    (void)state;
    shell_expect(GAME "for n in $(seq 100); do head -11 game.ww; "
                      "printf '%s\\n' '3 say 1 zorp. 2 blip.' '3 suspect 1' '3 trust 2'; "
                      "done >games.ww; " FIT " validate games.ww",
                 0, "0.000    1.000  1.000  0.000", "");
}

// On speeches that the weights were fitted to: it shows weights that no longer match the features.
static void real_speeches_are_heard(void **state) {
    (void)state;
    static const char *const FILES[] = {"data/speeches/makto-zh.ww", "data/speeches/makto-en.ww"};
    for (int i = 0; i < 2; i++) {
        Buffer script = {0};
        buffer_printf(&script,
                      "calls() { awk '$2 == \"say\" { n++ } $2 == \"urge\" { print n, $3 }' | "
                      "sort; }; f='%s'; calls <\"$f\" >meant; gavel hear \"$f\" | calls >heard; "
                      "test $((200 * $(comm -12 meant heard | wc -l) / $(cat meant heard | wc -l)))"
                      " -ge 92",
                      outside_data(FILES[i]));
        shell_expect(script.data, 0, "", "");
        buffer_free(&script);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kept_line_is_wholly_understood),
        cmocka_unit_test(hear_puts_talk_after_each_speech),
        cmocka_unit_test(hear_names_a_bad_game_and_goes_on),
        cmocka_unit_test(the_tool_lists_misses),
        cmocka_unit_test(the_tool_learns_from_records),
        cmocka_unit_test(real_speeches_are_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
