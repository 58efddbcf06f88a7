// gavel play with no terminal: bots alone, scripts of answers, and its options.
#include "base/memory.h"
#include "record/board.h"
#include "support/shell.h"
#include "support/test.h"

// `say A B …` prints each word on a line, with _ for a blank and - for an empty line.
#define SAY "say() { printf '%s\\n' \"$@\" | tr _ ' ' | sed 's/^-$//'; }\n"

static void bots_play_to_the_end_and_the_game_is_saved(void **state) {
    (void)state;
    shell_expect("gavel play --board plain10 --bots all --seed 1 </dev/null >told &&"
                 "grep -q 'The pack attacks' told && grep -q 'The winners' told &&"
                 "gavel export 1 | gavel replay --quiet",
                 0, "1 agree", "Saved as game 1");
}

static void a_seed_repeats_a_game(void **state) {
    (void)state;
    shell_expect("play() { gavel play --board std12 --bots all --seed $1 2>/dev/null | cksum; }\n"
                 "[ \"$(play 7)\" = \"$(play 7)\" ] && [ \"$(play 7)\" != \"$(play 8)\" ]",
                 0, "", "");
}

// Whatever is typed, a game goes on to an end that the referee agrees with.
static void babble(const char *board, const char *manner, const char *lang, size_t seed) {
    Buffer script = {0};
    buffer_printf(
        &script,
        "awk 'BEGIN { srand(%zu); n = split(\"0,0,,,1,1,2,vote,x,log,me,act #,#,#,#,#,# #,"
        "rest > #,rest > #,withdraw #,I suspect #\", words, \",\");"
        "print 1; for (i = 0; i < 20000; i++) { line = words[1 + int(rand() * n)];"
        "while (sub(/#/, 1 + int(rand() * 12), line)); print line } }' >answers\n"
        "gavel play --lang %s --board %s --seed %zu %s <answers >told &&"
        "! grep -E '[{}]|^[a-z_]+[.][a-z_.]+$' told && gavel export 1 | gavel replay --quiet",
        seed, lang, board, seed, manner);
    shell_expect(script.data, 0, "1 agree", "gavel review 1");
    buffer_free(&script);
}

static void every_role_can_be_played_in_every_manner(void **state) {
    (void)state;
    static const char *const MANNERS[] = {"--night round", "--night called", "--judge",
                                          "--night called --bots 4 --pace quick", "--bots 11"};
    Board board;
    for (size_t i = 0; board_built_in(i, &board); i++) {
        if (setup_seat_count(&board.setup) == 12) {
            babble(board.id, MANNERS[i % COUNT_OF(MANNERS)], lang_code(i % LANG_COUNT), i);
        }
    }
}

static void a_lone_player_is_told_what_the_bots_understood(void **state) {
    (void)state;
    shell_expect(
        SAY "say - 0 我是预言家，4号查杀 4 3 | gavel play --lang zh --bots 4 --bot-kind random"
            " --deal werewolf,seer,villager,villager,villager | grep -E '^你：|^理解为'",
        0, "你：我是预言家，4号查杀\n理解为：我是预言家。我验了4号，查杀。\n理解为：我怀疑3号。\n",
        NULL);
}

static void last_words_that_never_come_are_not_left_hanging(void **state) {
    (void)state;
#define AFTER_THE_CALL(bot)                                                        \
    "for seed in 1 2 3 4 5; do gavel play --board std9 --bots all --bot-kind " bot \
    " --seed $seed; done >out; sed -n '/time for last words/{n;p;}' out"
    shell_expect(
        AFTER_THE_CALL("random") " >next; test -s next && ! grep -v 'leaves no last words' next", 0,
        NULL, NULL);
    shell_expect(AFTER_THE_CALL("club") " | grep -q '): ' && awk '/leaves no last/ && index(last, "
                                        "$1 FS $2 FS $3 \":\") == 1 { exit 1 } { last = $0 }' out",
                 0, NULL, NULL);
}

static void a_lone_player_may_choose_a_role(void **state) {
    (void)state;
    shell_expect("for i in 1 2 3 4 5; do gavel play --board std12 --role witch </dev/null; done |"
                 "grep -c '^You are the witch'",
                 0, "5", NULL);
}

static void a_lone_player_who_dies_may_skip_or_deal_again(void **state) {
    (void)state;
#define EXPLODING                                                                \
    " | gavel play --bots 6 --seed 2 --rule explode_words=off --bot-kind casual" \
    " --deal werewolf,werewolf,seer,guard,villager,villager,villager"
    shell_expect(SAY "say - 0 explode 1 2" EXPLODING, 0, "What happened in the nights",
                 "Saved as game 1");
    shell_expect(SAY "say - 0 explode 1 3" EXPLODING, 0, "You are out of the game.",
                 "Game 2 is saved");
}

static void a_dead_role_is_called_like_a_live_one(void **state) {
    (void)state;
    // The cards; a night that kills the seer; five speeches and no votes; a second night.
    shell_expect(SAY "say - - - - - - - - - -   - 2 - 0 -   - - - - - 0 -   - 0 - |"
                     "gavel play --night called --deal werewolf,seer,villager,villager,villager |"
                     "grep -c 'Seer, [a-z]* your eyes'",
                 0, "4", NULL);
}

static void a_judge_can_enter_real_cards(void **state) {
    (void)state;
    shell_expect(SAY "say 2 9 3 3 1 4 | gavel play --judge --board mini5", 0,
                 "Seat 3 (werewolf): Whom does the pack attack", NULL);
}

static void a_name_that_is_also_an_answer_costs_no_turn(void **state) {
    (void)state;
    shell_expect(
        SAY "say n 2 | gavel play --judge --names H,N,Me,Y --deal werewolf,seer,villager,villager"
            " | grep -c -e 'also a player.s name' -e 'pack attacks N'",
        0, "2", NULL);
}

static void a_spent_potion_gets_its_reason(void **state) {
    (void)state;
    shell_expect(
        SAY
        "say 3 y - - - - - 0 - 4 y 4 - | gavel play --judge --deal werewolf,witch,villager,villager"
        " | grep -c 'That potion has been used'",
        0, "2", NULL);
}

static void an_agent_that_fails_loses_only_its_moves(void **state) {
    (void)state;
    shell_expect("gavel play --board mini5 --bots all --agent 2=true --agent-timeout 1 --seed 1", 0,
                 "The program in seat 2 gave no usable answer", "Saved as game 1");
}

static void the_end_of_input_keeps_the_game(void **state) {
    (void)state;
    shell_expect(SAY "say - - 3 | gavel play --deal werewolf,seer,villager,villager >/dev/null;"
                     "say - - - | gavel play --resume",
                 0, "You pick seat 3.", "gavel play --resume 1");
}

static void a_damaged_store_is_named_and_left_alone(void **state) {
    (void)state;
    shell_expect("gavel play --bots all >/dev/null 2>&1; file=$(ls data/*.* | head -1);"
                 "yes | head -c 9000 >$file; cp $file before; gavel play --bots all; status=$?;"
                 "cmp -s $file before && exit $status",
                 2, "", "left as it is");
}

static void bad_options_are_explained(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"--board std9 --bots 10", "the board has 9 seats"},
        {"--board std9 --bots some", "--bots"},
        {"--names Ann,Bob,Cy,ann", "already has the name"},
        {"--board mini4 --names A,B,C,D,E", "need 5"},
        {"--board std9 --deal werewolf,seer,villager,villager", "--deal fills 4 seats"},
        {"--deal werewolf,sere,villager,villager", "seer"},
        {"--deal seer,witch,villager,villager", "gavel: "},
        {"--board std9 --role guard", "cannot deal you the guard"},
        {"--board std9 --bots 3 --role seer", "--role is for one person"},
        {"--board std9 --agent 10=true", "need 10"},
        {"--board std9 --agent true", "--agent takes a seat"},
        {"--bots all --bot-kind genius", "no bot called"},
        {"--resume", "no unfinished game"},
        {"--resume 5", "no saved game 5"},
        {"--resume --board std9", "--board"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer script = {0};
        buffer_printf(&script, "gavel play %s </dev/null", CASES[i][0]);
        shell_expect(script.data, 2, "", CASES[i][1]);
        buffer_free(&script);
    }
}

static void a_seat_may_follow_the_prompt_s_own_word(void **state) {
    (void)state;
    shell_expect(SAY "say 刀3 Check:_1 | gavel play --judge --lang zh"
                     " --deal werewolf,seer,villager,villager,villager >/dev/null 2>&1;"
                     "gavel export 1 --reveal",
                 0, "1 kill 3\n2 check 1\n", NULL);
}

static void why_an_agent_lost_its_moves_is_told_once_it_is_no_secret(void **state) {
    (void)state;
#define CHATTY \
    " --agent 1='while read x; do echo DEBUG; done' --deal werewolf,seer,villager,villager"
    shell_expect("gavel play --bots all" CHATTY, 0, "lost a move",
                 "The first time, 'DEBUG' is not one JSON object");
    shell_expect("echo | gavel play --bots 2" CHATTY " >out 2>&1; ! grep DEBUG out && cat out", 0,
                 "Whom do you check", "");
    shell_expect("gavel play --bots all --agent 1='cat >/dev/null' --agent-timeout 1 --seed 1"
                 " --deal werewolf,seer,villager,villager --rule max_days=1",
                 0, "lost a move", "it must flush");
}

static void a_name_that_falls_to_a_bot_is_pointed_out(void **state) {
    (void)state;
    shell_expect("gavel play --players 6 --names Ann,Bob --bots 4 --agent 3=true </dev/null", 0,
                 "You are", "leave 1 of the 6 seats for people, so a bot will play for Bob.");
    shell_expect("for names in Ann,Bob A,B,C,D,E,F; do gavel play --players 6 --bots 4"
                 " --names $names </dev/null; done 2>&1 | grep -c 'will play for'",
                 1, "0", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_play_to_the_end_and_the_game_is_saved),
        cmocka_unit_test(a_seed_repeats_a_game),
        cmocka_unit_test(every_role_can_be_played_in_every_manner),
        cmocka_unit_test(a_lone_player_is_told_what_the_bots_understood),
        cmocka_unit_test(last_words_that_never_come_are_not_left_hanging),
        cmocka_unit_test(a_lone_player_may_choose_a_role),
        cmocka_unit_test(a_lone_player_who_dies_may_skip_or_deal_again),
        cmocka_unit_test(a_dead_role_is_called_like_a_live_one),
        cmocka_unit_test(a_judge_can_enter_real_cards),
        cmocka_unit_test(a_name_that_is_also_an_answer_costs_no_turn),
        cmocka_unit_test(a_spent_potion_gets_its_reason),
        cmocka_unit_test(an_agent_that_fails_loses_only_its_moves),
        cmocka_unit_test(the_end_of_input_keeps_the_game),
        cmocka_unit_test(a_damaged_store_is_named_and_left_alone),
        cmocka_unit_test(bad_options_are_explained),
        cmocka_unit_test(a_seat_may_follow_the_prompt_s_own_word),
        cmocka_unit_test(why_an_agent_lost_its_moves_is_told_once_it_is_no_secret),
        cmocka_unit_test(a_name_that_falls_to_a_bot_is_pointed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
