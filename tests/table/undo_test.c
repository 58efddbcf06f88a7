#include "base/memory.h"
#include "support/test.h"
#include "table/party.h"
#include "table/sight.h"

#include <stdlib.h>

static TableResult undo(Party *party) {
    return table_undo(party->table, party_status(party)->moment, party->now, &party->error);
}

static TableResult restart_night(Party *party) {
    return table_restart_night(party->table, party_status(party)->moment, party->now,
                               &party->error);
}

static void a_wrong_vote_is_taken_again(void **state) {
    (void)state;
    TableConfig config = party_nine(SEATING_CALLED);
    Party party = party_start(NULL, &config);
    party_play(&party, "1 vote 7");
    party_reach(&party, STEP_SHOT);
    PromptId moment = party_status(&party)->moment;
    assert_int_equal(undo(&party), TABLE_OK);
    assert_int_equal(table_undo(party.table, moment, party.now, &party.error), TABLE_STALE);
    assert_int_equal(party_view(&party, 0).step, STEP_VOTE);
    assert_int_equal(table_awaited(party.table), seats_up_to(9));
    assert_int_equal(party_count_notices(&party, NOTICE_UNDONE), 1);

    PromptId prompt = table_prompt(party.table, 2)->id;
    party_play(&party, "1 vote 8");
    assert_int_equal(undo(&party), TABLE_OK);
    assert_int_equal(table_awaited(party.table), seats_up_to(9));
    Act late = {.move = move_of(2, VERB_VOTE, 8)};
    assert_int_equal(table_play(party.table, &late, prompt, party.now, &party.error), TABLE_STALE);
    assert_int_equal(undo(&party), TABLE_OK);
    assert_int_equal(party_view(&party, 0).step, STEP_DISCUSSION);
    assert_int_equal(party_status(&party)->epoch, 3);
    table_close(party.table);
}

static void only_a_restart_goes_behind_the_seers_answer(void **state) {
    (void)state;
    for (Seating seating = 0; seating < SEATING_COUNT; seating++) {
        TableConfig config = party_nine(seating);
        Party party = party_start(NULL, &config);
        party_play(&party, "1 vote 7; 4 check 1");
        assert_int_equal(undo(&party), TABLE_REFUSED);
        assert_string_equal(party.error.key, "table.undo_needs_restart");
        assert_int_equal(restart_night(&party), TABLE_OK);
        assert_int_equal(party_count_notices(&party, NOTICE_NIGHT_RESTARTED), 1);
        assert_int_equal(party_view(&party, 4).side[1], SIDE_UNKNOWN);
        assert_int_equal(party_view(&party, 0).day, 2);

        assert_int_equal(undo(&party), TABLE_OK);
        assert_int_equal(party_view(&party, 0).step, STEP_LAST_WORDS);
        assert_int_equal(restart_night(&party), TABLE_REFUSED);
        table_close(party.table);
    }
}

static void the_first_night_turn_cannot_check_and_then_undo(void **state) {
    (void)state;
    Deal deal;
    TableConfig config = party_config("mini5", SEATING_ROUND);
    party_fix_deal(&config, &deal, "seer werewolf witch villager villager");
    Party party = party_start(NULL, &config);
    party_play(&party, "1 vote 5; 1 check 2");
    assert_int_equal(undo(&party), TABLE_REFUSED);
    table_close(party.table);
}

static void undo_lands_in_one_place_whether_or_not_fire_was_held(void **state) {
    (void)state;
    const char *const votes[] = {"1 vote 6", "1 vote 7"};
    for (size_t i = 0; i < COUNT_OF(votes); i++) {
        TableConfig config = party_nine(SEATING_PHONES);
        Party party = party_start(NULL, &config);
        party_play(&party, votes[i]);
        party_reach(&party, STEP_LAST_WORDS);
        assert_int_equal(undo(&party), TABLE_OK);
        assert_int_equal(party_view(&party, 0).step, STEP_VOTE);
        table_close(party.table);
    }
}

static void a_judge_can_mend_a_slip_at_night(void **state) {
    (void)state;
    Deal deal;
    TableConfig config = party_config("dark6", SEATING_OPEN);
    party_fix_deal(&config, &deal, "werewolf werewolf seer guard villager villager");
    Party party = party_start(NULL, &config);
    party_play(&party, "4 guard 3; 1 kill 5; 2 kill 5");
    assert_int_equal(undo(&party), TABLE_OK);
    assert_int_equal(table_awaited(party.table), seats_up_to(2));
    table_close(party.table);
}

static void handovers_outlive_an_undo_and_the_end_is_final(void **state) {
    (void)state;
    TableConfig config = party_nine(SEATING_PHONES);
    Party party = party_start(NULL, &config);
    assert_int_equal(undo(&party), TABLE_REFUSED);
    assert_int_equal(restart_night(&party), TABLE_REFUSED);
    party_play(&party, "1 vote 7");
    table_hand_over(party.table, 1, (Player){.kind = PLAYER_BOT}, party.now, &party.error);
    assert_int_equal(undo(&party), TABLE_OK);
    assert_int_equal(table_awaited(party.table), seats_up_to(9) & ~seat_bit(1));
    assert_int_equal(party_count_notices(&party, NOTICE_TO_BOT), 1);
    party_finish(&party);
    assert_int_equal(undo(&party), TABLE_REFUSED);
    assert_int_equal(restart_night(&party), TABLE_REFUSED);
    table_close(party.table);
}

typedef struct {
    uint64_t *prints;
    size_t count;
    size_t capacity;
} Visited;

// False if the table has stood at this point before.
static bool visit(Visited *visited, const Party *party) {
    uint64_t print = 0;
    for (int viewer = 0; viewer <= setup_seat_count(&table_board(party->table)->setup); viewer++) {
        print = sight_mix(print, sight_of_play(party->table, viewer));
    }
    for (size_t i = 0; i < visited->count; i++) {
        if (visited->prints[i] == print) {
            return false;
        }
    }
    visited->prints = memory_grow(visited->prints, &visited->capacity, visited->count + 1, 8);
    visited->prints[visited->count++] = print;
    return true;
}

// Goes back from each new point, and must land on an old one.
static int play_with_undos(Party *party) {
    Visited visited = {0};
    int undos = 0;
    do {
        TableStatus status = *party_status(party);
        if (visit(&visited, party) && (status.can_undo || status.can_restart_night)) {
            assert_true(undo(party) == TABLE_OK || restart_night(party) == TABLE_OK);
            assert_int_equal(party_status(party)->epoch, ++undos);
            assert_false(visit(&visited, party));
        }
    } while (party_step(party));
    free(visited.prints);
    return undos;
}

static void undoing_at_every_point_changes_neither_the_game_nor_its_lots(void **state) {
    (void)state;
    uint32_t roles = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Buffer records[2] = {{0}};
        TableConfig config = party_config("std9", (Seating)(seed % SEATING_COUNT));
        config.board = party_random_board(&(Rng){seed});
        config.board.setup.rules.max_days = 3;
        config.pace.free_discussion = seed % 3 == 0;
        for (int undoes = 0; undoes < 2; undoes++) {
            Party party = party_start(NULL, &config);
            party.seed = seed;
            assert_true(!undoes || play_with_undos(&party) > 0);
            party_finish(&party);
            table_record(party.table, &records[undoes]);
            table_close(party.table);
        }
        assert_string_equal(records[0].data, records[1].data);
        buffer_free(&records[0]);
        buffer_free(&records[1]);
        for (Role role = ROLE_VILLAGER; role < ROLE_COUNT; role++) {
            roles |= config.board.setup.deck[role] ? 1U << role : 0;
        }
    }
    assert_int_equal(seats_count(roles), ROLE_COUNT - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_vote_is_taken_again),
        cmocka_unit_test(only_a_restart_goes_behind_the_seers_answer),
        cmocka_unit_test(the_first_night_turn_cannot_check_and_then_undo),
        cmocka_unit_test(undo_lands_in_one_place_whether_or_not_fire_was_held),
        cmocka_unit_test(a_judge_can_mend_a_slip_at_night),
        cmocka_unit_test(handovers_outlive_an_undo_and_the_end_is_final),
        cmocka_unit_test(undoing_at_every_point_changes_neither_the_game_nor_its_lots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
