// Files written by earlier releases, which every later one must open. Never rewrite a fixture: when
// the schema or the journal changes, add another.
#include "record/record.h"
#include "support/test.h"
#include "table/party.h"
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

static Party resume(Store *store, GameId id) {
    Party party = {.store = store};
    party.table = table_resume(store, id, 0, &party.error);
    assert_non_null(party.table);
    return party;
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
    Party party = resume(open_first_store(*state), 2);
    assert_int_equal(party_status(&party)->turn_seats, seat_bit(4));
    assert_int_equal(party_view(&party, 4).side[2], SIDE_WOLF);
    assert_string_equal(table_note(party.table), "a front end's note");
    party_reach(&party, STEP_DISCUSSION);
    assert_int_equal(party_view(&party, 0).night_dead, seat_bit(9));
    party_finish(&party);
    table_close(party.table);
}

static void a_paused_vote_goes_on_with_its_sealed_ballots(void **state) {
    Party party = resume(open_first_store(*state), 3);
    const TableStatus *status = party_status(&party);
    assert_true(status->paused && status->judge_view && status->pace.free_discussion);
    assert_int_equal(status->pace.seconds[CLOCK_DISCUSSION], 180);
    assert_int_equal(status->epoch, 1);
    assert_int_equal(status->people, seats_up_to(8));
    assert_int_equal(table_awaited(party.table), seats_up_to(8) & ~seats_up_to(2));
    assert_int_equal(table_pause(party.table, false, 0, &party.error), TABLE_OK);
    party_finish(&party);
    table_close(party.table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_first_record_agrees_with_the_game_that_it_came_from),
        SCRATCH_TEST(a_night_in_laps_goes_on_with_its_early_answers),
        SCRATCH_TEST(a_paused_vote_goes_on_with_its_sealed_ballots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
