// A finished game taken up again, and a judge's notes of what is said.
#include "support/test.h"

#include "record/record.h"
#include "review/beats.h"
#include "sim/playout.h"
#include "table/club.h"

#include <stdlib.h>
#include <string.h>

static int count_acts(const Club *club) {
    int acts = 0;
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(club->table, VIEWER_JUDGE, &cursor)) &&
                           item->notice != NOTICE_PLAYED_ON;) {
        acts += !item->notice && (item->event.kind == EVENT_MOVE || item->event.kind == EVENT_TALK);
    }
    return acts;
}

// The new game's record starts as the old one does, up to the beat.
static void take_up(const Record *record, const Beat *beat) {
    PlayedGame played = {.deal = &record->deal, .names = record->names, .log = &record->log};
    TableConfig config;
    Error error;
    Seats dead = seats_up_to(record->deal.seat_count) & ~beat->alive;
    assert_true(!dead ||
                !config_play_on(&config, &played, beat->act_count, seats_first(dead), &error));
    assert_true(config_play_on(&config, &played, beat->act_count, seats_last(beat->alive), &error));
    config.pace.holds_outcomes = true;
    Club club = club_start(NULL, &config);
    club_finish(&club);
    assert_true(club_status(&club)->played_on);
    assert_int_equal(count_acts(&club), beat->act_count);

    Cursor cursor = {0};
    for (size_t i = 0; i < beat->first; i++) {
        const Event *old = &record->log.entries[i].event;
        const Item *item = table_read(club.table, VIEWER_JUDGE, &cursor);
        while (item->notice) {
            item = table_read(club.table, VIEWER_JUDGE, &cursor);
        }
        assert_int_equal(item->event.kind, old->kind);
        assert_memory_equal(&item->event.move, &old->move, sizeof old->move);
    }
    table_close(club.table);
}

static void any_beat_of_any_deck_can_be_played_on_to_an_end(void **state) {
    (void)state;
    Rng rng = {1};
    Playout *playout = playout_new(&(Lineup){.village = "casual", .wolves = "casual"});
    for (uint64_t number = 0; number < 30; number++) {
        Board board = club_random_board(&rng);
        Buffer text = {0};
        playout_play(playout, &board.setup, 1, number, &text);
        Source *source = source_from_memory(text.data, text.length, ENCODING_UTF8);
        RecordReader *reader = record_reader_new(source);
        const Record *record;
        Error error;
        assert_int_equal(record_read(reader, &record, &error), RECORD_AGREES);
        Beats beats = beats_cut(&record->deal, &record->log);
        take_up(record, &beats.each[rng_below(&rng, (uint32_t)beats.count)]);
        free(beats.each);
        record_reader_free(reader);
        source_free(source);
        buffer_free(&text);
    }
    playout_free(playout);
}

static TableResult note(Club *club, int seat) {
    Talk check = {.seat = (uint8_t)seat, .kind = TALK_REPORT, .target = 1, .value = SIDE_WOLF};
    return table_note_talk(club->table, check, club->now, &club->error);
}

static void assert_notes_need_a_judge_and_daylight(Seating seating) {
    TableConfig config = club_nine(seating);
    Club club = club_start(NULL, &config);
    club_reach(&club, STEP_VOTE);
    assert_int_equal(note(&club, 4), TABLE_REFUSED);
    assert_int_equal(table_show_judge(club.table, club.now, &club.error), TABLE_OK);
    assert_int_equal(note(&club, 10), TABLE_REFUSED);
    assert_int_equal(note(&club, 4), TABLE_OK);
    club_reach(&club, STEP_PACK);
    assert_int_equal(note(&club, 5), TABLE_REFUSED);
    club_finish(&club);
    Buffer record = club_record(&club);
    assert_non_null(strstr(record.data, "\n4 report 1 wolf\n"));
    assert_null(strstr(record.data, "\n5 report 1 wolf\n"));
    buffer_free(&record);
    table_close(club.table);
}

static void only_a_judge_notes_talk_and_only_by_day(void **state) {
    (void)state;
    assert_notes_need_a_judge_and_daylight(SEATING_OPEN);
    assert_notes_need_a_judge_and_daylight(SEATING_PHONES); // where he makes no other entries
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_beat_of_any_deck_can_be_played_on_to_an_end),
        cmocka_unit_test(only_a_judge_notes_talk_and_only_by_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
