// Outside programs in a room's seats, and thinking that keeps nobody else waiting.
#include "http/party.h"
#include "system/clock.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    PATIENCE_MS = 60 * 1000
};

static const AgentOffer OFFERS[] = {
    {"Robo", "python3 " SOURCE_DIR "/examples/minimal_agent.py"},
    {"Mute", "cat >/dev/null"},
    {"", NULL},
};

static Venue *venue_with_agents(void) {
    return venue_open((ServerOptions){.agents = OFFERS, .agent_seconds = 1});
}

static Phone *room_of_five(Venue *venue, const char *name) {
    Phone *host = phone_create(venue, name);
    assert_ok(phone_act(host, "{'do':'setup','board':'mini5'," NO_WAITS "}"));
    assert_ok(phone_act(host, "{'do':'sit','seat':1}"));
    return host;
}

static void seat_agent(Phone *host, int seat, const char *name) {
    assert_ok(phone_act(host, "{'do':'bots','on':true,'seat':%d,'agent':'%s'}", seat, name));
}

static void a_host_seats_only_what_is_offered_and_never_sees_a_command(void **state) {
    (void)state;
    Venue *venue = venue_with_agents();
    Phone *host = room_of_five(venue, "Ann");
    assert_string_equal(phone_text(host, "room.agents.1"), "Mute");
    assert_int_equal(phone_act(host, "{'do':'bots','on':true,'seat':2,'agent':'exec:id'}"), 409);
    assert_int_equal(phone_act(host, "{'do':'bots','on':true,'agent':'Robo'}"), 400);
    assert_int_equal(phone_act(host, "{'do':'bots','on':true,'seat':1,'agent':'Robo'}"), 409);
    assert_int_equal(
        phone_act(phone_join(host, "Bo"), "{'do':'bots','on':true,'seat':4,'agent':'Robo'}"), 403);

    seat_agent(host, 5, "Robo");
    assert_string_equal(phone_text(host, "room.seats.4.name"), "Robo");
    assert_ok(phone_act(host, "{'do':'bots','on':true}"));
    assert_ok(phone_act(host, "{'do':'swap','seat':5,'other':3,'member':0,'bot':true}"));
    seat_agent(host, 4, "robo");
    venue_restart(venue);
    assert_ok(phone_connect(host));
    assert_string_equal(phone_text(host, "room.seats.2.name"), "Robo #3");
    assert_string_equal(phone_text(host, "room.seats.3.name"), "Robo #4");
    assert_false(phone_number(host, "room.seats.4.agent"));
    assert_null(strstr(host->transcript.data, "python3"));

    venue->options.agents = NULL;
    venue_restart(venue);
    assert_ok(phone_connect(host));
    assert_true(phone_number(host, "room.seats.2.bot"));
    assert_false(phone_number(host, "room.seats.2.agent"));
    venue_close(venue);
}

static void play_until(Phone *host, const char *path, const char *words) {
    int64_t until = clock_now_ms() + PATIENCE_MS;
    while (!phone_shows(host, path, words)) {
        assert_true(clock_now_ms() < until);
        if (phone_asked(host)[0]) {
            phone_pass(host);
        }
        venue_wait(host->venue, 1000);
    }
}

static void play_to_the_end(Phone *host) {
    play_until(host, "room.phase", "over");
}

static void agents_play_a_whole_game_with_a_person(void **state) {
    (void)state;
    // On a busy machine four interpreters take over a second to start.
    Venue *venue = venue_open((ServerOptions){.agents = OFFERS, .agent_seconds = 30});
    Phone *host = room_of_five(venue, "Ann");
    for (int seat = 2; seat <= 5; seat++) {
        seat_agent(host, seat, "Robo");
    }
    assert_ok(phone_act(host, "{'do':'start'}"));
    play_to_the_end(host);
    assert_string_equal(phone_text(host, "game.seats.1.name"), "Robo #2");
    assert_false(phone_shows(host, "log", "lost a move"));
    venue_close(venue);
}

// What the server writes to standard error until it closes, with an agent that prints a debug line.
static void console_after(char *told, size_t size, void (*play)(Phone *host)) {
    static const AgentOffer CHATTY[] = {{"Chatty", "while read x; do echo DEBUG; done"},
                                        {"", NULL}};
    FILE *console = tmpfile();
    int usual = dup(STDERR_FILENO);
    dup2(fileno(console), STDERR_FILENO);
    Venue *venue = venue_open((ServerOptions){.agents = CHATTY, .agent_seconds = 30});
    Phone *host = room_of_five(venue, "Ann");
    for (int seat = 2; seat <= 5; seat++) {
        seat_agent(host, seat, "Chatty");
    }
    assert_ok(phone_act(host, "{'do':'start'}"));
    play(host);
    venue_close(venue);
    dup2(usual, STDERR_FILENO);
    close(usual);
    rewind(console);
    told[fread(told, 1, size - 1, console)] = '\0';
    fclose(console);
}

static void play_until_a_loss(Phone *host) {
    play_until(host, "log", "lost a move");
}

static void why_an_agent_lost_its_moves_is_told_only_after_the_game(void **state) {
    (void)state;
    char told[1024];
    console_after(told, sizeof told, play_until_a_loss);
    assert_string_equal(told, "");
    console_after(told, sizeof told, play_to_the_end);
    assert_non_null(strstr(told, "The first time, 'DEBUG' is not one JSON object"));
}

static void a_silent_agent_holds_up_no_other_room_and_gives_way_to_a_bot(void **state) {
    (void)state;
    Venue *venue = venue_with_agents();
    Phone *stuck = room_of_five(venue, "Ann");
    for (int seat = 2; seat <= 5; seat++) {
        seat_agent(stuck, seat, "Mute");
    }
    assert_ok(phone_act(stuck, "{'do':'start'}"));

    Phone *neighbour = room_of_five(venue, "Bo");
    assert_ok(phone_act(neighbour, "{'do':'bots','on':true}"));
    assert_ok(phone_act(neighbour, "{'do':'start'}"));
    play_to_the_end(neighbour);
    assert_string_equal(phone_text(stuck, "room.phase"), "play");

    for (int seat = 2; seat <= 5; seat++) {
        assert_ok(phone_act(stuck, "{'do':'handover','seat':%d,'member':0}", seat));
    }
    assert_string_equal(phone_text(stuck, "game.seats.1.name"), "");
    play_to_the_end(stuck);
    venue_close(venue);
}

static void a_room_is_served_while_a_neighbours_bots_think(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *watcher = phone_create(venue, "");
    Phone *host = room_of_five(venue, "Ann");
    assert_ok(phone_act(watcher, "{'do':'setup','seats':24," NO_WAITS "}"));
    assert_ok(phone_act(watcher, "{'do':'bots','on':true}"));
    venue->lets_bots_lag = true;
    assert_ok(phone_act(watcher, "{'do':'start'}"));
    assert_ok(phone_act(host, "{'do':'sit','seat':2}"));
    assert_int_equal(phone_number(host, "you.seat"), 2);
    assert_true(server_is_thinking(venue->server)); // each turn of the loop takes one answer
    venue_close(venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_seats_only_what_is_offered_and_never_sees_a_command),
        cmocka_unit_test(agents_play_a_whole_game_with_a_person),
        cmocka_unit_test(why_an_agent_lost_its_moves_is_told_only_after_the_game),
        cmocka_unit_test(a_silent_agent_holds_up_no_other_room_and_gives_way_to_a_bot),
        cmocka_unit_test(a_room_is_served_while_a_neighbours_bots_think),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
