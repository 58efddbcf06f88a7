// Busy ports, on a system where closing a socket forgets why it could not be bound.
#include "support/test.h"

#include "http/listener.h"

#include <errno.h>
#include <event2/event.h>
#include <unistd.h>

// Replaces libevent's, to do here what Windows' closesocket does.
int evutil_closesocket(evutil_socket_t sock) {
    int result = close(sock);
    errno = 0;
    return result;
}

static void a_busy_port_is_named_or_passed_over(void **state) {
    (void)state;
    struct event_base *base = event_base_new();
    Error error;
    Listening taken = {.host = "127.0.0.1"};
    struct evconnlistener *first = listener_open(base, &taken, 0, &error);
    assert_non_null(first);

    Listening wanted = taken;
    assert_null(listener_open(base, &wanted, 0, &error));
    assert_string_equal(error.key, "server.busy_port");

    struct evconnlistener *second = listener_open(base, &wanted, 20, &error);
    assert_non_null(second);
    assert_in_range(wanted.port, taken.port + 1, taken.port + 20);
    evconnlistener_free(second);
    evconnlistener_free(first);
    event_base_free(base);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_busy_port_is_named_or_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
