// The judge's own moves, conceding, and the prince's pause.
#include "support/test.h"
#include "table/club.h"

static TableResult rule(Club *club, Verb verb, int choice) {
    return table_rule(club->table, move_of(JUDGE, verb, choice), club_status(club)->moment,
                      club->now, &club->error);
}

static void undo(Club *club) {
    assert_int_equal(table_undo(club->table, club_status(club)->moment, club->now, &club->error),
                     TABLE_OK);
}

static void a_foul_waits_for_the_discussion_and_can_be_undone(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club club = club_start(NULL, &config);
    club_reach(&club, STEP_SEER);
    assert_int_equal(rule(&club, VERB_REMOVE, 7), TABLE_REFUSED);
    assert_string_equal(club.error.key, "table.remove_later");
    club_reach(&club, STEP_DISCUSSION);
    assert_int_equal(rule(&club, VERB_REMOVE, 7), TABLE_OK);
    assert_false(seats_has(club_view(&club, VIEWER_PUBLIC).alive, 7));
    undo(&club);
    assert_true(seats_has(club_view(&club, VIEWER_PUBLIC).alive, 7));
    table_close(club.table);
}

static void a_declared_result_shows_no_card_until_it_can_no_longer_be_undone(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club club = club_start(NULL, &config);
    club_reach(&club, STEP_DISCUSSION);
    assert_int_equal(rule(&club, VERB_DECLARE, RESULT_LOVERS), TABLE_REFUSED);
    assert_int_equal(rule(&club, VERB_DECLARE, RESULT_WOLVES), TABLE_OK);
    club_wait(&club, 9000);
    assert_int_equal(club_count_events(&club, VIEWER_PUBLIC, EVENT_DECLARED), 1);
    assert_int_equal(club_count_events(&club, VIEWER_PUBLIC, EVENT_FINAL_ROLE), 0);
    undo(&club);
    assert_int_equal(rule(&club, VERB_DECLARE, RESULT_VILLAGE), TABLE_OK);
    club_wait(&club, 10000);
    assert_int_equal(club_view(&club, VIEWER_PUBLIC).result, RESULT_VILLAGE);
    table_close(club.table);
}

static void nobody_learns_of_a_concession_until_the_last(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club club = club_start(NULL, &config);
    club_reach(&club, STEP_DISCUSSION);
    uint64_t packmates = table_revision(club.table, 3);
    uint64_t publics = table_revision(club.table, VIEWER_PUBLIC);
    int rewinds = club_status(&club)->rewind_count;
    assert_int_equal(club_try(&club, "1 concede"), TABLE_OK);
    assert_int_equal(club_try(&club, "2 concede"), TABLE_OK);
    assert_int_equal(table_revision(club.table, 3), packmates);
    assert_int_equal(table_revision(club.table, VIEWER_PUBLIC), publics);
    assert_int_equal(club_status(&club)->rewind_count, rewinds);
    assert_int_equal(club_try(&club, "3 concede"), TABLE_OK);
    assert_int_equal(club_view(&club, VIEWER_PUBLIC).result, RESULT_VILLAGE);
    table_close(club.table);
}

static Club at_the_pause(Seating seating, const char *night) {
    static Deal deal;
    TableConfig config = club_nine(seating);
    club_fix_deal(&config, &deal, "werewolf sequence_prince seer villager villager");
    config.board.setup = deal_setup(&deal);
    config.pace.seconds[CLOCK_CHOICE] = 30;
    Club club = club_start(NULL, &config);
    club_play(&club, night);
    club_reach(&club, STEP_REWIND);
    assert_true(club_status(&club)->open_pause);
    assert_int_equal(table_awaited(club.table), 0);
    return club;
}

static void the_pause_lasts_as_long_for_a_dead_prince_as_for_a_living_one(void **state) {
    (void)state;
    for (int is_dead = 0; is_dead < 2; is_dead++) {
        Club club = at_the_pause(SEATING_PHONES, is_dead ? "1 kill 2" : "1 kill 4");
        club_wait(&club, 14999);
        assert_true(club_status(&club)->open_pause);
        club_wait(&club, 1);
        assert_int_equal(club_count_events(&club, VIEWER_PUBLIC, EVENT_EXILED), 1);
        table_close(club.table);
    }
}

static void at_one_screen_it_lasts_until_the_prince_or_the_host_ends_it(void **state) {
    (void)state;
    for (int rewinds = 0; rewinds < 2; rewinds++) {
        Club club = at_the_pause(SEATING_ROUND, "1 kill 4");
        club_wait(&club, 600000);
        assert_int_equal(club_try(&club, "3 rewind"), TABLE_REFUSED);
        assert_int_equal(
            rewinds ? club_try(&club, "2 rewind")
                    : table_move_on(club.table, club_status(&club)->moment, club.now, &club.error),
            TABLE_OK);
        assert_int_equal(club_view(&club, VIEWER_PUBLIC).step,
                         rewinds ? STEP_PRINCE_SPEECH : STEP_NIGHTFALL);
        table_close(club.table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_foul_waits_for_the_discussion_and_can_be_undone),
        cmocka_unit_test(a_declared_result_shows_no_card_until_it_can_no_longer_be_undone),
        cmocka_unit_test(nobody_learns_of_a_concession_until_the_last),
        cmocka_unit_test(the_pause_lasts_as_long_for_a_dead_prince_as_for_a_living_one),
        cmocka_unit_test(at_one_screen_it_lasts_until_the_prince_or_the_host_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
