// gavel replay and the rule book, run as a user runs them.
#include "support/shell.h"
#include "support/test.h"

#include <string.h>

#define GAME "'" SOURCE_DIR "/examples/game.ww'"

static void it_goes_on_after_a_bad_game_and_exits_by_the_worst(void **state) {
    (void)state;
    shell_expect("gavel replay --quiet " GAME, 0, "1 games, 1 agree\n", "");
    shell_expect("(sed 's/^dead 2$/dead 3/' " GAME "; cat " GAME
                 ") > two.ww; gavel replay --quiet two.ww",
                 1, "2 games, 1 agree\n", "two.ww:41: The record says \"dead 3\"");
    shell_expect("(echo gavel 1; echo nonsense; cat " GAME ") | gavel replay --quiet", 2,
                 "2 games, 1 agree\n", "<stdin>:2: ");
    shell_expect(": > empty.ww; gavel replay empty.ww", 2, "", "empty.ww:1: There is no game");
    shell_expect(": > empty.ww; gavel review empty.ww", 2, "", "empty.ww:1: There is no game");
}

static void a_file_name_sends_no_control_codes(void **state) {
    (void)state;
    shell_expect("cp " GAME " 'a\x1B[2J.ww'; gavel replay a*J.ww", 0, "(a\uFFFD[2J.ww:1)", "");
}

static void a_deck_can_be_typed_as_it_is_shown(void **state) {
    (void)state;
    const char *const deck = "\"deck\":\"2 werewolf wolf_king 5 villager seer demon_hunter\"";
    shell_expect("gavel sim --games 1 --json --deck "
                 "'werewolf ×2, wolf king, seer, demon hunter, villager ×5'",
                 0, deck, "");
    shell_expect("gavel sim --games 1 --json --deck '狼人×2、狼王、预言家、猎魔人、平民×５'", 0,
                 deck, "");
    shell_expect("gavel sim --deck '2 werewolf ×3 seer 5 villager'", 2, "", "\"×3\"");
    shell_expect("gavel sim --deck 'werewolf× seer 5 villager'", 2, "", "\"werewolf×\"");
    shell_expect("gavel sim --deck '×2 werewolf seer 5 villager'", 2, "", "\"×2\"");
}

static void a_seat_is_told_only_what_it_saw(void **state) {
    (void)state;
    const char *const private_fact = "\"event\":\"victim\",\"seat\":7,\"target\":6";
    shell_expect("gavel replay --json --seat 7 " GAME, 0, private_fact, "");
    shell_expect("gavel replay --json " GAME, 0, private_fact, "");
    ProcessResult others =
        shell_run("for s in public 1 2 3; do gavel replay --json --seat $s " GAME "; done");
    assert_non_null(strstr(buffer_text(&others.output), "\"event\":\"exiled\""));
    assert_null(strstr(buffer_text(&others.output), private_fact));
    process_result_free(&others);
    shell_expect("gavel replay --json --quiet " GAME, 2, "", "--quiet");
    shell_expect("gavel replay --seat 10 " GAME, 2, "", "no seat 10");
}

static void a_printed_board_can_be_played(void **state) {
    (void)state;
    shell_expect(
        "gavel boards thief12 > ours.ww && gavel sim --board ours.ww --rule TIE＝Lot --games 5 "
        "--village random --wolves random --records - | grep -c 'rule tie lot'",
        0, "5\n", NULL);
    shell_expect("gavel boards std12 | sed s/seer/sear/ > ours.ww; gavel sim --board ours.ww", 2,
                 "", "ours.ww:4: ");
    shell_expect("gavel sim --board std9 --players 12", 2, "", "that deck seats 9");
}

static void the_rule_book_answers_in_both_languages_and_suggests(void **state) {
    (void)state;
    shell_expect("gavel roles white wolf king", 0, "white12", "");
    shell_expect("gavel roles 女巫 --lang zh", 0, "解药", "");
    shell_expect("gavel rules", 0, "* knife_first", "");
    shell_expect("gavel rules ti", 2, "", "Did you mean \"tie\"");
    shell_expect("gavel boards", 0, "std12            12*", "");
    shell_expect("gavel boards 咒狐 | grep -c '^[a-z].* 12 '", 0, "1\n", "");
    shell_expect("gavel boards 10 | grep beginners", 0, "std10            10*", "");
    shell_expect("gavel roles guard --board guard12 --rule league | tr -s '\n ' ' '", 0,
                 "may not pass two nights running", "");
    shell_expect("gavel boards kng12", 2, "", "Did you mean \"king12\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_on_after_a_bad_game_and_exits_by_the_worst),
        cmocka_unit_test(a_file_name_sends_no_control_codes),
        cmocka_unit_test(a_deck_can_be_typed_as_it_is_shown),
        cmocka_unit_test(a_seat_is_told_only_what_it_saw),
        cmocka_unit_test(a_printed_board_can_be_played),
        cmocka_unit_test(the_rule_book_answers_in_both_languages_and_suggests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
