// What the server refuses, and that it goes on serving.
#include "http/party.h"

#include "http/connections.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <string.h>

static const char *const AS_JSON[] = {"Content-Type", "application/json", NULL};

static int post_room(Venue *venue, const char *body) {
    return venue_request(venue, EVHTTP_REQ_POST, "/api/rooms", AS_JSON, body);
}

static void on_event(struct bufferevent *socket, short what, void *context) {
    ((Venue *)context)->traffic++;
    (void)socket;
    (void)what;
}

// A bare connection that sends these bytes.
static struct bufferevent *dial(Venue *venue, const char *bytes) {
    struct bufferevent *socket = bufferevent_socket_new(venue->base, -1, BEV_OPT_CLOSE_ON_FREE);
    bufferevent_setcb(socket, NULL, NULL, on_event, venue);
    bufferevent_enable(socket, EV_READ);
    assert_int_equal(
        bufferevent_socket_connect_hostname(socket, NULL, AF_INET, "127.0.0.1", venue->port), 0);
    bufferevent_write(socket, bytes, strlen(bytes));
    for (int i = 0; i < 4; i++) {
        venue_settle(venue);
    }
    return socket;
}

static bool has_got(struct bufferevent *socket, const char *text) {
    return evbuffer_search(bufferevent_get_input(socket), text, strlen(text), NULL).pos >= 0;
}

static bool is_closed(struct bufferevent *socket) {
    return !(bufferevent_get_enabled(socket) & EV_READ);
}

static void expect_answer(Venue *venue, const char *bytes, const char *answer) {
    struct bufferevent *socket = dial(venue, bytes);
    assert_true(has_got(socket, answer));
    bufferevent_free(socket);
}

static void big_or_broken_requests_are_refused(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    expect_answer(venue, "POST /api/rooms HTTP/1.1\r\nContent-Length: 65537\r\n\r\n", " 413 ");
    expect_answer(venue, "POST /api/rooms HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n20000\r\n",
                  " 413 ");
    expect_answer(venue, "\x16\x03\x01 hello\r\n\r\n", " 400 ");
    expect_answer(venue, "GET /../CMakeLists.txt HTTP/1.1\r\n\r\n", " 404 ");
    expect_answer(venue, "GET /../boards/std9.ww HTTP/1.1\r\n\r\n", " 404 ");
    Buffer big = {0};
    buffer_printf(&big, "GET / HTTP/1.1\r\nCookie: %0*d\r\n\r\n", MAX_HEADER_BYTES, 0);
    expect_answer(venue, big.data, " 400 ");
    buffer_free(&big);

    const char *const bodies[] = {"",
                                  "{",
                                  "[]",
                                  "{\"name\":7}",
                                  "{\"name\":\"\xff\"}",
                                  "{}x",
                                  "{\"name\":\"a\",\"name\":\"b\"}"};
    for (size_t i = 0; i < sizeof bodies / sizeof bodies[0]; i++) {
        assert_int_equal(post_room(venue, bodies[i]), 400);
    }
    assert_int_equal(post_room(venue, "{\"name\":\"12345678901234567890123456789012345678901\"}"),
                     409);
    assert_ok(post_room(venue, "{}"));
    venue_close(venue);
}

static void other_origins_are_refused(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    const char *const origins[] = {"http://table.test", "http://other.test", "null",
                                   "http://table.test:81", "http://table.test.other.test"};
    for (size_t i = 0; i < sizeof origins / sizeof origins[0]; i++) {
        const char *headers[] = {"Content-Type", "application/json", "Origin", origins[i], NULL};
        assert_int_equal(venue_request(venue, EVHTTP_REQ_POST, "/api/rooms", headers, "{}"),
                         i == 0 ? 200 : 403);
        assert_null(strstr(venue->reply.headers.data, "Access-Control"));
    }
    const char *form[] = {"Content-Type", "text/plain", NULL};
    assert_int_equal(venue_request(venue, EVHTTP_REQ_POST, "/api/rooms", form, "{}"), 400);
    venue_close(venue);
}

static void codes_cannot_be_found_by_trying(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    for (int i = 0; i < WRONG_CODE_RATE.burst; i++) {
        assert_int_equal(venue_get(venue, "/api/rooms/0000%d/qr.svg", i), 404);
    }
    assert_int_equal(venue_get(venue, "/api/rooms/00000/qr.svg"), 429);
    assert_non_null(strstr(venue->reply.headers.data, "Retry-After: 10"));
    assert_int_equal(venue_get(venue, "/api/rooms/%s/qr.svg", ann->room), 429);
    assert_int_equal(venue_get(venue, "/api/rooms/%s/stream", ann->room), 429);
    assert_int_equal(phone_try_join(ann, "{}", NULL), 429);
    char bearer[128];
    char path[64];
    snprintf(bearer, sizeof bearer, "Bearer %s", ann->token);
    const char *headers[] = {"Authorization", bearer, "Content-Type", "application/json", NULL};
    snprintf(path, sizeof path, "/api/rooms/%s/qr.svg", ann->room);
    assert_ok(venue_request(venue, EVHTTP_REQ_GET, path, headers, NULL));
    snprintf(path, sizeof path, "/api/rooms/%s/games/1/record", ann->room);
    assert_int_equal(venue_request(venue, EVHTTP_REQ_GET, path, headers, NULL), 404);
    snprintf(path, sizeof path, "/api/rooms/%s/join", ann->room);
    assert_int_equal(venue_request(venue, EVHTTP_REQ_POST, path, headers, "{}"), 429);
    assert_ok(phone_act(ann, "{'do':'sit','seat':1}"));
    venue_wait(venue, WRONG_CODE_RATE.interval_ms);
    assert_ok(phone_try_join(ann, "{}", NULL));
    venue_close(venue);
}

static void members_and_addresses_have_rates(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){.limit_local = true});
    Phone *ann = phone_create(venue, "Ann");
    for (int i = 1; i < MEMBER_RATE.burst; i++) {
        assert_int_equal(phone_act(ann, "{'do':'veto'}"), 403);
    }
    assert_int_equal(phone_act(ann, "{'do':'veto'}"), 429);
    for (int i = 1; i < NEW_ROOM_RATE.burst; i++) {
        assert_ok(post_room(venue, "{}"));
    }
    assert_int_equal(post_room(venue, "{}"), 429);

    venue_wait(venue, 10000);
    for (int i = 0; i < REQUEST_RATE.burst; i++) {
        assert_int_equal(venue_get(venue, "/nothing"), 404);
    }
    assert_int_equal(venue_get(venue, "/nothing"), 429);
    venue_wait(venue, 100);
    assert_ok(phone_act(ann, "{'do':'sit','seat':1}"));
    venue_close(venue);
}

static void rooms_members_and_streams_are_counted(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    for (int i = 1; i < MAX_ROOMS; i++) {
        assert_ok(post_room(venue, "{}"));
    }
    assert_int_equal(post_room(venue, "{}"), 503);

    Phone *last = NULL;
    for (int i = 1; i < MAX_MEMBERS; i++) {
        last = phone_join(ann, "");
    }
    assert_int_equal(phone_try_join(ann, "{}", NULL), 503);
    phone_disconnect(last);
    assert_ok(phone_try_join(ann, "{}", NULL));

    for (int i = 0; i < MAX_STREAMS_PER_MEMBER; i++) {
        assert_int_equal(ann->stream_status, 200);
        phone_copy(ann);
    }
    assert_int_equal(ann->stream_status, -1);
    venue_close(venue);
}

static void connections_are_capped_and_slow_ones_closed(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){.limit_local = true});
    Phone *ann = phone_create(venue, "Ann");
    struct bufferevent *slow[MAX_CONNECTIONS_PER_ADDRESS - 2];
    for (size_t i = 0; i < sizeof slow / sizeof slow[0]; i++) {
        slow[i] = dial(venue, "GET / HTTP/1.1\r\nX-Slow: ");
    }
    expect_answer(venue, "GET /api/catalog HTTP/1.1\r\n\r\n", "too many connections");
    for (int waited = 0; waited <= REQUEST_TIMEOUT_MS; waited += 1000) {
        assert_false(waited < REQUEST_TIMEOUT_MS && is_closed(slow[0]));
        bufferevent_write(slow[0], "a", 1);
        venue_wait(venue, 1000);
    }
    for (size_t i = 0; i < sizeof slow / sizeof slow[0]; i++) {
        assert_true(is_closed(slow[i]));
        bufferevent_free(slow[i]);
    }
    expect_answer(venue, "GET /api/catalog HTTP/1.1\r\n\r\n", " 200 ");
    assert_int_equal(ann->stream_status, 200);
    assert_non_null(strstr(ann->transcript.data, "data: {}\n"));
    venue_close(venue);
}

static void a_long_log_comes_whole_and_a_deaf_stream_is_dropped(void **state) {
    (void)state;
    Party party = party_gather(venue_open((ServerOptions){0}), "'board':'mini4'," NO_WAITS);
    party_start(&party);
    party_reach(&party, "discussion");
    Phone *deaf = phone_join(party.host, "Deaf");
    bufferevent_disable(evhttp_connection_get_bufferevent(deaf->connection), EV_READ);
    Phone *speaker = party.seat[phone_number(party.screen, "game.speaker")];
    Buffer speech = {0};
    for (int i = 0; i < SPEECH_MAX_CHARACTERS; i++) {
        buffer_add(&speech, "🐺");
    }
    for (int i = 0; i < TALK_RATE.burst; i++) {
        assert_ok(phone_say(speaker, speech.data));
    }
    assert_int_equal(phone_say(speaker, "and"), 429);
    Phone *reloaded = phone_copy(party.screen);
    assert_true(json_equal(json_at(reloaded->state, "log"), json_at(party.screen->state, "log")));

    for (int i = 0; phone_number(party.screen, "room.members.5.connected"); i++) {
        assert_true(i < 2000);
        venue_wait(party.venue, TALK_RATE.interval_ms);
        assert_ok(phone_say(speaker, speech.data));
    }
    assert_int_equal(party.screen->stream_status, 200);
    buffer_free(&speech);
    venue_close(party.venue);
}

static void a_review_outlives_its_reader_and_the_server_its_reviews(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *host = phone_create(venue, "Ann");
    assert_ok(phone_act(host, "{'do':'setup'," NO_WAITS "}"));
    assert_ok(phone_act(host, "{'do':'bots','on':true}"));
    assert_ok(phone_act(host, "{'do':'start'}"));
    const char *url = phone_text(host, "game.end.review");
    char request[128];
    snprintf(request, sizeof request, "GET %s HTTP/1.1\r\n\r\n", url);
    for (int i = 0; i < 8; i++) {
        bufferevent_free(dial(venue, request));
    }
    assert_ok(venue_get(venue, "%s", url));
    assert_non_null(strstr(venue->reply.text.data, "</html>"));
    for (int i = 0; i < 8; i++) {
        bufferevent_free(dial(venue, request));
    }
    venue_close(venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(big_or_broken_requests_are_refused),
        cmocka_unit_test(other_origins_are_refused),
        cmocka_unit_test(codes_cannot_be_found_by_trying),
        cmocka_unit_test(members_and_addresses_have_rates),
        cmocka_unit_test(rooms_members_and_streams_are_counted),
        cmocka_unit_test(connections_are_capped_and_slow_ones_closed),
        cmocka_unit_test(a_long_log_comes_whole_and_a_deaf_stream_is_dropped),
        cmocka_unit_test(a_review_outlives_its_reader_and_the_server_its_reviews),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
