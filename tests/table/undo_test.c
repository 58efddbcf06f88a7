#include "base/memory.h"
#include "support/test.h"
#include "table/club.h"
#include "table/sight.h"

#include <stdlib.h>

static TableResult undo(Club *club) {
    return table_undo(club->table, club_status(club)->moment, club->now, &club->error);
}

static TableResult restart_night(Club *club) {
    return table_restart_night(club->table, club_status(club)->moment, club->now, &club->error);
}

static void a_wrong_vote_is_taken_again(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_CALLED);
    Club club = club_start(NULL, &config);
    club_play(&club, "1 vote 7");
    club_reach(&club, STEP_SHOT);
    PromptId moment = club_status(&club)->moment;
    assert_int_equal(undo(&club), TABLE_OK);
    assert_int_equal(table_undo(club.table, moment, club.now, &club.error), TABLE_STALE);
    assert_int_equal(club_view(&club, 0).step, STEP_VOTE);
    assert_int_equal(table_awaited(club.table), seats_up_to(9));
    assert_int_equal(club_count_notices(&club, NOTICE_UNDONE), 1);

    PromptId prompt = table_prompt(club.table, 2)->id;
    club_play(&club, "1 vote 8");
    assert_int_equal(undo(&club), TABLE_OK);
    assert_int_equal(table_awaited(club.table), seats_up_to(9));
    Act late = {.move = move_of(2, VERB_VOTE, 8)};
    assert_int_equal(table_play(club.table, &late, prompt, club.now, &club.error), TABLE_STALE);
    assert_int_equal(undo(&club), TABLE_OK);
    assert_int_equal(club_view(&club, 0).step, STEP_DISCUSSION);
    assert_int_equal(club_status(&club)->epoch, 3);
    table_close(club.table);
}

static void only_a_restart_goes_behind_the_seers_answer(void **state) {
    (void)state;
    for (Seating seating = 0; seating < DEALT_SEATINGS; seating++) {
        TableConfig config = club_nine(seating);
        Club club = club_start(NULL, &config);
        club_play(&club, "1 vote 7; 4 check 1");
        assert_int_equal(undo(&club), TABLE_REFUSED);
        assert_string_equal(club.error.key, "table.undo_needs_restart");
        assert_int_equal(restart_night(&club), TABLE_OK);
        assert_int_equal(club_count_notices(&club, NOTICE_NIGHT_RESTARTED), 1);
        assert_int_equal(club_view(&club, 4).side[1], SIDE_UNKNOWN);
        assert_int_equal(club_view(&club, 0).day, 2);

        assert_int_equal(undo(&club), TABLE_OK);
        assert_int_equal(club_view(&club, 0).step, STEP_LAST_WORDS);
        assert_int_equal(restart_night(&club), TABLE_REFUSED);
        table_close(club.table);
    }
}

static void the_first_night_turn_cannot_check_and_then_undo(void **state) {
    (void)state;
    Deal deal;
    TableConfig config = club_config("mini5", SEATING_ROUND);
    club_fix_deal(&config, &deal, "seer werewolf witch villager villager");
    Club club = club_start(NULL, &config);
    club_play(&club, "1 vote 5; 1 check 2");
    assert_int_equal(undo(&club), TABLE_REFUSED);
    table_close(club.table);
}

static void undo_lands_in_one_place_whether_or_not_fire_was_held(void **state) {
    (void)state;
    const char *const votes[] = {"1 vote 6", "1 vote 7"};
    for (size_t i = 0; i < COUNT_OF(votes); i++) {
        TableConfig config = club_nine(SEATING_PHONES);
        Club club = club_start(NULL, &config);
        club_play(&club, votes[i]);
        club_reach(&club, STEP_LAST_WORDS);
        assert_int_equal(undo(&club), TABLE_OK);
        assert_int_equal(club_view(&club, 0).step, STEP_VOTE);
        table_close(club.table);
    }
}

static void a_judge_can_mend_a_slip_at_night(void **state) {
    (void)state;
    Deal deal;
    TableConfig config = club_config("dark6", SEATING_OPEN);
    club_fix_deal(&config, &deal, "werewolf werewolf seer guard villager villager");
    Club club = club_start(NULL, &config);
    club_play(&club, "4 guard 3; 1 kill 5; 2 kill 5");
    assert_int_equal(undo(&club), TABLE_OK);
    assert_int_equal(table_awaited(club.table), seats_up_to(2));
    table_close(club.table);
}

static void handovers_outlive_an_undo_and_the_end_is_final(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club club = club_start(NULL, &config);
    assert_int_equal(undo(&club), TABLE_REFUSED);
    assert_int_equal(restart_night(&club), TABLE_REFUSED);
    club_play(&club, "1 vote 7");
    table_hand_over(club.table, 1, (Player){.kind = PLAYER_BOT}, club.now, &club.error);
    assert_int_equal(undo(&club), TABLE_OK);
    assert_int_equal(table_awaited(club.table), seats_up_to(9) & ~seat_bit(1));
    assert_int_equal(club_count_notices(&club, NOTICE_TO_BOT), 1);
    club_finish(&club);
    assert_int_equal(undo(&club), TABLE_REFUSED);
    assert_int_equal(restart_night(&club), TABLE_REFUSED);
    table_close(club.table);
}

typedef struct {
    uint64_t *prints;
    size_t count;
    size_t capacity;
} Visited;

// False if the table has stood at this point before.
static bool visit(Visited *visited, const Club *club) {
    uint64_t print = 0;
    for (int viewer = 0; viewer <= setup_seat_count(&table_board(club->table)->setup); viewer++) {
        print = sight_mix(print, sight_of_play(club->table, viewer));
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
static int play_with_undos(Club *club) {
    Visited visited = {0};
    int undos = 0;
    do {
        TableStatus status = *club_status(club);
        if (visit(&visited, club) && (status.can_undo || status.can_restart_night)) {
            assert_true(undo(club) == TABLE_OK || restart_night(club) == TABLE_OK);
            assert_int_equal(club_status(club)->epoch, ++undos);
            assert_false(visit(&visited, club));
        }
    } while (club_step(club));
    free(visited.prints);
    return undos;
}

static void undoing_at_every_point_changes_neither_the_game_nor_its_lots(void **state) {
    (void)state;
    RoleSet roles = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        Buffer records[2] = {{0}};
        TableConfig config = club_config("std9", (Seating)(seed % DEALT_SEATINGS));
        config.board = club_random_board(&(Rng){seed});
        config.board.setup.rules.max_days = 3;
        config.pace.free_discussion = seed % 3 == 0;
        for (int undoes = 0; undoes < 2; undoes++) {
            Club club = club_start(NULL, &config);
            club.seed = seed;
            assert_true(!undoes || play_with_undos(&club) > 0);
            club_finish(&club);
            records[undoes] = club_record(&club);
            table_close(club.table);
        }
        assert_string_equal(records[0].data, records[1].data);
        buffer_free(&records[0]);
        buffer_free(&records[1]);
        roles.bits |= setup_roles(&config.board.setup).bits;
    }
    assert_int_equal(bits_count(roles.bits), ROLE_COUNT - 1);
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
