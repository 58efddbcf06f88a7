// What release 05aaa2c stored, and the clients that were written for it, still work. It wrote both
// fixtures itself: release_api.json has what its phones last saw of the stored room, and a sample
// of each of its answers with every field that it sent.
#include "http/party.h"

#include <stdlib.h>
#include <string.h>

#define FIXTURES SOURCE_DIR "/tests/http/fixtures/"

enum {
    PEOPLE = 4
};

static json_t *release;

static int load_release(void **state) {
    (void)state;
    release = json_load_file(FIXTURES "release_api.json", 0, NULL);
    return !release;
}

static int free_release(void **state) {
    (void)state;
    json_decref(release);
    return 0;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the sample
static void expect_form(const json_t *value, json_t *sample, const char *name) {
    if (!value) {
        fail_msg("%s is missing", name);
        return;
    }
    if (json_is_null(value) || json_is_null(sample) ||
        (json_is_boolean(value) && json_is_boolean(sample))) {
        return;
    }
    if (json_typeof(value) != json_typeof(sample)) {
        fail_msg("%s has another type", name);
    }
    for (void *at = json_object_iter(sample); at; at = json_object_iter_next(sample, at)) {
        const char *key = json_object_iter_key(at);
        expect_form(json_object_get(value, key), json_object_iter_value(at), key);
    }
    // What a choice is depends on its option's shape.
    bool has_items = json_array_size(sample) > 0 && strcmp(name, "choices") != 0;
    for (size_t i = 0; has_items && i < json_array_size(value); i++) {
        expect_form(json_array_get(value, i), json_array_get(sample, 0), name);
    }
}

// A message may leave sections out, but none may come in part.
static void expect_whole_sections(const Phone *phone) {
    json_t *samples = json_at(release, "samples.message");
    for (const char *line = phone->transcript.data; (line = strchr(line, '{'));) {
        size_t length = strcspn(line, "\n");
        json_t *message = json_loadb(line, length, 0, NULL);
        for (void *at = json_object_iter(samples); at; at = json_object_iter_next(samples, at)) {
            const char *key = json_object_iter_key(at);
            if (json_object_get(message, key)) {
                expect_form(json_object_get(message, key), json_object_iter_value(at), key);
            }
        }
        json_decref(message);
        line += length;
    }
    for (void *at = json_object_iter(samples); at; at = json_object_iter_next(samples, at)) {
        assert_non_null(json_object_get(phone->state, json_object_iter_key(at)));
    }
}

// With `decision` and `move` alone, since that release had no forms and no voices.
static void play_to_the_end(Phone *const phones[static PEOPLE]) {
    Venue *venue = phones[0]->venue;
    for (int round = 0; strcmp(phone_text(phones[0], "room.phase"), "over") != 0; round++) {
        assert_true(round < 5000);
        for (int i = 0; i < PEOPLE; i++) {
            if (phone_asked(phones[i])[0]) {
                assert_ok(phone_pass(phones[i]));
            }
        }
        venue_wait(venue, 1000);
    }
    assert_ok(venue_get(venue, "%s", phone_text(phones[0], "game.end.record")));
    assert_ok(venue_get(venue, "%s", phone_text(phones[0], "game.end.review")));
    for (int i = 0; i < PEOPLE; i++) {
        expect_whole_sections(phones[i]);
    }
}

static void its_room_resumes_in_mid_vote_and_finishes(void **state) {
    (void)state;
    Venue *venue = venue_open_stored(FIXTURES "release_store.sql");
    // Else its code would be void by now.
    venue_tamper(venue,
                 "UPDATE rooms SET state = json_set(state, '$.used', 0 + strftime('%s', 'now'))");
    const char *room = json_string_value(json_at(release, "room"));
    Phone *phones[PEOPLE];
    for (int i = 0; i < PEOPLE; i++) {
        const json_t *saw = json_array_get(json_at(release, "phones"), i);
        phones[i] = phone_with_token(venue, room, json_string_value(json_at(saw, "token")));
        assert_int_equal(phone_number(phones[i], "you.seat"), i + 1);
        assert_string_equal(phone_text(phones[i], "game.step"), "vote");
        assert_string_equal(phone_text(phones[i], "game.card.role"),
                            json_string_value(json_at(saw, "role")));
        assert_string_equal(phone_text(phones[i], "game.turn"),
                            json_string_value(json_at(saw, "turn")));
        assert_string_equal(phone_text(phones[i], "decision.id"),
                            json_string_value(json_at(saw, "prompt")));
        assert_int_equal(json_array_size(json_at(phones[i]->state, "log")),
                         json_integer_value(json_at(saw, "lines")));
    }
    assert_ok(venue_get(venue, "/api/rooms/%s/games/1/record", room));
    play_to_the_end(phones);
    assert_int_equal(phone_number(phones[0], "room.scores.0.games"), 2);
    venue_close(venue);
}

static void its_client_plays_a_game(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    assert_ok(venue_get(venue, "/api/catalog"));
    expect_form(venue->reply.json, json_at(release, "samples.catalog"), "catalog");
    assert_int_equal(venue_get(venue, "/api/rooms/22222/stream"), 404);
    expect_form(venue->reply.json, json_at(release, "samples.error"), "error");

    Phone *phones[PEOPLE] = {phone_create(venue, "Ann")};
    expect_form(venue->reply.json, json_at(release, "samples.welcome"), "welcome");
    assert_ok(phone_act(phones[0], "{'do':'setup','board':'guard12','pace':'standard'}"));
    for (int i = 0; i < PEOPLE; i++) {
        phones[i] = i == 0 ? phones[0] : phone_join(phones[0], "");
        assert_ok(phone_act(phones[i], "{'do':'sit','seat':%d,'name':'P%d'}", i + 1, i + 1));
    }
    assert_ok(phone_act(phones[0], "{'do':'bots','on':true}"));
    assert_ok(phone_act(phones[0], "{'do':'start'}"));
    for (int i = 0; i < PEOPLE; i++) {
        assert_ok(phone_act(phones[i], "{'do':'ready'}"));
    }
    play_to_the_end(phones);
    assert_ok(phone_act(phones[0], "{'do':'lobby','game':1}"));
    assert_string_equal(phone_text(phones[1], "room.phase"), "lobby");
    venue_close(venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_room_resumes_in_mid_vote_and_finishes),
        cmocka_unit_test(its_client_plays_a_game),
    };
    return cmocka_run_group_tests(tests, load_release, free_release);
}
