// Dealing, moves, the host's powers, and the ways in which other programs got stuck.
#include "base/memory.h"
#include "bots/bot.h"
#include "support/test.h"
#include "table/club.h"
#include "table/sight.h"

#include <string.h>

static const Player RANDOM_BOT = {.kind = PLAYER_BOT, .program = "random"};

static void assert_refused(const TableConfig *config, const char *key) {
    Error error;
    assert_null(table_new(club_services(NULL), config, 0, &error));
    assert_string_equal(error.key, key);
}

static void a_table_that_cannot_be_played_is_refused(void **state) {
    (void)state;
    TableConfig config = club_config("std9", SEATING_PHONES);
    config.players[2].name = "Ann";
    config.players[6].name = " ＡＮＮ";
    assert_refused(&config, "table.name_taken");
    config.players[6] = (Player){.kind = PLAYER_BOT, .program = "genius"};
    assert_refused(&config, "table.unknown_bot");
    config.players[6] = (Player){.kind = PLAYER_AGENT};
    assert_refused(&config, "table.no_command");
    config.players[6] = RANDOM_BOT;
    config.pace.seconds[CLOCK_SPEECH] = -1;
    assert_refused(&config, "table.bad_clock");
    config.pace.seconds[CLOCK_SPEECH] = 0;
    config.wish_seat = 1;
    config.wish_role = ROLE_CUPID;
    assert_refused(&config, "table.wish");
}

static void live_deals_are_fair_and_grant_a_wish(void **state) {
    (void)state;
    enum {
        DEALS = 1200
    };
    TableConfig config = club_config("mini4", SEATING_PHONES);
    config.seed = NULL;
    config.wish_seat = 2;
    config.wish_role = ROLE_WITCH;
    int wolves[SEAT_SLOTS] = {0};
    for (int i = 0; i < DEALS; i++) {
        Club club = club_start(NULL, &config);
        assert_int_equal(club_view(&club, 2).role[2], ROLE_WITCH);
        for (int seat = 1; seat <= 4; seat++) {
            wolves[seat] += club_view(&club, seat).role[seat] == ROLE_WEREWOLF;
        }
        table_close(club.table);
    }
    FOR_EACH_SEAT (seat, seats_up_to(4) & ~seat_bit(2)) {
        assert_in_range(wolves[seat], DEALS / 3 - 115, DEALS / 3 + 115); // seven standard errors
    }
}

static Buffer record_of_bots(const char *board_id, const char *kind, uint64_t seed) {
    TableConfig config = club_config(board_id, SEATING_ROUND);
    config.seed = &seed;
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        config.players[seat] = (Player){.kind = PLAYER_BOT, .program = kind};
    }
    Club club = club_start(NULL, &config);
    Buffer record = club_record(&club);
    assert_int_equal(club_count_notices(&club, NOTICE_FORFEIT), 0);
    table_close(club.table);
    return record;
}

static void bots_play_to_the_end_at_once_and_a_seed_repeats_it(void **state) {
    (void)state;
    for (const char *const *kind = BOT_KINDS; *kind; kind++) {
        Buffer records[] = {record_of_bots("thief12", *kind, 1),
                            record_of_bots("thief12", *kind, 1),
                            record_of_bots("thief12", *kind, 2)};
        assert_string_equal(records[0].data, records[1].data);
        assert_string_not_equal(records[0].data, records[2].data);
        for (size_t i = 0; i < COUNT_OF(records); i++) {
            buffer_free(&records[i]);
        }
    }
}

static void secrets_wait_for_the_judge_or_the_end(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club club = club_start(NULL, &config);
    assert_int_equal(club_count_events(&club, VIEWER_JUDGE, EVENT_CARD), 0);
    assert_int_equal(table_show_judge(club.table, 0, &club.error), TABLE_OK);
    assert_int_equal(club_count_events(&club, VIEWER_JUDGE, EVENT_CARD), 9);
    assert_int_equal(club_count_notices(&club, NOTICE_JUDGE_VIEW), 1);
    table_close(club.table);
}

static void a_double_tap_shoots_once_and_answers_nothing_else(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club club = club_start(NULL, &config);
    club_play(&club, "1 vote 6");
    club_reach(&club, STEP_SHOT);
    PromptId prompt = table_prompt(club.table, 6)->id;
    const Act taps[] = {{.move = move_of(6, VERB_SHOOT, 1)},
                        {.move = move_of(6, VERB_SHOOT, 1)},
                        {.move = move_of(6, VERB_SHOOT, 7)}};
    for (size_t i = 0; i < COUNT_OF(taps); i++) {
        assert_int_equal(table_play(club.table, &taps[i], prompt, club.now, &club.error),
                         i == 0 ? TABLE_OK : TABLE_STALE);
    }
    club_reach(&club, STEP_LAST_WORDS);
    Act done = {.move = move_of(6, VERB_DONE, YES)};
    assert_int_equal(table_play(club.table, &done, prompt, club.now, &club.error), TABLE_STALE);
    assert_int_equal(club_view(&club, 0).alive, seats_up_to(9) & ~seat_bit(6) & ~seat_bit(1));
    assert_int_equal(club_view(&club, 0).speaker, 6);
    table_close(club.table);
}

static void a_seat_that_went_home_is_finished_by_a_bot(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    config.players[3].name = "Ann";
    Club club = club_start(NULL, &config);
    club_play(&club, "1 kill 8; 2 kill 8");
    club_wait(&club, 3600000);
    assert_int_equal(club_view(&club, 0).step, STEP_PACK);
    size_t items = table_seek(club.table, 7, SIZE_MAX).number;

    assert_int_equal(table_hand_over(club.table, 3, RANDOM_BOT, club.now, &club.error), TABLE_OK);
    Cursor cursor = table_seek(club.table, 7, items);
    assert_int_equal(table_read(club.table, 7, &cursor)->notice, NOTICE_TO_BOT);
    assert_int_equal(table_read(club.table, 7, &cursor)->event.value, STEP_WITCH);
    assert_null(table_read(club.table, 7, &cursor));
    assert_string_equal(table_player(club.table, 3)->name, "Ann");
    assert_int_equal(club_try(&club, "3 kill 7"), TABLE_REFUSED);

    Player friend = {.name = "Bo"};
    assert_int_equal(table_hand_over(club.table, 3, friend, club.now, &club.error), TABLE_OK);
    assert_int_equal(table_hand_over(club.table, 4, friend, club.now, &club.error), TABLE_REFUSED);
    assert_int_equal(club_view(&club, 3).pack, seats_up_to(3));
    club_play(&club, "3 done");
    table_close(club.table);
}

static void the_badge_is_not_asked_for_once_the_game_is_won(void **state) {
    (void)state;
    Deal deal;
    TableConfig config = club_config("mini5", SEATING_CALLED);
    config.board.setup.rules.sheriff = true;
    club_fix_deal(&config, &deal, "werewolf seer witch villager villager");
    Club club = club_start(NULL, &config);
    club_play(&club, "1 run; 2 vote 1; 3 vote 1; 1 vote none; 4 vote none; 5 vote none");
    assert_true(club_status(&club)->over);
    assert_int_equal(table_awaited(club.table), 0);
    assert_true(table_next_tick(club.table) == NEVER);
    assert_int_equal(club_try(&club, "1 badge 2"), TABLE_REFUSED);
    table_close(club.table);
}

static void a_show_of_hands_is_all_or_nothing(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_CALLED);
    Club club = club_start(NULL, &config);
    club_reach(&club, STEP_VOTE);
    Move hands[10];
    for (int i = 0; i < 10; i++) {
        hands[i] = move_of(i % 9 + 1, VERB_VOTE, 7);
    }
    uint64_t before = sight_of_all(club.table);
    size_t culprit = 0;
    assert_int_equal(table_play_all(club.table, hands, 10, &culprit, club.now, &club.error),
                     TABLE_REFUSED);
    assert_int_equal(culprit, 9);
    hands[4].choice = 12;
    assert_int_equal(table_play_all(club.table, hands, 9, &culprit, club.now, &club.error),
                     TABLE_REFUSED);
    assert_int_equal(culprit, 4);
    assert_string_equal(club.error.key, "refusal.no_such_seat");
    club_wait(&club, 1);
    assert_int_equal(sight_of_all(club.table), before);
    hands[4].choice = DECLINE;
    assert_int_equal(table_play_all(club.table, hands, 9, &culprit, club.now, &club.error),
                     TABLE_OK);
    assert_false(seats_has(club_view(&club, 0).alive, 7));
    table_close(club.table);
}

static void sealed_ballots_and_picks_wake_nobody_else(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club club = club_start(NULL, &config);
    club_reach(&club, STEP_PACK);
    uint64_t villager = table_revision(club.table, 9);
    uint64_t wolf = table_revision(club.table, 3);
    club_play(&club, "1 point 7; 1 kill none; 2 kill none");
    assert_int_equal(table_revision(club.table, 9), villager);
    assert_int_not_equal(table_revision(club.table, 3), wolf);

    club_reach(&club, STEP_VOTE);
    villager = table_revision(club.table, 9);
    uint64_t screen = table_revision(club.table, VIEWER_PUBLIC);
    club_play(&club, "1 vote 4; 2 vote 4; 3 vote 4; 4 vote 1; 5 vote 1; 6 vote 1; 7 vote 2");
    assert_int_equal(table_revision(club.table, 9), villager);
    assert_int_equal(table_revision(club.table, VIEWER_PUBLIC), screen);
    table_close(club.table);
}

static void bot_wolves_wait_for_their_person_and_follow(void **state) {
    (void)state;
    for (const char *const *kind = BOT_KINDS; *kind; kind++) {
        for (Seating seating = 0; seating < DEALT_SEATINGS; seating++) {
            TableConfig config = club_nine(seating);
            config.players[1] = config.players[2] = (Player){PLAYER_BOT, NULL, *kind};
            Club club = club_start(NULL, &config);
            club_play(&club, "3 kill 8");
            club_reach(&club, STEP_DISCUSSION);
            assert_int_equal(club_view(&club, 0).night_dead, seat_bit(8));
            table_close(club.table);
        }
    }
}

static void talk_is_cleaned_and_limited(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club club = club_start(NULL, &config);
    club_play(&club, "1 kill 9");
    club_reach(&club, STEP_DISCUSSION);
    assert_int_equal(club_try(&club, "2 say not my turn"), TABLE_REFUSED);
    Act act = {.is_talk = true, .talk = {.seat = 1, .kind = TALK_SAY, .text = "a\n1 done\x1b"}};
    Cursor cursor = table_seek(club.table, 0, SIZE_MAX);
    assert_int_equal(table_play(club.table, &act, table_prompt(club.table, 1)->id, 0, &club.error),
                     TABLE_OK);
    assert_string_equal(table_read(club.table, 0, &cursor)->event.talk.text, "a 1 done");

    char speech[SPEECH_MAX_CHARACTERS + 1] = {0};
    act.talk.text = memset(speech, 'x', SPEECH_MAX_CHARACTERS);
    for (int i = 0; table_play(club.table, &act, table_prompt(club.table, 1)->id, club.now,
                               &club.error) == TABLE_OK;
         i++) {
        assert_true(i < 1000);
    }
    assert_string_equal(club.error.key, "table.too_much_talk");
    assert_int_equal(club_try(&club, "1 done"), TABLE_OK);
    table_close(club.table);
}

static void a_broken_agent_loses_its_moves_and_keeps_its_role_secret(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    config.players[4] = (Player){.kind = PLAYER_AGENT, .program = "exit 1"};
    Club club = club_start(NULL, &config);
    club_play(&club, "1 kill 9");
    club_reach(&club, STEP_DISCUSSION);
    assert_int_equal(club_count_notices(&club, NOTICE_FORFEIT), 0);
    club_reach(&club, STEP_VOTE);
    assert_int_equal(club_count_notices(&club, NOTICE_FORFEIT), 1);
    club_reach(&club, STEP_PACK);
    assert_int_equal(club_count_notices(&club, NOTICE_FORFEIT), 1);
    club_finish(&club);
    Cursor last = table_seek(club.table, 0, table_seek(club.table, 0, SIZE_MAX).number - 1);
    const Item *item = table_read(club.table, 0, &last);
    assert_int_equal(item->notice, NOTICE_FORFEIT);
    assert_int_equal(item->seat, 4);
    table_close(club.table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_that_cannot_be_played_is_refused),
        cmocka_unit_test(live_deals_are_fair_and_grant_a_wish),
        cmocka_unit_test(bots_play_to_the_end_at_once_and_a_seed_repeats_it),
        cmocka_unit_test(secrets_wait_for_the_judge_or_the_end),
        cmocka_unit_test(a_double_tap_shoots_once_and_answers_nothing_else),
        cmocka_unit_test(a_seat_that_went_home_is_finished_by_a_bot),
        cmocka_unit_test(the_badge_is_not_asked_for_once_the_game_is_won),
        cmocka_unit_test(a_show_of_hands_is_all_or_nothing),
        cmocka_unit_test(sealed_ballots_and_picks_wake_nobody_else),
        cmocka_unit_test(bot_wolves_wait_for_their_person_and_follow),
        cmocka_unit_test(talk_is_cleaned_and_limited),
        cmocka_unit_test(a_broken_agent_loses_its_moves_and_keeps_its_role_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
