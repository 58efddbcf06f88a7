// Calls, clocks, pauses, free discussion and turns, on a fake clock.
#include "base/memory.h"
#include "support/test.h"
#include "table/party.h"

#include <string.h>

static Step step_now(const Party *party) {
    return party_view(party, VIEWER_PUBLIC).step;
}

static TableResult move_on(Party *party) {
    return table_move_on(party->table, party_status(party)->moment, party->now, &party->error);
}

static void a_call_lasts_its_time_and_only_a_late_person_extends_it(void **state) {
    (void)state;
    TableConfig config = party_nine(SEATING_PHONES);
    Party party = party_start(NULL, &config);
    party_play(&party, "1 kill 4; 2 kill 4; 3 kill 4");
    assert_in_range(table_next_tick(party.table), 4000, 8000);
    assert_int_equal(party_try(&party, "5 heal 4"), TABLE_REFUSED);
    party_wait(&party, table_next_tick(party.table) - 1);
    assert_int_equal(step_now(&party), STEP_PACK);
    party_wait(&party, 1);
    assert_int_equal(step_now(&party), STEP_WITCH);
    party_wait(&party, 60000);
    party_play(&party, "5 heal none; 5 poison none");
    party_wait(&party, 1999); // for her to read the result and close her eyes
    assert_int_equal(step_now(&party), STEP_WITCH);
    party_wait(&party, 1);
    assert_int_equal(step_now(&party), STEP_SEER);

    party_reach(&party, STEP_VOTE);
    party_reach(&party, STEP_SEER); // who is dead now
    assert_in_range(table_next_tick(party.table) - party.now, 4000, 8000);
    table_close(party.table);
}

static void a_lone_person_never_waits(void **state) {
    (void)state;
    TableConfig config = party_nine(SEATING_PHONES);
    config.pace = pace_preset(PACE_QUICK, 9);
    FOR_EACH_SEAT (seat, seats_up_to(9) & ~seat_bit(4)) {
        config.players[seat] = (Player){.kind = PLAYER_BOT, .program = "random"};
    }
    Party party = party_start(NULL, &config);
    assert_int_equal(party_status(&party)->seating, SEATING_OPEN);
    do {
        assert_true(table_next_tick(party.table) == NEVER);
        assert_int_equal(party_status(&party)->clock_length, 0);
        assert_int_equal(party_status(&party)->turn, TURN_NONE);
    } while (party_step(&party));
    table_close(party.table);
}

static void clocks_remind_at_night_and_decline_by_day(void **state) {
    (void)state;
    TableConfig config = party_nine(SEATING_PHONES);
    config.pace = pace_preset(PACE_STANDARD, 9);
    Party party = party_start(NULL, &config);
    party_reach(&party, STEP_PACK);
    party_wait(&party, 29999);
    assert_false(party_status(&party)->overdue);
    party_wait(&party, 1);
    assert_true(party_status(&party)->overdue);
    assert_int_equal(table_awaited(party.table), seats_up_to(3));

    party_reach(&party, STEP_DISCUSSION);
    int speaker = party_view(&party, 0).speaker;
    party_wait(&party, 59999);
    assert_int_equal(party_view(&party, 0).speaker, speaker);
    party_wait(&party, 1);
    assert_int_equal(party_view(&party, 0).speaker, speaker % 9 + 1);
    table_close(party.table);
}

static void an_abandoned_table_plays_itself_out_if_its_clocks_decline(void **state) {
    (void)state;
    for (PacePreset preset = PACE_QUICK; preset <= PACE_STANDARD; preset++) {
        TableConfig config = party_config("thief12", SEATING_PHONES);
        config.pace = pace_preset(preset, 12);
        config.pace.night_declines = true;
        Party party = party_start(NULL, &config);
        assert_int_equal(move_on(&party), TABLE_OK);
        party_wait(&party, 24 * 3600000);
        assert_int_equal(party_view(&party, 0).result, RESULT_DRAW);
        table_close(party.table);
    }
}

static void moving_on_finishes_any_game(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        TableConfig config = party_config("std9", (Seating)(seed % SEATING_COUNT));
        config.board = party_random_board(&(Rng){seed});
        config.pace.free_discussion = seed % 3 == 0;
        config.players[2] = (Player){.kind = PLAYER_BOT};
        Party party = party_start(NULL, &config);
        for (int taps = 0; !party_status(&party)->over; taps++) {
            assert_true(taps < 5000);
            assert_int_equal(move_on(&party), TABLE_OK);
            party_wait(&party, 8000);
        }
        table_close(party.table);
    }
}

static void moving_on_keeps_a_call_to_its_time_and_counts_once(void **state) {
    (void)state;
    TableConfig config = party_nine(SEATING_PHONES);
    Party party = party_start(NULL, &config);
    party_reach(&party, STEP_WITCH);
    Millis ends = table_next_tick(party.table);
    PromptId moment = party_status(&party)->moment;
    assert_int_equal(move_on(&party), TABLE_OK);
    assert_int_equal(move_on(&party), TABLE_STALE);
    assert_int_equal(table_awaited(party.table), 0);
    assert_int_equal(table_next_tick(party.table), ends);
    party_reach(&party, STEP_SEER);
    assert_int_equal(table_move_on(party.table, moment, party.now, &party.error), TABLE_STALE);
    assert_int_equal(party_count_notices(&party, NOTICE_MOVED_ON), 1);
    table_close(party.table);
}

static void a_pause_stops_the_clock_and_the_moves(void **state) {
    (void)state;
    TableConfig config = party_nine(SEATING_PHONES);
    config.pace = pace_preset(PACE_STANDARD, 9);
    Party party = party_start(NULL, &config);
    party_reach(&party, STEP_VOTE);
    party_wait(&party, 10000);
    assert_int_equal(table_pause(party.table, true, party.now, &party.error), TABLE_OK);
    party_wait(&party, 3600000);
    assert_int_equal(party_status(&party)->clock_ends - party_status(&party)->paused_at, 20000);
    assert_int_equal(party_try(&party, "1 vote 4"), TABLE_REFUSED);
    assert_int_equal(table_pause(party.table, false, party.now, &party.error), TABLE_OK);
    assert_int_equal(table_next_tick(party.table) - party.now, 20000);
    assert_int_equal(party_try(&party, "1 vote 4"), TABLE_OK);
    table_close(party.table);
}

static void a_free_discussion_is_open_to_all_until_the_vote(void **state) {
    (void)state;
    for (int bot = 1; bot <= 9; bot++) { // one of them speaks last
        TableConfig config = party_nine(SEATING_PHONES);
        config.pace = pace_preset(PACE_QUICK, 9);
        config.players[bot] = (Player){.kind = PLAYER_BOT, .program = "random"};
        Party party = party_start(NULL, &config);
        party_reach(&party, STEP_DISCUSSION);
        party_wait(&party, 179000);
        View view = party_view(&party, 0);
        assert_true(party_status(&party)->free_discussion);
        assert_int_equal(view.speaker, NO_SEAT);
        assert_int_equal(table_awaited(party.table), 0);
        FOR_EACH_SEAT (seat, party_status(&party)->people) {
            const Prompt *prompt = table_prompt(party.table, seat);
            bool lives = seats_has(view.alive, seat);
            assert_int_equal(prompt->decision.option_count, lives && seat <= 3); // to explode
            Act act = {.is_talk = true,
                       .talk = {.seat = (uint8_t)seat, .kind = TALK_SUSPECT, .target = 1}};
            assert_int_equal(table_play(party.table, &act, prompt->id, party.now, &party.error),
                             lives ? TABLE_OK : TABLE_REFUSED);
        }
        if (bot % 2) {
            assert_int_equal(move_on(&party), TABLE_OK);
        } else {
            party_wait(&party, 1000);
        }
        assert_int_equal(step_now(&party), STEP_VOTE);
        table_close(party.table);
    }
}

static void bots_leave_time_to_read_what_they_say(void **state) {
    (void)state;
    TableConfig config = party_nine(SEATING_OPEN);
    config.pace.seconds[CLOCK_READING] = 3;
    for (int seat = 1; seat <= 9; seat++) {
        config.players[seat].kind = PLAYER_BOT;
    }
    Party party = party_start(NULL, &config);
    int said = 0;
    for (; !party_status(&party)->over; said++) {
        assert_int_equal(party_count_events(&party, VIEWER_PUBLIC, EVENT_TALK), said + 1);
        assert_true(table_next_tick(party.table) - party.now >= 3000);
        party_step(&party);
    }
    assert_true(said > 5);
    table_close(party.table);
}

static int laps_of(const char *board_id, int night) {
    TableConfig config = party_config(board_id, SEATING_ROUND);
    Party party = party_start(NULL, &config);
    while (party_view(&party, 0).day < night) {
        assert_int_equal(move_on(&party), TABLE_OK);
    }
    int laps = party_status(&party)->laps;
    Seats alive = party_view(&party, 0).alive;
    for (int lap = 1; lap <= laps; lap++) {
        FOR_EACH_SEAT (seat, alive) {
            assert_int_equal(party_status(&party)->turn, TURN_NIGHT);
            assert_int_equal(party_status(&party)->turn_seats, seat_bit(seat));
            assert_int_equal(party_status(&party)->lap, lap);
            assert_int_equal(move_on(&party), TABLE_OK);
        }
    }
    assert_false(party_view(&party, 0).night);
    table_close(party.table);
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

static Event latest_news(const Party *party) {
    size_t count = 0;
    const Event *news = table_turn_news(party->table, &count);
    assert_true(count > 0);
    return news[count - 1];
}

static void a_seer_who_sits_before_the_wolves_is_answered_at_once(void **state) {
    (void)state;
    Deal deal;
    TableConfig config = party_config("witch6", SEATING_ROUND);
    party_fix_deal(&config, &deal, "witch seer villager werewolf villager werewolf");
    Party party = party_start(NULL, &config);
    assert_int_equal(latest_news(&party).kind, EVENT_CARD);
    assert_int_equal(table_awaited(party.table), 0);
    party_play(&party, "2 check 6");
    assert_int_equal(latest_news(&party).value, SIDE_WOLF);
    assert_int_equal(party_view(&party, 2).side[6], SIDE_WOLF);
    party_play(&party, "4 kill 2");
    for (int seat = 4; seat <= 5; seat++) {
        assert_int_equal(table_end_turn(party.table, seat, 0, &party.error), TABLE_OK);
    }
    assert_int_equal(table_prompt(party.table, 6)->decision.pack_pick, 2);
    assert_int_equal(table_end_turn(party.table, 6, 0, &party.error), TABLE_REFUSED);
    party_play(&party, "6 kill 2");
    assert_int_equal(table_end_turn(party.table, 6, 0, &party.error), TABLE_OK);
    assert_int_equal(latest_news(&party).kind, EVENT_VICTIM);
    party_play(&party, "1 heal 2");
    party_reach(&party, STEP_DISCUSSION);
    assert_int_equal(party_view(&party, 0).alive, seats_up_to(6));
    table_close(party.table);
}

// The same choices make the same game, however they were collected.
static void laps_change_nothing_but_the_order_of_asking(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Buffer records[2] = {{0}};
        for (int i = 0; i < 2; i++) {
            TableConfig config = party_config("std9", i ? SEATING_ROUND : SEATING_OPEN);
            config.board = party_random_board(&(Rng){seed});
            config.seed = &seed;
            Party party = party_start(NULL, &config);
            party.seed = seed;
            party.silent = true; // a pack in laps cannot talk
            party_finish(&party);
            table_record(party.table, &records[i]);
            table_close(party.table);
        }
        assert_string_equal(records[0].data, records[1].data);
        buffer_free(&records[0]);
        buffer_free(&records[1]);
    }
}

static void every_dead_person_gets_one_turn_to_shoot(void **state) {
    (void)state;
    TableConfig config = party_nine(SEATING_CALLED);
    Party party = party_start(NULL, &config);
    party_play(&party, "1 kill 6; 5 poison 4");
    party_reach(&party, STEP_SHOT);
    assert_int_equal(party_status(&party)->turn_seats, seat_bit(4));
    assert_int_equal(party_try(&party, "6 shoot 1"), TABLE_REFUSED);
    party_play(&party, "6 shoot 1");
    assert_int_equal(party_count_events(&party, 0, EVENT_SHOT), 0);
    assert_int_equal(table_end_turn(party.table, 6, party.now, &party.error), TABLE_OK);
    assert_int_equal(party_count_events(&party, 0, EVENT_SHOT), 1);
    assert_int_equal(party_status(&party)->turn_seats, seat_bit(1));
    assert_int_equal(table_end_turn(party.table, 1, party.now, &party.error), TABLE_OK);
    assert_int_equal(step_now(&party), STEP_LAST_WORDS);
    table_close(party.table);
}

static void seats_and_seatings_may_change_at_any_point(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 150; seed++) {
        Rng rng = {seed};
        TableConfig config = party_config("std9", SEATING_ROUND);
        config.board = party_random_board(&rng);
        config.pace = pace_preset((PacePreset)(seed % PACE_PRESET_COUNT), 12);
        Party party = party_start(NULL, &config);
        for (int steps = 0; party_step(&party); steps++) {
            assert_true(steps < 20000);
            int seat = rng_seat(&rng, seats_up_to(setup_seat_count(&config.board.setup)));
            if (rng_below(&rng, 10) == 0) {
                Player player = {.kind = rng_coin(&rng) ? PLAYER_BOT : PLAYER_PERSON};
                table_hand_over(party.table, seat, player, party.now, &party.error);
            } else if (rng_below(&rng, 20) == 0) {
                table_set_seating(party.table, (Seating)rng_below(&rng, SEATING_COUNT), party.now,
                                  &party.error);
            }
        }
        table_close(party.table);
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
        cmocka_unit_test(seats_and_seatings_may_change_at_any_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
