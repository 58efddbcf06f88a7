// The names that the server answers to, and what it tells the others.
#include "http/venue.h"

#include "base/memory.h"
#include "support/shell.h"
#include "system/sockets.h"

#include <stdio.h>
#include <string.h>

static int get_as(Venue *venue, const char *host, const char *path) {
    return venue_request(venue, EVHTTP_REQ_GET, path, (const char *[]){"Host", host, NULL}, NULL);
}

static void expect_status(Venue *venue, const char *host, int status) {
    if (get_as(venue, host, "/") != status) {
        fail_msg("Host: %s got %d, not %d", host, venue->reply.status, status);
    }
}

static bool says(const Venue *venue, const char *text) {
    return strstr(venue->reply.text.data, text) != NULL;
}

static void addresses_and_allowed_names_are_served(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    const char *const hosts[] = {"127.0.0.1",      "192.168.1.5:7575", "[::1]",
                                 "[fe80::1]:7575", "localhost:7575",   "LocalHost.",
                                 "table.test",     "TABLE.test.:443"};
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        expect_status(venue, hosts[i], 200);
    }
    venue_close(venue);
}

static void the_machine_s_own_name_is_served(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    char own[256];
    char host[sizeof own + 32];
    socket_machine_name(own, sizeof own);
    expect_status(venue, own, 200);
    own[strcspn(own, ".")] = '\0';
    snprintf(host, sizeof host, "%s.local:7575", own);
    expect_status(venue, host, 200);
    snprintf(host, sizeof host, "%s.other.test", own);
    expect_status(venue, host, 403);
    venue_close(venue);
}

static void names_that_only_look_like_ours_are_refused(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    char too_long[1000];
    snprintf(too_long, sizeof too_long, "localhost%0900d", 0);
    const char *const hosts[] = {"other.test",
                                 "127.0.0.1.other.test",
                                 "localhost.other.test",
                                 "table.test.other.test",
                                 "sub.table.test",
                                 "table.tes",
                                 "other.local",
                                 "localhost:80@other.test",
                                 "[other.test]",
                                 "[::1].other.test",
                                 "1.2.3.4a",
                                 ".",
                                 "",
                                 too_long};
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        expect_status(venue, hosts[i], 403);
    }
    venue_close(venue);
}

// Its Origin agrees with its Host, so nothing else would stop it.
static void a_rebound_page_cannot_use_the_api(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    const char *headers[] = {"Host",         "other.test:7575",  "Origin", "http://other.test:7575",
                             "Content-Type", "application/json", NULL};
    assert_int_equal(venue_request(venue, EVHTTP_REQ_POST, "/api/rooms", headers, "{}"), 403);
    assert_string_equal(json_string_value(json_at(venue->reply.json, "error")), "forbidden");
    assert_true(says(venue, "--allow-host other.test\""));
    venue_close(venue);
}

static void the_refusal_is_a_page_in_both_languages(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    assert_int_equal(get_as(venue, "other.test:7575", "/?room=ABCDE"), 403);
    assert_non_null(strstr(venue->reply.headers.data, "text/html; charset=utf-8"));
    assert_true(says(venue, "with: gavel serve --allow-host other.test</p>"));
    assert_true(says(venue, "启动：gavel serve --allow-host other.test</p>"));

    assert_int_equal(get_as(venue, "<b>x</b>;ls", "/"), 403);
    assert_true(says(venue, "&lt;b&gt;x"));
    assert_false(says(venue, "<b>"));
    assert_false(says(venue, "--allow-host"));

    assert_int_equal(get_as(venue, "\xff\x1b", "/api/catalog"), 403);
    assert_non_null(json_at(venue->reply.json, "message"));
    venue_close(venue);
}

static void the_option_repeats_and_takes_only_names(void **state) {
    (void)state;
    Venue *venue = venue_open_program();
    expect_status(venue, "table.test", 200);
    expect_status(venue, "second.test", 200);
    expect_status(venue, "third.test", 403);
    venue_close(venue);
    shell_expect("gavel serve --host 127.0.0.1 --port 0 --allow-host http://table.test/", 2, "",
                 "“http://table.test/” is not one");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_and_allowed_names_are_served),
        cmocka_unit_test(the_machine_s_own_name_is_served),
        cmocka_unit_test(names_that_only_look_like_ours_are_refused),
        cmocka_unit_test(a_rebound_page_cannot_use_the_api),
        cmocka_unit_test(the_refusal_is_a_page_in_both_languages),
        cmocka_unit_test(the_option_repeats_and_takes_only_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
