#include "support/test.h"

#include "agents/protocol.h"
#include "base/memory.h"

#include <string.h>

static const Decision SPEECH = {.seat = 3,
                                .awaited = true,
                                .may_talk = true,
                                .option_count = 2,
                                .options = {{VERB_DONE, 1U << YES}, {VERB_BLAST, 0x12}}};
static const Decision SWAP = {
    .seat = 3, .awaited = true, .option_count = 1, .options = {{VERB_SWAP, 0x17}}};

// `line` has ' for ". The request's id is 7.
static ReplyStatus read_reply(Reply *reply, const Decision *decision, const char *line,
                              Error *error) {
    Buffer json = {0};
    for (; *line; line++) {
        buffer_add_char(&json, *line == '\'' ? '"' : *line);
    }
    Request request = {7, &(View){.seat_count = 9}, decision};
    ReplyStatus status =
        protocol_read_reply(reply, buffer_text(&json), json.length, &request, error);
    buffer_free(&json);
    return status;
}

static void talk_comes_before_the_move(void **state) {
    (void)state;
    Reply reply = {0};
    Error error;
    const char *line = "{'id':7,'move':'explode 4','talk':['say a\\nb\\u001b','claim seer'],'x':1}";
    assert_int_equal(read_reply(&reply, &SPEECH, line, &error), REPLY_GOOD);
    assert_int_equal(reply.count, 3);
    assert_string_equal(reply.acts[0].talk.text, "a b");
    assert_int_equal(reply.acts[1].talk.value, ROLE_SEER);
    Move blast = move_of(3, VERB_BLAST, 4);
    assert_memory_equal(&reply.acts[2].move, &blast, sizeof blast);
    reply_free(&reply);
}

static void a_pair_has_no_order_and_talk_without_the_floor_is_dropped(void **state) {
    (void)state;
    Move moves[MAX_LEGAL_MOVES];
    assert_int_equal(decision_moves(&SWAP, moves), 4); // three pairs, and none
    Reply reply = {0};
    Error error;
    const char *line = "{'id':7,'move':'swap 4 1','talk':['say hello']}";
    assert_int_equal(read_reply(&reply, &SWAP, line, &error), REPLY_GOOD);
    assert_int_equal(reply.count, 1);
    assert_int_equal(read_reply(&reply, &SWAP, "{'id':7,'move':'swap 1 1'}", &error), REPLY_WRONG);
    assert_int_equal(read_reply(&reply, &SWAP, "{'id':6,'move':'swap 1 2'}", &error),
                     REPLY_SKIPPED);
    assert_int_equal(reply.count, 0);
    reply_free(&reply);
}

static void other_languages_habits_are_taken(void **state) {
    (void)state;
    Reply reply = {0};
    Error error;
    assert_int_equal(read_reply(&reply, &SPEECH, "\uFEFF{'id':7,'move':'done'}", &error),
                     REPLY_GOOD);
    assert_int_equal(read_reply(&reply, &SPEECH, "{'id':7.0,'move':'done'}", &error), REPLY_GOOD);
    assert_int_equal(read_reply(&reply, &SPEECH, "{'id':7.5,'move':'done'}", &error), REPLY_WRONG);
    reply_free(&reply);
}

static void a_blank_line_is_skipped(void **state) {
    (void)state;
    static const char *const BLANKS[] = {"", " \t", "\r", "\uFEFF", "\uFEFF "};
    Reply reply = {0};
    for (size_t i = 0; i < COUNT_OF(BLANKS); i++) {
        Error error;
        assert_int_equal(read_reply(&reply, &SPEECH, BLANKS[i], &error), REPLY_SKIPPED);
    }
}

static void each_wrong_answer_has_its_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"thinking...", "agent.not_json"},
        {"[7]", "agent.not_json"},
        {"{'id':7,'move':'done'} x", "agent.bad_json"},
        {"{id: 7, move: done}", "agent.bad_json"},
        {"{'id':7,'move':'done','talk':['I am a villager']}", "agent.bad_talk"},
        {"{'id':7,'move':'do\xFFne'}", "agent.not_utf8"},
        {"{'move':'done'}", "agent.bad_id"},
        {"{'id':'7','move':'done'}", "agent.bad_id"},
        {"{'id':8,'move':'done'}", "agent.bad_id"},
        {"{'id':7}", "agent.no_move"},
        {"{'id':7,'move':4}", "agent.no_move"},
        {"{'id':7,'move':'vote 4'}", "agent.bad_move"},
        {"{'id':7,'move':'explode 2'}", "agent.bad_move"},
        {"{'id':7,'move':'claim seer'}", "agent.bad_move"},
        {"{'id':7,'move':'done','talk':'hello'}", "agent.bad_talk_list"},
        {"{'id':7,'move':'done','talk':[1]}", "agent.bad_talk_list"},
        {"{'id':7,'move':'done','talk':['say','say','say','say','say','say','say','say','say']}",
         "agent.bad_talk_list"},
        {"{'id':7,'move':'done','talk':['explode 4']}", "agent.bad_talk"},
        {"{'id':7,'move':'done','talk':['point 4']}", "agent.bad_talk"},
        {"{'id':7,'move':'done','talk':['say hi','suspect 10']}", "agent.bad_talk"},
    };
    Reply reply = {0};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_int_equal(read_reply(&reply, &SPEECH, CASES[i][0], &error), REPLY_WRONG);
        assert_string_equal(error.key, CASES[i][1]);
        assert_int_equal(reply.count, 0);
    }
    reply_free(&reply);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(talk_comes_before_the_move),
        cmocka_unit_test(a_pair_has_no_order_and_talk_without_the_floor_is_dropped),
        cmocka_unit_test(other_languages_habits_are_taken),
        cmocka_unit_test(a_blank_line_is_skipped),
        cmocka_unit_test(each_wrong_answer_has_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
