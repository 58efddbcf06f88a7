// Reading and writing records: every fault names its line and its cause.
#include "base/memory.h"
#include "record/act_text.h"
#include "support/playout.h"
#include "support/test.h"

#include <string.h>

// Seven lines.
#define HEADER                                                                       \
    "gavel 1\nrule sheriff off\nseat 1 werewolf\nseat 2 witch\nseat 3 seer\nseat 4 " \
    "villager\nseat 5 villager\n"

static void assert_fault(const char *text, RecordStatus status, long line, const char *words) {
    const Record *record = NULL;
    Error error = {0};
    RecordStatus found = playout_read(text, &record, &error);
    Buffer message = {0};
    if (error.key) {
        catalog_format_error(&message, LANG_EN, &error);
    }
    if (found != status || error.line != line || !strstr(buffer_text(&message), words)) {
        fail_msg("%s\ngave status %d at line %ld: %s", text, found, error.line,
                 buffer_text(&message));
    }
    buffer_free(&message);
}

typedef struct {
    const char *lines; // after HEADER
    long line;
    const char *words;
} Fault;

static void assert_faults(const Fault *faults, size_t count, RecordStatus status) {
    for (size_t i = 0; i < count; i++) {
        Buffer text = {0};
        buffer_printf(&text, HEADER "%s\n", faults[i].lines);
        assert_fault(text.data, status, faults[i].line, faults[i].words);
        buffer_free(&text);
    }
}

static void a_wrong_game_is_caught_at_its_line(void **state) {
    (void)state;
    static const Fault CASES[] = {
        {"night 1\n3 check 3", 9, "cannot pick yourself"},
        {"night 1\n3 check 6", 9, "no such seat"},
        {"night 1\n3 check 0", 9, "no such seat"},
        {"night 1\n3 check 260", 9, "no such seat"},
        {"night 1\n4 check 1", 9, "Seat 4 has no \"check\""},
        {"night 1\n4 vote 1", 9, "move of the day"},
        {"night 1\n2 heal 5\nwolves kill 4", 9, "only on tonight's victim"},
        {"night 1\nwolves kill 4\nday 1\n4 vote 1", 11, "Seat 4 is dead"},
        {"night 1\nwolves kill 4\ndead 5", 10, "finds \"dead 4\""},
        {"night 1\n3 check 1\ntold 3 werewolf", 10, "finds \"told 3 wolf\""},
        {"night 1\ngrowl yes", 9, "finds \"growl no\""},
        {"night 1\nday 1\nsheriff 2", 10, "finds \"sheriff none\""},
        {"night 1\n2 poison 1\nwinner none", 10, "finds \"winner village\""},
        {"night 1\n2 poison 1\nwinners 2 3", 10, "finds \"winners 2 3 4 5\""},
        {"night 1\nrefuse 3 check 1", 9, "it is legal"},
        {"night 1\n2 poison 1\nday 1\nnight 2", 11, "already over"},
        {"seat 6 cupid\nnight 1\nwolves kill 4", 10, "Seat 6 must play \"link\""},
        {"seat 6 cupid\nnight 1\nday 1", 10, "Seat 6 must play \"link\""},
        {"night 1\n2 poison 1\nnight 2", 10, "already over"},
        {"night 1\nday 1\n2 vote 1\nday 2", 11, "already over"},
        {"night 1\ntold 20 none", 9, "no such seat"},
        {"night 1\nday 1\n1 explode none", 10, "not one of the possible answers"},
        {"seat 6 seer", 1, "more than one seer"},
        {"seat 6 thief", 1, "needs two spare cards"},
        {"seat 6 thief\nspare werewolf wolf_king", 1, "Both spare cards are wolves"},
    };
    assert_faults(CASES, COUNT_OF(CASES), RECORD_WRONG);
}

static void a_malformed_game_is_caught_at_its_line(void **state) {
    (void)state;
    static const Fault CASES[] = {
        {"seat 7 villager", 1, "no line for seat 6"},
        {"seat 5 villager", 8, "given twice"},
        {"seat 25 villager", 8, "at most 24"},
        {"seat 6 huntr", 8, "Did you mean \"hunter\""},
        {"rule sheriff on", 8, "given twice"},
        {"rule tie coin", 8, "pk, none, sheriff, lot"},
        {"rule max_days 100", 8, "1-99"},
        {"board std9\nboard std9", 9, "given twice"},
        {"deck 3 werewolf", 8, "board file"},
        {"day 1", 8, "Expected \"night 1\""},
        {"3 check 1", 8, "Expected \"night 1\""},
        {"night 1\nnight 2", 9, "Expected \"day 1\""},
        {"night 1\nseat 6 villager", 9, "before \"night 1\""},
        {"night 1\n3 chek 1", 9, "Did you mean \"check\""},
        {"night 1\nrefuse 3 lot 2", 9, "a verb"},
        {"night 1\n3 check", 9, "a seat number"},
        {"night 1\n3 check 1 2", 9, "one word too many"},
        {"night 1\ndiscussion", 9, "belongs in a day"},
        {"night 1\nsheriff none", 9, "belongs in a day"},
        {"night 1\nday 1\ntold 3 none", 10, "belongs in a night"},
        {"night 1\ndead none\n3 check 1", 10, "before their section's rulings"},
        {"night 1\ndead 4 4", 9, "given twice"},
        {"night 1\nrefuse 1 point 3", 9, "talk is not one"},
        {"night 1\n1 bluff seer", 9, "a seat number"},
        {"night 1\nday 1\n1 suspect 6", 10, "seats 1 to 5"},
        {"night 1\nday 1\n1 suspect none", 10, "a seat number"},
        {"night 1\nday 1\n1 suspect 2 because vote 9", 10, "seats 1 to 5"},
    };
    assert_faults(CASES, COUNT_OF(CASES), RECORD_MALFORMED);
    assert_fault("\nnight 1\n", RECORD_MALFORMED, 2, "starts with the line");
    assert_fault("gavel 2\n", RECORD_MALFORMED, 1, "version 2");
}

static void a_game_has_a_limit_on_its_lines(void **state) {
    (void)state;
    Buffer text = {0};
    buffer_add(&text, HEADER "night 1\nday 1\n");
    for (int i = 0; i <= MAX_GAME_MOVES; i++) {
        buffer_add(&text, "1 say\n");
    }
    assert_fault(text.data, RECORD_MALFORMED, 10 + MAX_GAME_MOVES, "at most 100000");
    buffer_free(&text);
}

static void a_record_that_stops_leaves_the_game_waiting(void **state) {
    (void)state;
    const Record *record = NULL;
    Error error;
    assert_int_equal(
        playout_read(HEADER "ＮＩＧＨＴ　１\n\tWolves  Kill ４号 ＃ 刀\n", &record, &error),
        RECORD_AGREES);
    assert_int_equal(record->game.step, STEP_WITCH);
    assert_int_equal(game_question(&record->game, 2).choices, seat_bit(DECLINE) | seat_bit(4));
}

static void talk_stays_in_its_section_after_the_game_has_moved_on(void **state) {
    (void)state;
    const Record *record = NULL;
    Error error;
    assert_int_equal(playout_read(HEADER
                                  "night 1\ndead none\n1 say late\nday 1\ndead none\n2 say later\n",
                                  &record, &error),
                     RECORD_AGREES);
    Buffer order = {0};
    for (size_t i = 0; i < record->log.count; i++) {
        const LogEntry *entry = &record->log.entries[i];
        if (entry->event.kind == EVENT_TALK) {
            buffer_printf(&order, "%s:%s ", entry->event.talk.text,
                          entry->audience == EVERYONE ? "all" : "pack");
        } else if (entry->event.kind == EVENT_DAY || entry->event.kind == EVENT_NIGHT) {
            buffer_printf(&order, "%s ", EVENTS[entry->event.kind].key);
        }
    }
    assert_string_equal(order.data, "night late:pack day later:all night ");
    buffer_free(&order);
}

static void any_name_survives_a_record(void **state) {
    (void)state;
    const char *const names[SEAT_SLOTS] = {NULL, "#1 fan", "\\#2", "Ann # B", "＃井", ", and 小明"};
    const Record *record = NULL;
    Error error;
    playout_read(HEADER, &record, &error);
    Buffer text = {0};
    record_write(&text, "mini5", &record->deal, names, &record->log);
    assert_int_equal(playout_read(text.data, &record, &error), RECORD_AGREES);
    for (int seat = 1; seat <= 5; seat++) {
        assert_string_equal(record->names[seat], names[seat]);
    }
    buffer_free(&text);
}

static void an_act_reads_back_as_it_was_written(void **state) {
    (void)state;
    static const char *const LINES[] = {
        "3 vote 7",           "3 vote none",  "10 link 1 24",
        "2 take wolf_king",   "lot 4",        "lot down",
        "1 explode",          "1 explode 5",  "5 order none",
        "4 withdraw",         "4 run none",   "3 say",
        "3 say # 4号，Ｏｋ?", "3 claim seer", "3 report 4 wolf",
        "1 point 2",          "3 plan 5",     "2 side 3 because uncontested",
        "2 endorse 3",        "5 saved 5",    "1 bluff 4 seer",
        "1 charge 1",         "1 hide 4",     "3 urge 4 because voted 1 2",
    };
    Buffer storage = {0};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        Act act;
        Error error;
        Buffer text = {0};
        assert_true(act_parse(&act, LINES[i], &storage, &error));
        act_format(&text, &act);
        assert_string_equal(text.data, LINES[i]);
        buffer_free(&text);
    }
    buffer_free(&storage);
}

static void a_reason_that_would_not_read_back_is_dropped(void **state) {
    (void)state;
    static const char *const LINES[] = {"4 suspect 2 because a\u2002b 3",
                                        "4 suspect 2 because x\uFE50y"};
    Buffer storage = {0};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        Act act;
        Error error;
        Buffer text = {0};
        assert_true(act_parse(&act, LINES[i], &storage, &error));
        act_format(&text, &act);
        assert_string_equal(text.data, "4 suspect 2");
        buffer_free(&text);
    }
    buffer_free(&storage);
}

static void a_fault_is_told_before_the_rest_of_its_game_is_read(void **state) {
    (void)state;
    static const char TEXT[] = HEADER "nonsense\nnight 1\nday 1\nnight 2\n" HEADER;
    Source *source = source_from_memory(TEXT, sizeof TEXT - 1, ENCODING_UTF8);
    RecordReader *reader = record_reader_new(source);
    const Record *record = NULL;
    Error error;
    assert_int_equal(record_read(reader, &record, &error), RECORD_MALFORMED);
    assert_int_equal(source_line_number(source), 8);
    assert_int_equal(record_read(reader, &record, &error), RECORD_AGREES);
    assert_int_equal(record->line, 12);
    assert_int_equal(record_read(reader, &record, &error), RECORD_END);
    record_reader_free(reader);
    source_free(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_game_is_caught_at_its_line),
        cmocka_unit_test(a_malformed_game_is_caught_at_its_line),
        cmocka_unit_test(a_game_has_a_limit_on_its_lines),
        cmocka_unit_test(a_fault_is_told_before_the_rest_of_its_game_is_read),
        cmocka_unit_test(a_record_that_stops_leaves_the_game_waiting),
        cmocka_unit_test(talk_stays_in_its_section_after_the_game_has_moved_on),
        cmocka_unit_test(a_reason_that_would_not_read_back_is_dropped),
        cmocka_unit_test(any_name_survives_a_record),
        cmocka_unit_test(an_act_reads_back_as_it_was_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
