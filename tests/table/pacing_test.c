// Calls, clocks, pauses, free discussion and turns, on a fake clock.
#include "base/memory.h"
#include "support/test.h"
#include "table/club.h"

#include <string.h>

static Step step_now(const Club *club) {
    return club_view(club, VIEWER_PUBLIC).step;
}

static TableResult move_on(Club *club) {
    return table_move_on(club->table, club_status(club)->moment, club->now, &club->error);
}

static void a_call_lasts_its_time_and_only_a_late_person_extends_it(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club club = club_start(NULL, &config);
    club_play(&club, "1 kill 4; 2 kill 4; 3 kill 4");
    assert_in_range(table_next_tick(club.table), 4000, 8000);
    assert_int_equal(club_try(&club, "5 heal 4"), TABLE_REFUSED);
    club_wait(&club, table_next_tick(club.table) - 1);
    assert_int_equal(step_now(&club), STEP_PACK);
    club_wait(&club, 1);
    assert_int_equal(step_now(&club), STEP_WITCH);
    club_wait(&club, 60000);
    club_play(&club, "5 heal none; 5 poison none");
    club_wait(&club, 1999); // for her to read the result and close her eyes
    assert_int_equal(step_now(&club), STEP_WITCH);
    club_wait(&club, 1);
    assert_int_equal(step_now(&club), STEP_SEER);

    club_reach(&club, STEP_VOTE);
    club_reach(&club, STEP_SEER); // who is dead now
    assert_in_range(table_next_tick(club.table) - club.now, 4000, 8000);
    table_close(club.table);
}

static void a_lone_person_never_waits(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    config.pace = pace_preset(PACE_QUICK, 9);
    FOR_EACH_SEAT (seat, seats_up_to(9) & ~seat_bit(4)) {
        config.players[seat] = (Player){.kind = PLAYER_BOT, .program = "random"};
    }
    Club club = club_start(NULL, &config);
    assert_int_equal(club_status(&club)->seating, SEATING_OPEN);
    do {
        assert_true(table_next_tick(club.table) == NEVER);
        assert_int_equal(club_status(&club)->clock_length, 0);
        assert_int_equal(club_status(&club)->turn, TURN_NONE);
    } while (club_step(&club));
    table_close(club.table);
}

static void clocks_remind_at_night_and_decline_by_day(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    config.pace = pace_preset(PACE_STANDARD, 9);
    Club club = club_start(NULL, &config);
    club_reach(&club, STEP_PACK);
    club_wait(&club, 29999);
    assert_false(club_status(&club)->overdue);
    club_wait(&club, 1);
    assert_true(club_status(&club)->overdue);
    assert_int_equal(table_awaited(club.table), seats_up_to(3));

    club_reach(&club, STEP_DISCUSSION);
    int speaker = club_view(&club, 0).speaker;
    club_wait(&club, 59999);
    assert_int_equal(club_view(&club, 0).speaker, speaker);
    club_wait(&club, 1);
    assert_int_equal(club_view(&club, 0).speaker, speaker % 9 + 1);
    table_close(club.table);
}

static void an_abandoned_table_plays_itself_out_if_its_clocks_decline(void **state) {
    (void)state;
    for (PacePreset preset = PACE_QUICK; preset <= PACE_STANDARD; preset++) {
        TableConfig config = club_config("thief12", SEATING_PHONES);
        config.pace = pace_preset(preset, 12);
        config.pace.night_declines = true;
        Club club = club_start(NULL, &config);
        assert_int_equal(move_on(&club), TABLE_OK);
        club_wait(&club, 24 * 3600000);
        assert_int_equal(club_view(&club, 0).result, RESULT_DRAW);
        table_close(club.table);
    }
}

static void moving_on_finishes_any_game(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        TableConfig config = club_config("std9", (Seating)(seed % DEALT_SEATINGS));
        config.board = club_random_board(&(Rng){seed});
        config.pace.free_discussion = seed % 3 == 0;
        config.players[2] = (Player){.kind = PLAYER_BOT};
        Club club = club_start(NULL, &config);
        for (int taps = 0; !club_status(&club)->over; taps++) {
            assert_true(taps < 5000);
            assert_int_equal(move_on(&club), TABLE_OK);
            club_wait(&club, 8000);
        }
        table_close(club.table);
    }
}

static void moving_on_keeps_a_call_to_its_time_and_counts_once(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club club = club_start(NULL, &config);
    club_reach(&club, STEP_WITCH);
    Millis ends = table_next_tick(club.table);
    PromptId moment = club_status(&club)->moment;
    assert_int_equal(move_on(&club), TABLE_OK);
    assert_int_equal(move_on(&club), TABLE_STALE);
    assert_int_equal(table_awaited(club.table), 0);
    assert_int_equal(table_next_tick(club.table), ends);
    club_reach(&club, STEP_SEER);
    assert_int_equal(table_move_on(club.table, moment, club.now, &club.error), TABLE_STALE);
    assert_int_equal(club_count_notices(&club, NOTICE_MOVED_ON), 1);
    table_close(club.table);
}

static void a_pause_stops_the_clock_and_the_moves(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    config.pace = pace_preset(PACE_STANDARD, 9);
    Club club = club_start(NULL, &config);
    club_reach(&club, STEP_VOTE);
    club_wait(&club, 10000);
    assert_int_equal(table_pause(club.table, true, club.now, &club.error), TABLE_OK);
    club_wait(&club, 3600000);
    assert_int_equal(club_status(&club)->clock_ends - club_status(&club)->paused_at, 20000);
    assert_int_equal(club_try(&club, "1 vote 4"), TABLE_REFUSED);
    assert_int_equal(table_pause(club.table, false, club.now, &club.error), TABLE_OK);
    assert_int_equal(table_next_tick(club.table) - club.now, 20000);
    assert_int_equal(club_try(&club, "1 vote 4"), TABLE_OK);
    table_close(club.table);
}

static void a_free_discussion_is_open_to_all_until_the_vote(void **state) {
    (void)state;
    for (int bot = 1; bot <= 9; bot++) { // one of them speaks last
        TableConfig config = club_nine(SEATING_PHONES);
        config.pace = pace_preset(PACE_QUICK, 9);
        config.players[bot] = (Player){.kind = PLAYER_BOT, .program = "random"};
        Club club = club_start(NULL, &config);
        club_reach(&club, STEP_DISCUSSION);
        club_wait(&club, 179000);
        View view = club_view(&club, 0);
        assert_true(club_status(&club)->free_discussion);
        assert_int_equal(view.speaker, NO_SEAT);
        assert_int_equal(table_awaited(club.table), 0);
        FOR_EACH_SEAT (seat, club_status(&club)->people) {
            const Prompt *prompt = table_prompt(club.table, seat);
            bool lives = seats_has(view.alive, seat);
            assert_int_equal(prompt->decision.option_count,
                             lives && seat <= 3 ? 2 : 0); // to explode or concede
            Act act = {.is_talk = true,
                       .talk = {.seat = (uint8_t)seat, .kind = TALK_SUSPECT, .target = 1}};
            assert_int_equal(table_play(club.table, &act, prompt->id, club.now, &club.error),
                             lives ? TABLE_OK : TABLE_REFUSED);
        }
        if (bot % 2) {
            assert_int_equal(move_on(&club), TABLE_OK);
        } else {
            club_wait(&club, 1000);
        }
        assert_int_equal(step_now(&club), STEP_VOTE);
        table_close(club.table);
    }
}

static void bots_leave_time_to_read_what_they_say(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_OPEN);
    config.pace.seconds[CLOCK_READING] = 3;
    for (int seat = 1; seat <= 9; seat++) {
        config.players[seat].kind = PLAYER_BOT;
    }
    Club club = club_start(NULL, &config);
    int said = 0;
    for (; !club_status(&club)->over; said++) {
        assert_int_equal(club_count_events(&club, VIEWER_PUBLIC, EVENT_TALK), said + 1);
        assert_true(table_next_tick(club.table) - club.now >= 3000);
        club_step(&club);
    }
    assert_true(said > 5);
    table_close(club.table);
}

static int laps_of(const char *board_id, int night) {
    TableConfig config = club_config(board_id, SEATING_ROUND);
    Club club = club_start(NULL, &config);
    while (club_view(&club, 0).day < night) {
        assert_int_equal(move_on(&club), TABLE_OK);
    }
    int laps = club_status(&club)->laps;
    Seats alive = club_view(&club, 0).alive;
    for (int lap = 1; lap <= laps; lap++) {
        FOR_EACH_SEAT (seat, alive) {
            assert_int_equal(club_status(&club)->turn, TURN_NIGHT);
            assert_int_equal(club_status(&club)->turn_seats, seat_bit(seat));
            assert_int_equal(club_status(&club)->lap, lap);
            assert_int_equal(move_on(&club), TABLE_OK);
        }
    }
    assert_false(club_view(&club, 0).night);
    table_close(club.table);
    return laps;
}

static void the_screen_goes_round_as_few_times_as_the_deck_allows(void **state) {
    (void)state;
    static const struct {
        const char *board;
        int first_night;
        int later;
    } CASES[] = {{"dark6", 1, 1},   {"open6", 1, 1},   {"std12", 2, 2},  {"cupid12", 2, 2},
                 {"magic12", 2, 2}, {"thief12", 3, 2}, {"fear12", 3, 3}, {"grave12", 2, 2}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(laps_of(CASES[i].board, 1), CASES[i].first_night);
        assert_int_equal(laps_of(CASES[i].board, 2), CASES[i].later);
    }
}

static Event latest_news(const Club *club) {
    size_t count = 0;
    const Event *news = table_turn_news(club->table, &count);
    assert_true(count > 0);
    return news[count - 1];
}

static void a_seer_who_sits_before_the_wolves_is_answered_at_once(void **state) {
    (void)state;
    Deal deal;
    TableConfig config = club_config("witch6", SEATING_ROUND);
    club_fix_deal(&config, &deal, "witch seer villager werewolf villager werewolf");
    Club club = club_start(NULL, &config);
    assert_int_equal(latest_news(&club).kind, EVENT_CARD);
    assert_int_equal(table_awaited(club.table), 0);
    club_play(&club, "2 check 6");
    assert_int_equal(latest_news(&club).value, SIDE_WOLF);
    assert_int_equal(club_view(&club, 2).side[6], SIDE_WOLF);
    club_play(&club, "4 kill 2");
    for (int seat = 4; seat <= 5; seat++) {
        assert_int_equal(table_end_turn(club.table, seat, 0, &club.error), TABLE_OK);
    }
    assert_int_equal(table_prompt(club.table, 6)->decision.pack_pick, 2);
    assert_int_equal(table_end_turn(club.table, 6, 0, &club.error), TABLE_REFUSED);
    club_play(&club, "6 kill 2");
    assert_int_equal(table_end_turn(club.table, 6, 0, &club.error), TABLE_OK);
    assert_int_equal(latest_news(&club).kind, EVENT_VICTIM);
    club_play(&club, "1 heal 2");
    club_reach(&club, STEP_DISCUSSION);
    assert_int_equal(club_view(&club, 0).alive, seats_up_to(6));
    table_close(club.table);
}

// The same choices make the same game, however they were collected.
static void laps_change_nothing_but_the_order_of_asking(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Buffer records[2] = {{0}};
        for (int i = 0; i < 2; i++) {
            TableConfig config = club_config("std9", i ? SEATING_ROUND : SEATING_OPEN);
            config.board = club_random_board(&(Rng){seed});
            config.seed = &seed;
            Club club = club_start(NULL, &config);
            club.seed = seed;
            club.silent = true; // a pack in laps cannot talk
            club_finish(&club);
            records[i] = club_record(&club);
            table_close(club.table);
        }
        assert_string_equal(records[0].data, records[1].data);
        buffer_free(&records[0]);
        buffer_free(&records[1]);
    }
}

static void every_dead_person_gets_one_turn_to_shoot(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_CALLED);
    Club club = club_start(NULL, &config);
    club_play(&club, "1 kill 6; 5 poison 4");
    club_reach(&club, STEP_SHOT);
    assert_int_equal(club_status(&club)->turn_seats, seat_bit(4));
    assert_int_equal(club_try(&club, "6 shoot 1"), TABLE_REFUSED);
    club_play(&club, "6 shoot 1");
    assert_int_equal(club_count_events(&club, 0, EVENT_SHOT), 0);
    assert_int_equal(table_end_turn(club.table, 6, club.now, &club.error), TABLE_OK);
    assert_int_equal(club_count_events(&club, 0, EVENT_SHOT), 1);
    assert_int_equal(step_now(&club), STEP_LAST_WORDS);
    table_close(club.table);
}

// The seats that get a turn after the hunter in seat 6 has shot seat 7.
static Seats turn_after_a_shot(const char *roles, int reveal) {
    TableConfig config = club_nine(SEATING_PHONES);
    Deal deal;
    config.board.setup.rules.reveal_on_death = (uint8_t)reveal;
    club_fix_deal(&config, &deal, roles);
    Club club = club_start(NULL, &config);
    club_play(&club, "1 kill 6; 6 shoot 7");
    while (!club_count_events(&club, 0, EVENT_SHOT)) {
        club_wait(&club, 100);
    }
    Seats asked = club_status(&club)->turn_seats;
    assert_int_equal(step_now(&club), asked ? STEP_SHOT : STEP_LAST_WORDS);
    table_close(club.table);
    return asked;
}

static void nobody_is_asked_for_a_shot_that_all_know_he_lacks(void **state) {
    (void)state;
    const char *one = "werewolf werewolf werewolf seer witch hunter villager villager villager";
    const char *two = "werewolf werewolf wolf_king seer witch hunter villager villager villager";
    assert_int_equal(turn_after_a_shot(one, REVEAL_NONE), 0);
    assert_int_equal(turn_after_a_shot(two, REVEAL_NONE), seat_bit(7));
    assert_int_equal(turn_after_a_shot(two, REVEAL_ROLE), 0);
}

static void seats_and_seatings_may_change_at_any_point(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 150; seed++) {
        Rng rng = {seed};
        TableConfig config = club_config("std9", SEATING_ROUND);
        config.board = club_random_board(&rng);
        config.pace = pace_preset((PacePreset)(seed % PACE_PRESET_COUNT), 12);
        Club club = club_start(NULL, &config);
        for (int steps = 0; club_step(&club); steps++) {
            assert_true(steps < 20000);
            int seat = rng_seat(&rng, seats_up_to(setup_seat_count(&config.board.setup)));
            if (rng_below(&rng, 10) == 0) {
                Player player = {.kind = rng_coin(&rng) ? PLAYER_BOT : PLAYER_PERSON};
                table_hand_over(club.table, seat, player, club.now, &club.error);
            } else if (rng_below(&rng, 20) == 0) {
                table_set_seating(club.table, (Seating)rng_below(&rng, DEALT_SEATINGS), club.now,
                                  &club.error);
            }
        }
        table_close(club.table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_call_lasts_its_time_and_only_a_late_person_extends_it),
        cmocka_unit_test(a_lone_person_never_waits),
        cmocka_unit_test(clocks_remind_at_night_and_decline_by_day),
        cmocka_unit_test(an_abandoned_table_plays_itself_out_if_its_clocks_decline),
        cmocka_unit_test(moving_on_finishes_any_game),
        cmocka_unit_test(moving_on_keeps_a_call_to_its_time_and_counts_once),
        cmocka_unit_test(a_pause_stops_the_clock_and_the_moves),
        cmocka_unit_test(a_free_discussion_is_open_to_all_until_the_vote),
        cmocka_unit_test(bots_leave_time_to_read_what_they_say),
        cmocka_unit_test(the_screen_goes_round_as_few_times_as_the_deck_allows),
        cmocka_unit_test(a_seer_who_sits_before_the_wolves_is_answered_at_once),
        cmocka_unit_test(laps_change_nothing_but_the_order_of_asking),
        cmocka_unit_test(every_dead_person_gets_one_turn_to_shoot),
        cmocka_unit_test(nobody_is_asked_for_a_shot_that_all_know_he_lacks),
        cmocka_unit_test(seats_and_seatings_may_change_at_any_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
