// Games played through a pseudo-terminal, judged by what is on the screen.
#include "base/memory.h"
#include "support/shell.h"
#include "support/test.h"
#include "system/clock.h"
#include "system/files.h"
#include "terminal/glass.h"
#include "terminal/guard.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

#define SIX_FRIENDS                                                                       \
    "play --deal werewolf,seer,witch,hunter,villager,werewolf --rule sheriff=on --names " \
    "Al,Alex,小明,Dee,Eve,Fay "

typedef struct {
    Buffer folder;
    Glass glass;
} Room;

static int open_room(void **state) {
    Room *room = *state = memory_new(1, sizeof(Room));
    Error error;
    return !folder_make_temporary(&room->folder, &error);
}

static int close_room(void **state) {
    Room *room = *state;
    glass_free(&room->glass);
    folder_remove(room->folder.data);
    buffer_free(&room->folder);
    free(room);
    return 0;
}

static Glass *start(void **state, const char *arguments) {
    Room *room = *state;
    glass_free(&room->glass);
    glass_start(&room->glass, room->folder.data, arguments);
    return &room->glass;
}

// No public screen of these games has a reason to name a role or what one did.
static void assert_no_secret(const char *text) {
    static const char *const SECRETS[] = {"werewolf", "seer",   "witch", "villager", "You ",
                                          "pack",     "attack", "learn", "heal",     "poison"};
    for (size_t i = 0; i < COUNT_OF(SECRETS); i++) {
        if (strstr(text, SECRETS[i])) {
            fail_msg("'%s' can be read in:\n%s", SECRETS[i], text);
        }
    }
}

static void lift_cover(Glass *glass, int seat) {
    char number[8];
    char request[32];
    snprintf(number, sizeof number, "%d", seat);
    snprintf(request, sizeof request, "can see it, type %d.", seat);
    glass_expect(glass, request);
    assert_no_secret(glass_text(glass));
    glass_type(glass, number);
}

// A bare Enter or a repeated line would have to wait for the page's guard; any other need not.
#define READ "ok"
#define NOBODY_AGAIN "no"

static void read_slowly(Glass *glass) {
    clock_sleep_ms(GUARD_SECRET_MS + 1);
    glass_type(glass, "");
}

// Every turn is a cover and two lines, after the card if it is shown.
static void take_turn(Glass *glass, int seat, bool card, const char *first, const char *second) {
    lift_cover(glass, seat);
    if (card) {
        glass_expect(glass, "Tip:");
        glass_type(glass, READ);
    }
    glass_type(glass, first);
    glass_expect(glass, " only");
    glass_type(glass, second);
}

// The wolves attack Eve, whom the witch lets die, and the seer finds Al.
static void play_first_night(Glass *glass) {
    static const char *const FIRST_LAP[] = {"Eve", "1号", "0", "3", "0", "５"};
    glass_type(glass, "");
    for (int seat = 1; seat <= 6; seat++) {
        take_turn(glass, seat, true, FIRST_LAP[seat - 1], READ);
    }
    for (int seat = 1; seat <= 6; seat++) {
        take_turn(glass, seat, false, "0", NOBODY_AGAIN);
    }
}

static void end_speeches(Glass *glass) {
    for (int i = 0; glass_shows(glass, "has the floor"); i++) {
        assert_no_secret(glass_text(glass));
        glass_type(glass, i % 2 ? "done" : "pass");
    }
    clock_sleep_ms(GUARD_SECRET_MS + 1);
}

static void play_to_first_vote(Glass *glass) {
    play_first_night(glass);
    glass_expect(glass, "Who runs for sheriff?");
    glass_type(glass, "Al, Alex");
    end_speeches(glass);
    glass_expect(glass, "Last call");
    glass_type(glass, "");
    glass_type(glass, "6 > 1, rest > 2");
    glass_expect(glass, "For Alex (2): 3, 4 and 5.");
    glass_type(glass, "");
    glass_expect(glass, "Eve (5) died in the night.");
    take_turn(glass, 5, false, "0", READ);
    end_speeches(glass);
    glass_expect(glass, "Alex (2): Which way");
    glass_type(glass, "2");
    end_speeches(glass);
    glass_expect(glass, "Who is exiled?");
}

static void a_whole_game_leaves_no_secret_in_sight(void **state) {
    Glass *glass = start(state, SIX_FRIENDS "--pace beginner");
    play_to_first_vote(glass);
    glass_type(glass, "");
    static const int VOTERS[] = {1, 2, 3, 4, 6};
    for (size_t i = 0; i < COUNT_OF(VOTERS); i++) {
        assert_false(glass_shows(glass, "votes for Al (1)"));
        lift_cover(glass, VOTERS[i]);
        glass_type(glass, VOTERS[i] == 1 || VOTERS[i] == 6 ? "Alex" : "Al");
    }
    glass_expect(glass, "3.5 votes for Al (1), from 2, 3 and 4.");
    take_turn(glass, 1, false, "0", READ);
    end_speeches(glass);
    for (int lap = 1; lap <= 2; lap++) {
        for (size_t i = 1; i < COUNT_OF(VOTERS); i++) {
            take_turn(glass, VOTERS[i], false, VOTERS[i] == 6 && lap == 1 ? "Dee" : "0",
                      NOBODY_AGAIN);
        }
    }
    assert_no_secret(buffer_text(&glass->scrollback));
    take_turn(glass, 4, false, "6", READ);
    glass_expect(glass, "The village wins!");
    glass_expect(glass, "6 Fay werewolf dead");
    glass_type(glass, "");
    glass_expect(glass, "Alex (2, seer) learns that Al (1, werewolf) is a wolf.");
    glass_expect(glass, "The pack attacks Dee (4, hunter).");
    glass_type(glass, "");
    glass_expect(glass, "Another game?");
    glass_type(glass, "1");
    glass_expect(glass, "Pass the computer to Al (1)");
    assert_no_secret(glass_text(glass));
    assert_false(glass_shows(glass, "dead") || glass_shows(glass, "sheriff"));
}

static void the_last_person_of_two_keeps_their_covers(void **state) {
    Glass *glass = start(state, "play --deal villager,werewolf,seer,witch,villager,villager "
                                "--names Al,Bo --bots 4 --pace beginner");
    glass_type(glass, "");
    glass_expect(glass, "can see it, type 1.");
    glass_type(glass, "leave");
    glass_expect(glass, "Who is leaving?");
    glass_type(glass, "1");
    glass_type(glass, "y");
    lift_cover(glass, 2);
    glass_expect(glass, "werewolf");
}

static void a_stray_enter_lifts_no_cover(void **state) {
    Glass *glass = start(state, SIX_FRIENDS);
    static const char *const STRAYS[] = {"", "", "", "2", "0", "y"};
    for (size_t i = 0; i < COUNT_OF(STRAYS); i++) {
        glass_type(glass, STRAYS[i]);
        assert_no_secret(glass_text(glass));
    }
    lift_cover(glass, 1);
    glass_expect(glass, "You are a werewolf.");
}

static void what_is_typed_ahead_or_again_lifts_no_cover(void **state) {
    Glass *glass = start(state, SIX_FRIENDS "--pace beginner");
    glass_type(glass, "");
    take_turn(glass, 1, true, "Alex", "2");
    glass_type(glass, "2");
    assert_no_secret(glass_text(glass));
    glass_type(glass, "");
    lift_cover(glass, 2);
    glass_type(glass, READ);
    glass_type(glass, "1");
    glass_press(glass, READ "\r3\r");
    glass_await(glass, "can see it, type 3.");
    glass_type(glass, "x");
    glass_await(glass, "Only 小明 (3) goes on");
    assert_no_secret(glass_text(glass));
}

static void a_double_enter_ends_only_one_speech(void **state) {
    Glass *glass = start(state, SIX_FRIENDS "--pace beginner");
    play_first_night(glass);
    glass_type(glass, "1 2 3");
    bool goes_up = glass_shows(glass, "Al (1) has the floor");
    glass_press(glass, "\r\r");
    glass_await(glass, "Alex (2) has the floor");
    glass_type(glass, "pass");
    glass_expect(glass, goes_up ? "小明 (3) has the floor" : "Al (1) has the floor");
}

static void a_second_enter_does_not_show_the_judge_s_screen(void **state) {
    Glass *glass = start(state, "play --judge --board witch6 --names Al,Bo,Cy,Di,Ed,Flo");
    glass_type(glass, "");
    glass_type(glass, "");
    for (int seat = 1; seat <= 6; seat++) {
        lift_cover(glass, seat);
        read_slowly(glass);
    }
    glass_type(glass, "");
    glass_expect(glass, "one Enter too many");
    assert_no_secret(glass_text(glass));
}

// Nothing stops a process that has no shell over it, so it goes on at once.
static void after_control_z_the_page_is_veiled(void **state) {
    Glass *glass = start(state, SIX_FRIENDS);
    glass_type(glass, "");
    lift_cover(glass, 1);
    glass_press(glass, "\x1A");
    glass_await(glass, "only its owner can see it");
    assert_no_secret(glass_text(glass));
    glass_press(glass, "\r");
    glass_await(glass, "You are a werewolf.");
}

static void a_bad_answer_never_costs_the_turn(void **state) {
    Glass *glass = start(state, SIX_FRIENDS "--pace beginner");
    glass_type(glass, "");
    take_turn(glass, 1, true, "5", READ);
    lift_cover(glass, 2);
    glass_type(glass, READ);
    static const char *const TRIES[][2] = {
        {"xyz", "'xyz' is not a seat"}, {"7", "no such seat"}, {"2", "cannot pick yourself"},
        {"A", "could be seat 1 or"},    {"", "Type a seat's"}, {"1 (unsure)", "is not a seat"},
    };
    for (size_t i = 0; i < COUNT_OF(TRIES); i++) {
        glass_type(glass, TRIES[i][0]);
        glass_expect(glass, TRIES[i][1]);
        glass_expect(glass, "Whom do you check tonight?");
    }
    glass_type(glass, "help");
    glass_expect(glass, "金水");
    glass_type(glass, "0");
    glass_type(glass, "log");
    assert_no_secret(glass_text(glass));
    glass_type(glass, "");
    glass_type(glass, "小\177小明");
    glass_expect(glass, "You learn that 小明 (3) is good.");
}

#define UP_KEY "\x1B[A"
#define LEFT_KEY "\x1B[D"

static void a_refused_line_leaves_the_prompt_and_can_be_mended(void **state) {
    Glass *glass = start(state, SIX_FRIENDS "--pace beginner");
    play_to_first_vote(glass);
    glass_type(glass, "1 9 > 小明, rest > 1");
    glass_expect(glass, "The Up key brings your line back, to mend it.");
    glass_expect(glass, "\n> \n");
    glass_press(glass, UP_KEY "\x1B[H\x1BOC\x1B[1;5C\x1B[3~6\x1B[4~" LEFT_KEY "\x1B[15~\0132\r");
    glass_await(glass, "For 小明 (3): 1 and 6.");
    glass_expect(glass, "For Alex (2): 2, 3 and 4.");
    glass_type(glass, "n");
    glass_expect(glass, "\n> \n");
    glass_press(glass, UP_KEY);
    glass_await(glass, "> 1 6 > 小明, rest > 2\n");
}

static void the_up_key_tells_nothing_of_the_last_turn(void **state) {
    Glass *glass = start(state, SIX_FRIENDS "--pace beginner");
    glass_type(glass, "");
    take_turn(glass, 1, true, "Eve", "my secret");
    glass_press(glass, UP_KEY "x");
    glass_await(glass, "\n> x\n");
}

static void a_refused_explosion_stays_private(void **state) {
    Glass *glass = start(state, SIX_FRIENDS "--pace beginner");
    play_first_night(glass);
    glass_type(glass, "1 2");
    glass_type(glass, "explode 3");
    lift_cover(glass, 3);
    glass_expect(glass, "There is nothing that you can do");
    glass_type(glass, "0");
    glass_expect(glass, "has the floor");
    assert_false(glass_shows(glass, "nothing"));
    glass_type(glass, "6号自爆");
    lift_cover(glass, 6);
    glass_type(glass, "1");
    glass_expect(glass, "Fay (6) explodes as a wolf.");
}

static void a_mistyped_vote_can_be_undone(void **state) {
    Glass *glass = start(state, SIX_FRIENDS "--pace beginner");
    play_to_first_vote(glass);
    glass_type(glass, "all > 3");
    glass_type(glass, "");
    glass_expect(glass, "小明 (3) is exiled.");
    glass_type(glass, "undo");
    glass_expect(glass, "1  Day 1, Exile vote\n");
    glass_type(glass, "1");
    glass_expect(glass, "taken back");
    glass_type(glass, "");
    glass_expect(glass, "Who is exiled?");
    assert_false(glass_shows(glass, "is exiled."));
}

static void a_look_at_a_card_is_private_and_on_record(void **state) {
    Glass *glass = start(state, SIX_FRIENDS "--pace beginner");
    play_first_night(glass);
    glass_type(glass, "me");
    glass_type(glass, "Alex");
    lift_cover(glass, 2);
    glass_expect(glass, "You are the seer.");
    glass_type(glass, READ);
    glass_expect(glass, "Night 1: You learn that Al (1) is a wolf.");
    read_slowly(glass);
    glass_expect(glass, "The card of Alex (2) was shown again");
    assert_no_secret(glass_text(glass));
}

typedef enum {
    BY_CONTROL_C,
    BY_END_OF_INPUT,
    BY_HANG_UP,
    BY_KILL,
    WAYS_TO_STOP,
} Way;

static void stop(Glass *glass, Way way) {
    if (way == BY_HANG_UP) {
        glass_hang_up(glass);
    } else if (way == BY_KILL) {
        kill(glass->child, SIGKILL);
    } else {
        glass_press(glass, way == BY_CONTROL_C ? "\x03" : "\x04");
    }
    int status = glass_wait(glass);
    if (way <= BY_END_OF_INPUT) {
        assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 0);
        assert_false(glass->alternate);
        glass_expect(glass, "gavel play --resume 1");
        assert_no_secret(glass_text(glass));
        assert_no_secret(buffer_text(&glass->scrollback));
    }
}

// Each time it is stopped on a private screen, just after an answer that must not be lost.
static void every_way_of_stopping_resumes_behind_a_cover(void **state) {
    Glass *glass =
        start(state, "play --deal werewolf,werewolf,werewolf,werewolf,seer,witch,villager,"
                     "villager,villager,villager --pace beginner");
    glass_type(glass, "");
    for (Way way = 0; way < WAYS_TO_STOP; way++) {
        int seat = (int)way + 1;
        lift_cover(glass, seat);
        glass_type(glass, READ);
        glass_type(glass, "9");
        glass_expect(glass, "You pick seat 9.");
        stop(glass, way);
        glass = start(state, "");
        glass_expect(glass, "Resume game 1");
        glass_type(glass, "");
        assert_no_secret(glass_text(glass));
        glass_type(glass, "");
        lift_cover(glass, seat);
        glass_type(glass, READ);
        glass_expect(glass, "You pick seat 9.");
        glass_type(glass, "0");
        glass_type(glass, READ);
    }
    lift_cover(glass, 5);
}

static void a_second_gavel_cannot_take_a_live_game(void **state) {
    Glass *glass = start(state, SIX_FRIENDS);
    glass_type(glass, "");
    Glass second;
    glass_start(&second, ((Room *)*state)->folder.data, "play --resume");
    int status = glass_wait(&second);
    bool told = glass_shows(&second, "is being played by another Gavel");
    glass_free(&second);
    assert_true(told && WIFEXITED(status) && WEXITSTATUS(status) == 2);
}

static void the_menu_offers_bots_to_too_few(void **state) {
    Glass *glass = start(state, "");
    glass_type(glass, "6");
    glass_expect(glass, "和朋友用这台电脑玩");
    glass_type(glass, "6");
    glass_type(glass, "1");
    glass_type(glass, "3");
    glass_expect(glass, "Bots fill the seats");
    glass_type(glass, "");
    glass_type(glass, "Ann ann Cy");
    glass_expect(glass, "seat 1 already has the name");
    glass_type(glass, "Ann Bob Cy");
    glass_expect(glass, "3 people and 6 bots");
    glass_expect(glass, "werewolf ×3, seer, witch, hunter, villager ×3");
    glass_type(glass, "");
    glass_expect(glass, "Pass the computer to Ann (1)");
}

static void the_clock_runs_while_a_line_is_typed(void **state) {
    Glass *glass = start(state, "play --judge --deal werewolf,seer,villager,villager");
    glass_type(glass, "");
    glass_type(glass, "0");
    glass_type(glass, "0");
    glass_expect(glass, "Who speaks first?");
    glass_type(glass, "");
    glass_expect(glass, "has the floor");
    glass_press(glass, "explo");
    glass_await(glass, "0:58 left");
    glass_expect(glass, "> explo");
}

static void expect_undo(Glass *glass, const char *name) {
    glass_type(glass, "undo");
    glass_expect(glass, name);
    glass_type(glass, "0");
}

static void a_judge_learns_real_cards_as_they_wake(void **state) {
    Glass *glass = start(state, "play --judge --board mini5");
    glass_type(glass, "");
    glass_expect(glass, "Who deals?");
    glass_type(glass, "2");
    glass_expect(glass, "Say: Night falls. Everyone, close your eyes. Wolves, open your eyes.");
    glass_type(glass, "3 4");
    glass_expect(glass, "That takes exactly 1.");
    glass_type(glass, "3");
    expect_undo(glass, "Night 1, Wolves: the cards that you named");
    glass_type(glass, "1");
    glass_expect(glass, "Say: Wolves, close your eyes.");
    expect_undo(glass, "Night 1, Wolves: Attack 1");
}

static Glass *start_judging(void **state, const char *rules) {
    char arguments[256];
    snprintf(arguments, sizeof arguments,
             "play --judge --deal werewolf,seer,villager,villager,villager --pace beginner %s",
             rules);
    Glass *glass = start(state, arguments);
    glass_type(glass, "");
    glass_type(glass, "0");
    glass_type(glass, "0");
    return glass;
}

static void only_a_yes_ends_a_notebook_s_game(void **state) {
    Glass *glass = start(state, "play --judge --deck 'werewolf seer 3 villager'");
    glass_type(glass, "");
    glass_type(glass, "2");
    glass_type(glass, "3");
    glass_type(glass, "swap");
    glass_type(glass, "3");
    glass_expect(glass, "Type two different seats");
    glass_expect(glass, "the wrong way round?");
    glass_type(glass, "");
    glass_type(glass, "1");
    glass_expect(glass, "Who holds the seer card?");
    glass_type(glass, "1");
    glass_type(glass, "2");
    glass_type(glass, "");
    static const char *const SLIPS[] = {"", "udno", "1"};
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
        glass_type(glass, SLIPS[i]);
        glass_expect(glass, "The game has not ended yet.");
        glass_expect(glass, "Type y to end the game");
    }
    glass_type(glass, "y");
    glass_expect(glass, "the story of each night");
}

static void a_judge_orders_the_speeches(void **state) {
    static const char *const WAYS[][2] = {{"up", "Seat 2 has"}, {"2", "Seat 4 has"}};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        Glass *glass = start_judging(state, "--rule sheriff=on");
        glass_type(glass, "2 4");
        glass_expect(glass, "Which way do the candidates speak?");
        glass_type(glass, WAYS[i][0]);
        glass_expect(glass, WAYS[i][1]);
    }
    Glass *glass = start_judging(state, "");
    glass_type(glass, "9");
    glass_expect(glass, "Who speaks first?");
    glass_type(glass, "4");
    glass_expect(glass, "The speeches start with seat 4");
    glass_expect(glass, "Seat 4 has the floor");
    glass_type(glass, "");
    expect_undo(glass, "Day 1, Discussion: the speech of seat 4");
    glass_type(glass, "quit");
    glass_wait(glass);
    glass = start(state, "play --resume");
    glass_type(glass, "ok");
    glass_expect(glass, "Seat 5 has the floor");
}

static void stray_enters_leave_a_judge_at_the_sign_up(void **state) {
    Glass *glass = start_judging(state, "--rule sheriff=on");
    for (int i = 0; i < 4; i++) {
        glass_type(glass, "");
    }
    glass_expect(glass, "Who runs for sheriff?");
    glass_type(glass, "");
    glass_type(glass, "y");
    glass_expect(glass, "Do you run for sheriff?");
}

static void a_judge_confirms_the_entry_that_ends_the_game(void **state) {
    Glass *glass = start_judging(state, "");
    glass_type(glass, "");
    while (glass_shows(glass, "has the floor")) {
        glass_type(glass, "");
    }
    static const char *const ANSWERS[][2] = {{"", "Who is exiled?"}, {"y", "Game over"}};
    for (size_t i = 0; i < COUNT_OF(ANSWERS); i++) {
        glass_type(glass, "all > 1");
        glass_type(glass, "");
        glass_expect(glass, "This would end the game");
        glass_type(glass, ANSWERS[i][0]);
        glass_expect(glass, ANSWERS[i][1]);
    }
}

// Stands in for every system's speech program, and writes down what it is given.
static void install_voice(const Room *room, Buffer *said) {
    buffer_printf(said, "%s/said", room->folder.data);
    static const char *const NAMES[] = {"espeak-ng", "say"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Buffer path = {0};
        buffer_printf(&path, "%s/%s", room->folder.data, NAMES[i]);
        FILE *script = fopen(path.data, "w");
        assert_non_null(script);
        fprintf(script, "#!/bin/sh\n[ \"$2\" = '?' ] && echo 'A en_US' || cat >> '%s'\n",
                said->data);
        fclose(script);
        chmod(path.data, S_IRWXU);
        buffer_free(&path);
    }
}

static void a_call_is_spoken_before_its_screen_is_shown(void **state) {
    Buffer path = {0};
    install_voice(*state, &path);
    Glass *glass = start(state, SIX_FRIENDS "--night called");
    glass_type(glass, "");
    for (int seat = 1; seat <= 6; seat++) {
        lift_cover(glass, seat);
        glass_type(glass, READ);
    }
    glass_expect(glass, "then everyone closes their eyes");
    glass_type(glass, "");
    glass_await(glass, "Whom does the pack attack tonight?");
    char said[256] = "";
    FILE *file = fopen(path.data, "r");
    buffer_free(&path);
    assert_non_null(file);
    assert_true(fread(said, 1, sizeof said - 1, file) > 0);
    fclose(file);
    assert_non_null(strstr(said, "Wolves, open your eyes."));
    glass_type(glass, "5");
    glass_expect(glass, "The pack attacks Eve (5).");
    glass_type(glass, READ);
    glass_expect(glass, "Keep your eyes closed.");
    assert_no_secret(glass_text(glass));
}

// The witch never answers, and is allowed far longer than the glass waits.
static void the_keys_work_while_an_agent_thinks(void **state) {
    Glass *glass = start(state, "play --deal werewolf,seer,villager,witch --pace beginner "
                                "--agent 4='sleep 3600' --agent-timeout 3600");
    glass_type(glass, "");
    take_turn(glass, 1, true, "3", READ);
    take_turn(glass, 2, true, "1", READ);
    take_turn(glass, 3, true, "0", READ);
    for (int seat = 1; seat <= 3; seat++) {
        take_turn(glass, seat, false, "0", NOBODY_AGAIN);
    }
    glass_expect(glass, "help");
    assert_false(glass_shows(glass, "skip ahead") || glass_shows(glass, "explode"));
    assert_no_secret(glass_text(glass));
    glass_type(glass, "help");
    glass_expect(glass, "金水");
    glass_type(glass, "0");
    glass_type(glass, "quit");
    int status = glass_wait(glass);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 0);
    glass_expect(glass, "gavel play --resume 1");
}

static void agents_play_a_game_to_its_end_beside_the_keys(void **state) {
#define AGENT(seat) " --agent " seat "='python3 " SOURCE_DIR "/examples/minimal_agent.py'"
    Glass *glass = start(state, "play --deal villager,werewolf,seer,witch,villager --mute "
                                "--pace beginner" AGENT("2") AGENT("3") AGENT("4") " --bots 1");
    glass_type(glass, "");
    for (int lines = 0; !glass->ended; lines++) {
        assert_in_range(lines, 0, 1000000);
        assert_false(glass_shows(glass, "lost a move"));
        glass_type(glass, "0");
    }
    glass_expect(glass, "Saved as game 1");
}

#define IN_A_ROOM(test) cmocka_unit_test_setup_teardown(test, open_room, close_room)

static void typed_words_wait_until_their_meaning_is_confirmed(void **state) {
    Glass *glass =
        start(state, "play --deal werewolf,werewolf,seer,witch,villager,villager,villager "
                     "--bots 6 --mute");
    glass_type(glass, "");
    glass_type(glass, READ);
    glass_await(glass, "Whom does the pack attack");
    glass_type(glass, "kill 4");
    glass_expect(glass, "Not said yet: kill 4");
    glass_type(glass, "0");
    assert_false(glass_shows(glass, "kill 4"));
    glass_type(glass, "I will claim seer tomorrow. Let's kill 5");
    glass_expect(glass, "[1] I will claim seer tomorrow.  [2] Let's attack");
    glass_type(glass, "2");
    glass_type(glass, "");
    glass_await(glass, "Understood as: I will claim seer tomorrow.\n");
}

#define LONE_SEER                                                                          \
    "play --deal seer,werewolf,werewolf,werewolf,villager,villager,villager,witch,hunter " \
    "--rule sheriff=off --bots 8 --mute --seed "
#define WOLF_CHECK "I am the seer, I checked 4, wolf"

// The first game in which the seer speaks last, and the wolf whom he names explodes and spares him.
static void start_game_that_is_cut_short(void **state) {
    ProcessResult found = shell_run("for seed in $(seq 500); do printf '%s\\n' '' 4 '" WOLF_CHECK
                                    "' | gavel " LONE_SEER "$seed 2>&1 |"
                                    "sed -n '/Your speech is cut short/,$p' | grep -q 'Whom do you "
                                    "check' && echo $seed && break; done");
    assert_true(found.output.length > 0);
    Buffer arguments = {0};
    buffer_printf(&arguments, LONE_SEER "%ld", strtol(found.output.data, NULL, 10));
    start(state, arguments.data);
    buffer_free(&arguments);
    process_result_free(&found);
}

static void keys_meant_for_a_speech_that_is_cut_short_answer_nothing(void **state) {
    start_game_that_is_cut_short(state);
    Glass *glass = &((Room *)*state)->glass;
    glass_type(glass, "");
    glass_type(glass, READ);
    glass_await(glass, "Whom do you check");
    glass_type(glass, "4");
    while (!glass_shows(glass, "Your turn.")) {
        glass_type(glass, "");
    }
    glass_type(glass, WOLF_CHECK);
    glass_type(glass, "");
    glass_await(glass, "Your speech is cut short. There is no vote today.");
    glass_type(glass, "");
    glass_type(glass, "1"); // elsewhere a yes
    glass_type(glass, "2");
    glass_expect(glass, "Your speech is cut short.");
    glass_type(glass, "y");
    glass_await(glass, "Whom do you check");
    assert_false(glass_shows(glass, "You learn that seat 2"));
}

static void keys_pasted_at_a_cover_skip_no_card(void **state) {
    static const char *const GAMES[] = {"play --judge --board witch6", SIX_FRIENDS};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        Glass *glass = start(state, GAMES[i]);
        while (!glass_shows(glass, "can see it, type 1.")) {
            glass_type(glass, "");
        }
        glass_press(glass, "1\r\r2\r\r");
        glass_await(glass, "Tip:");
        glass_press(glass, "x");
        glass_await(glass, "> x");
        glass_expect(glass, "Tip:");
    }
}

static void a_wrong_answer_stays_in_the_note_s_menu(void **state) {
    Glass *glass = start_judging(state, "");
    glass_type(glass, "4");
    glass_type(glass, "记 2");
    glass_type(glass, "he says that he is the seer");
    glass_expect(glass, "Type the number of one of the choices.");
    glass_expect(glass, "What was said?");
    glass_type(glass, "");
    glass_expect(glass, "Seat 4 has the floor");
    glass_type(glass, "note 2");
    glass_type(glass, "2");
    glass_type(glass, "1");
    glass_expect(glass, "Seat 2: I checked seat 1: a wolf.");
    glass_expect(glass, "Seat 4 has the floor");
}

static void a_judge_skips_speeches_whoever_dealt(void **state) {
    Glass *glass = start_judging(state, "");
    glass_type(glass, "4");
    glass_type(glass, "skip");
    glass_expect(glass, "Who is exiled?");
}

static void a_judge_is_told_whose_interruption_it_is(void **state) {
    Glass *glass = start_judging(state, "");
    glass_type(glass, "4");
    glass_type(glass, "explode 1");
    glass_expect(glass, "What does seat 1 do?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_ROOM(a_whole_game_leaves_no_secret_in_sight),
        IN_A_ROOM(the_last_person_of_two_keeps_their_covers),
        IN_A_ROOM(a_stray_enter_lifts_no_cover),
        IN_A_ROOM(what_is_typed_ahead_or_again_lifts_no_cover),
        IN_A_ROOM(a_double_enter_ends_only_one_speech),
        IN_A_ROOM(a_second_enter_does_not_show_the_judge_s_screen),
        IN_A_ROOM(after_control_z_the_page_is_veiled),
        IN_A_ROOM(a_bad_answer_never_costs_the_turn),
        IN_A_ROOM(a_refused_line_leaves_the_prompt_and_can_be_mended),
        IN_A_ROOM(the_up_key_tells_nothing_of_the_last_turn),
        IN_A_ROOM(a_refused_explosion_stays_private),
        IN_A_ROOM(a_mistyped_vote_can_be_undone),
        IN_A_ROOM(a_look_at_a_card_is_private_and_on_record),
        IN_A_ROOM(every_way_of_stopping_resumes_behind_a_cover),
        IN_A_ROOM(a_second_gavel_cannot_take_a_live_game),
        IN_A_ROOM(the_menu_offers_bots_to_too_few),
        IN_A_ROOM(the_clock_runs_while_a_line_is_typed),
        IN_A_ROOM(a_judge_learns_real_cards_as_they_wake),
        IN_A_ROOM(only_a_yes_ends_a_notebook_s_game),
        IN_A_ROOM(a_judge_orders_the_speeches),
        IN_A_ROOM(stray_enters_leave_a_judge_at_the_sign_up),
        IN_A_ROOM(a_judge_confirms_the_entry_that_ends_the_game),
        IN_A_ROOM(a_call_is_spoken_before_its_screen_is_shown),
        IN_A_ROOM(the_keys_work_while_an_agent_thinks),
        IN_A_ROOM(agents_play_a_game_to_its_end_beside_the_keys),
        IN_A_ROOM(typed_words_wait_until_their_meaning_is_confirmed),
        IN_A_ROOM(keys_meant_for_a_speech_that_is_cut_short_answer_nothing),
        IN_A_ROOM(keys_pasted_at_a_cover_skip_no_card),
        IN_A_ROOM(a_wrong_answer_stays_in_the_note_s_menu),
        IN_A_ROOM(a_judge_skips_speeches_whoever_dealt),
        IN_A_ROOM(a_judge_is_told_whose_interruption_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
