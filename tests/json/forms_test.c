// The JSON form is a promise to outside programs, so it is pinned here byte for byte.
#include "support/test.h"

#include "json/forms.h"

#include <string.h>

// `expected` has ' for ".
static void assert_json(json_t *value, const char *expected) {
    Buffer line = {0};
    buffer_add_json_line(&line, value);
    assert_int_equal(line.data[line.length - 1], '\n');
    buffer_truncate(&line, line.length - 1);
    for (char *quote = line.data; (quote = strchr(quote, '"'));) {
        *quote = '\'';
    }
    assert_string_equal(line.data, expected);
    buffer_free(&line);
}

static void assert_event(Event event, const char *expected) {
    assert_json(event_to_json(&event), expected);
}

static void events_are_keyed_by_name(void **state) {
    (void)state;
    assert_event((Event){.kind = EVENT_NIGHT, .value = 2}, "{'event':'night','number':2}");
    assert_event((Event){.kind = EVENT_STEP, .value = STEP_PK, .seats = 0x0A},
                 "{'event':'step','seats':[1,3],'step':'pk'}");
    assert_event((Event){.kind = EVENT_SHOT, .seat = 5, .target = 2, .value = ROLE_HUNTER},
                 "{'event':'shot','seat':5,'target':2,'role':'hunter'}");
    assert_event((Event){.kind = EVENT_SHOT, .seat = 5, .target = 2},
                 "{'event':'shot','seat':5,'target':2,'role':null}");
    assert_event((Event){.kind = EVENT_BALLOTS, .target = 4, .seats = 0x06, .value = 5},
                 "{'event':'ballots','target':4,'seats':[1,2],'votes':2.5}");
    assert_event((Event){.kind = EVENT_EXILED}, "{'event':'exiled'}");
    assert_event((Event){.kind = EVENT_GROWL}, "{'event':'growl','yes':false}");
    assert_event((Event){.kind = EVENT_DIRECTION, .value = DOWN},
                 "{'event':'direction','direction':'down'}");
    assert_event((Event){.kind = EVENT_SIDE_SEEN, .seat = 3, .target = 24, .value = SIDE_WOLF},
                 "{'event':'side_seen','seat':3,'target':24,'side':'wolf'}");
    assert_event((Event){.kind = EVENT_GAME_OVER, .value = RESULT_WOLVES, .seats = 0x02},
                 "{'event':'game_over','seats':[1],'result':'wolves'}");
    assert_event((Event){.kind = EVENT_DOOMED, .seat = 1, .causes = 3},
                 "{'event':'doomed','seat':1,'causes':['knife','poison']}");
}

static void a_move_s_choice_follows_its_shape(void **state) {
    (void)state;
    assert_event((Event){.kind = EVENT_MOVE, .move = {3, VERB_VOTE, 7, 0, 0}},
                 "{'event':'move','seat':3,'verb':'vote','choice':7}");
    assert_event((Event){.kind = EVENT_MOVE, .move = {3, VERB_SWAP, DECLINE, 0, 0}},
                 "{'event':'move','seat':3,'verb':'swap','choice':null}");
    assert_event((Event){.kind = EVENT_MOVE, .move = {3, VERB_SWAP, 5, 2, 0}},
                 "{'event':'move','seat':3,'verb':'swap','choice':[2,5]}");
    assert_event((Event){.kind = EVENT_MOVE, .move = {3, VERB_TAKE, ROLE_SEER, 0, 0}},
                 "{'event':'move','seat':3,'verb':'take','choice':'seer'}");
    assert_event((Event){.kind = EVENT_MOVE, .move = {3, VERB_RUN, YES, 0, 0}},
                 "{'event':'move','seat':3,'verb':'run','choice':true}");
}

static void talk_keeps_its_text_and_reason(void **state) {
    (void)state;
    assert_event((Event){.kind = EVENT_TALK, .talk = {.seat = 2, .text = "我是\\好人"}},
                 "{'event':'talk','seat':2,'kind':'say','text':'我是\\\\好人'}");
    assert_event((Event){.kind = EVENT_TALK, .talk = {2, TALK_SUSPECT, 7, 0, {7, 4}, "defended"}},
                 "{'event':'talk','seat':2,'kind':'suspect','target':7,"
                 "'because':{'key':'defended','seats':[7,4]}}");
    assert_event((Event){.kind = EVENT_TALK, .talk = {2, TALK_REPORT, 4, SIDE_GOOD, {0}, NULL}},
                 "{'event':'talk','seat':2,'kind':'report','target':4,'side':'good'}");
}

static void a_decision_lists_its_options(void **state) {
    (void)state;
    Decision decision = {.seat = 3,
                         .awaited = true,
                         .option_count = 2,
                         .options = {{VERB_DONE, 1U << YES}, {VERB_BLAST, 0x12}}};
    assert_json(
        decision_to_json(&decision),
        "{'seat':3,'awaited':true,'may_talk':false,'options':["
        "{'verb':'done','word':'done','shape':'nothing','choices':[true],'may_decline':false},"
        "{'verb':'blast','word':'explode','shape':'seat','choices':[1,4],'may_decline':false}"
        "],'pack':[],'pack_pick':null}");
}

static void a_view_and_its_setup(void **state) {
    (void)state;
    Setup setup = {house_defaults(), {[ROLE_WEREWOLF] = 1, [ROLE_SEER] = 1, [ROLE_VILLAGER] = 2}};
    View view;
    view_start(&view, &setup, 2);
    view_hear(&view, &(Event){.kind = EVENT_CARD, .seat = 2, .value = ROLE_SEER});
    view_hear(&view, &(Event){.kind = EVENT_NIGHT, .value = 1});
    assert_json(view_to_json(&view),
                "{'viewer':2,'day':1,'night':true,'step':'nightfall','called':[],'speaker':null,"
                "'alive':[1,2,3,4],'night_dead':[],'flipped':[],'candidates':[],'electors':[],"
                "'sheriff':null,'silenced':null,'result':null,'winners':[],'role':'seer',"
                "'known':[{'seat':2,'role':'seer','side':'good'}],'pack':[],'lovers':[],"
                "'cursed':false}");

    json_t *json = setup_to_json(&setup);
    json_t *rules = json_object_get(json, "rules");
    assert_int_equal(json_object_size(rules), HOUSE_RULE_COUNT);
    assert_string_equal(json_string_value(json_object_get(rules, "sheriff_vote")), "1.5");
    json_object_del(json, "rules");
    assert_json(json, "{'players':4,'deck':{'villager':2,'werewolf':1,'seer':1}}");
}

static void the_manual_lists_every_event(void **state) {
    (void)state;
    static char manual[64 * 1024];
    FILE *file = fopen(SOURCE_DIR "/docs/agents.md", "rb");
    assert_non_null(file);
    assert_true(fread(manual, 1, sizeof manual - 1, file) > 0);
    fclose(file);
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        char row[64];
        snprintf(row, sizeof row, "\n| `%s` |", EVENTS[kind].key);
        if (!strstr(manual, row)) {
            fail_msg("docs/agents.md has no row for %s", EVENTS[kind].key);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_are_keyed_by_name),
        cmocka_unit_test(a_move_s_choice_follows_its_shape),
        cmocka_unit_test(talk_keeps_its_text_and_reason),
        cmocka_unit_test(a_decision_lists_its_options),
        cmocka_unit_test(a_view_and_its_setup),
        cmocka_unit_test(the_manual_lists_every_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
