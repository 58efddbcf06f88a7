// Files written by earlier releases, which every later one must open. Never rewrite a fixture: when
// the schema or the journal changes, add another.
#include "record/record.h"
#include "support/test.h"
#include "table/club.h"
#include "table/saved.h"
#include "table/scratch.h"

#define FIXTURES SOURCE_DIR "/tests/table/fixtures/"

static Store *open_first_store(Scratch *scratch) {
    Buffer bytes = scratch_read_file(FIXTURES "store-1.db");
    scratch_close(scratch);
    scratch_write_file(scratch->file.data, &bytes);
    scratch_reopen(scratch);
    buffer_free(&bytes);
    return scratch->store;
}

static Club resume(Store *store, GameId id) {
    Club club = {.store = store};
    club.table = table_resume(club_services(store), id, 0, &club.error);
    assert_non_null(club.table);
    return club;
}

static void the_first_record_agrees_with_the_game_that_it_came_from(void **state) {
    Buffer text = scratch_read_file(FIXTURES "record-1.ww");
    Source *source = source_from_memory(text.data, text.length, ENCODING_AUTO);
    RecordReader *reader = record_reader_new(source);
    const Record *record = NULL;
    Error error;
    assert_int_equal(record_read(reader, &record, &error), RECORD_AGREES);

    SavedGame game;
    assert_true(saved_load(open_first_store(*state), 1, &game, &error));
    assert_true(game.over);
    assert_int_equal(game.view.result, record->game.result);
    assert_int_equal(game.view.alive, record->game.alive);
    assert_int_equal(game.log.count, record->log.count);
    assert_memory_equal(&game.deal, &record->deal, sizeof game.deal);
    assert_string_equal(game.names[2], "小明");
    saved_free(&game);
    record_reader_free(reader);
    source_free(source);
    buffer_free(&text);
}

static void a_night_in_laps_goes_on_with_its_early_answers(void **state) {
    Club club = resume(open_first_store(*state), 2);
    assert_int_equal(club_status(&club)->turn_seats, seat_bit(4));
    assert_int_equal(club_view(&club, 4).side[2], SIDE_WOLF);
    assert_string_equal(table_note(club.table), "a front end's note");
    club_reach(&club, STEP_DISCUSSION);
    assert_int_equal(club_view(&club, 0).night_dead, seat_bit(9));
    club_finish(&club);
    table_close(club.table);
}

static void a_paused_vote_goes_on_with_its_sealed_ballots(void **state) {
    Club club = resume(open_first_store(*state), 3);
    const TableStatus *status = club_status(&club);
    assert_true(status->paused && status->judge_view && status->pace.free_discussion);
    assert_int_equal(status->pace.seconds[CLOCK_DISCUSSION], 180);
    assert_int_equal(status->epoch, 1);
    assert_int_equal(status->people, seats_up_to(8));
    assert_int_equal(table_awaited(club.table), seats_up_to(8) & ~seats_up_to(2));
    assert_int_equal(table_pause(club.table, false, 0, &club.error), TABLE_OK);
    club_finish(&club);
    table_close(club.table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_first_record_agrees_with_the_game_that_it_came_from),
        SCRATCH_TEST(a_night_in_laps_goes_on_with_its_early_answers),
        SCRATCH_TEST(a_paused_vote_goes_on_with_its_sealed_ballots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
