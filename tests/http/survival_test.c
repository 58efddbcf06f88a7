// Kills, restarts, a failing disk, and rooms left alone.
#include "http/party.h"

#include "base/rng.h"
#include "room/limits.h"
#include "support/shell.h"
#include "table/saved.h"

#include <string.h>

static json_t *what_matters(const Phone *phone) {
    return json_pack("[OOOO]", json_at(phone->state, "you"), json_at(phone->state, "game"),
                     json_at(phone->state, "decision"), json_at(phone->state, "log"));
}

static void restart_and_compare(Party *party) {
    party_reconnect(party); // so that nothing is still on its way
    json_t *before[SEAT_SLOTS] = {0};
    for (int seat = 1; seat <= party->size; seat++) {
        before[seat] = what_matters(party->seat[seat]);
    }
    venue_restart(party->venue);
    party_reconnect(party);
    for (int seat = 1; seat <= party->size; seat++) {
        json_t *after = what_matters(party->seat[seat]);
        assert_true(json_equal(before[seat], after));
        json_decref(before[seat]);
        json_decref(after);
    }
}

static void kill_9_loses_no_acknowledged_move(void **state) {
    (void)state;
    Party party = party_gather(venue_open_program(), "'board':'mini5'," NO_WAITS);
    party_start(&party);
    Rng rng = {1};
    for (int moves = 0; strcmp(phone_text(party.screen, "room.phase"), "over") != 0;) {
        Phone *phone = party.seat[rng_seat(&rng, seats_up_to(party.size))];
        venue_settle(party.venue);
        if (!phone_asked(phone)[0]) {
            continue;
        }
        int target = phone_number(phone, "decision.options.0.choices.0");
        bool votes = strcmp(phone_asked(phone), "vote") == 0;
        assert_ok(votes ? phone_pick(phone, "vote", target) : phone_pass(phone));
        if (++moves % 4 == 0) {
            restart_and_compare(&party);
        }
    }
    restart_and_compare(&party);
    assert_int_equal(json_array_size(json_at(party.screen->state, "room.scores")), party.size);
    venue_close(party.venue);
}

static void a_restart_repeats_the_call_and_keeps_the_veto(void **state) {
    (void)state;
    Party party = party_of_nine("'pace':'standard'");
    party_start(&party);
    party_reach(&party, "witch");
    assert_ok(phone_act(party.host, "{'do':'handover','seat':3,'member':0}"));
    venue_wait(party.venue, 9000);
    restart_and_compare(&party);
    assert_true(phone_shows(party.screen, "speak", "Witch, open your eyes"));
    venue_wait(party.venue, 9000);
    assert_ok(phone_act(party.seat[3], "{'do':'veto'}"));
    venue_close(party.venue);
}

static void set_disk(const Venue *venue, bool works) {
    venue_tamper(venue, works ? "DROP TRIGGER no_lines; DROP TRIGGER no_rooms"
                              : "CREATE TRIGGER no_lines BEFORE INSERT ON lines"
                                "  BEGIN SELECT RAISE(FAIL, 'worn out'); END;"
                                "CREATE TRIGGER no_rooms BEFORE INSERT ON rooms"
                                "  BEGIN SELECT RAISE(FAIL, 'worn out'); END");
}

static void what_cannot_be_saved_is_refused_and_never_shown(void **state) {
    (void)state;
    Party party = party_of_nine("'pace':'standard'");
    Venue *venue = party.venue;
    set_disk(venue, false);
    assert_int_equal(phone_act(party.host, "{'do':'setup','board':'mini4'}"), 503);
    assert_int_equal(phone_act(party.host, "{'do':'start'}"), 503);
    assert_int_equal(phone_try_join(party.host, "{'name':'Late'}", NULL), 503);
    assert_null(strstr(party.screen->transcript.data, "Late"));
    set_disk(venue, true);

    party_start(&party);
    party_reach(&party, "pack");
    set_disk(venue, false);
    size_t heard = party.seat[2]->transcript.length;
    assert_int_equal(phone_pick(party.host, "kill", 3), 503);
    assert_non_null(strstr(venue->reply.text.data, "worn out"));
    assert_int_equal(phone_act(party.host, "{'do':'pause'}"), 503);
    assert_int_equal(phone_act(party.host, "{'do':'lobby','game':1}"), 503);
    assert_int_equal(party.seat[2]->transcript.length, heard);
    Error trouble;
    assert_true(server_take_trouble(venue->server, &trouble));
    set_disk(venue, true);

    party_all_pick(&party, "kill", 3, NO_SEAT);
    set_disk(venue, false);
    venue_wait(venue, 30000);
    assert_string_equal(phone_text(party.screen, "game.step"), "pack");
    set_disk(venue, true);
    party_reach(&party, "discussion");
    assert_false(phone_number(party.screen, "game.seats.2.alive"));
    venue_close(venue);
}

static void an_idle_room_is_put_away_and_later_expires(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    Venue *venue = party.venue;
    party_start(&party);
    for (Phone *phone = venue->phones; phone; phone = phone->next) {
        phone_disconnect(phone);
    }
    venue_tamper(venue, "UPDATE rooms SET state = replace(state, 'P2', 'Put away')");
    venue_wait(venue, ROOM_IDLE_MS + 2000);
    assert_ok(phone_connect(party.seat[2]));
    assert_string_equal(phone_text(party.seat[2], "you.name"), "Put away");
    assert_string_equal(phone_asked(party.seat[2]), "kill");

    venue_restart(venue);
    venue_tamper(venue, "UPDATE rooms SET state = json_set(state, '$.used', 1000)");
    assert_int_equal(phone_connect(party.seat[2]), 404);
    SavedGame game;
    Error error;
    assert_true(saved_load(venue->options.store, 1, &game, &error));
    assert_string_equal(game.names[2], "P2");
    saved_free(&game);
    venue_close(venue);
}

static void a_damaged_room_is_named_and_harms_no_other(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    Phone *bo = phone_create(venue, "Bo");
    venue_restart(venue);
    venue_tamper(venue, "UPDATE rooms SET state = json_set(state, '$.members[0][4]', 99)"
                        "  WHERE state LIKE '%\"Ann\"%'");
    assert_int_equal(phone_act(ann, "{'do':'start'}"), 409);
    assert_non_null(strstr(venue->reply.text.data, ann->room));
    assert_ok(phone_connect(bo));
    venue_close(venue);
}

static void the_store_holds_no_token(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    Buffer saved = {0};
    Error error;
    assert_true(store_get_room(venue->options.store, ann->room, &saved, &error));
    assert_non_null(strstr(saved.data, "Ann"));
    assert_null(strstr(saved.data, ann->token));
    assert_null(strstr(saved.data, ann->rejoin));
    assert_null(strstr(ann->transcript.data, ann->token));
    buffer_free(&saved);
    venue_close(venue);
}

static void a_busy_port_is_explained_or_passed_over(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Buffer script = {0};
    buffer_printf(&script, "gavel serve --host 127.0.0.1 --port %d", venue->port);
    shell_expect(script.data, 2, "", "is in use by another program");
    buffer_truncate(&script, 0);
    buffer_printf(&script, "gavel serve --host 127.0.0.1 --port 0 --data '%s'", venue->folder.data);
    shell_expect(script.data, 2, "", "serv");
    buffer_truncate(&script, 0);

    Error error;
    buffer_printf(&script, "%s/second", venue->folder.data);
    ServerOptions options = {.store = store_open(script.data, &error),
                             .host = "127.0.0.1",
                             .port = venue->port,
                             .spare_ports = 20};
    Server *second = server_open(&options, &error);
    assert_non_null(second);
    assert_in_range(server_port(second), venue->port + 1, venue->port + 20);
    server_close(second);
    store_close(options.store);
    buffer_free(&script);
    venue_close(venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kill_9_loses_no_acknowledged_move),
        cmocka_unit_test(a_restart_repeats_the_call_and_keeps_the_veto),
        cmocka_unit_test(what_cannot_be_saved_is_refused_and_never_shown),
        cmocka_unit_test(an_idle_room_is_put_away_and_later_expires),
        cmocka_unit_test(a_damaged_room_is_named_and_harms_no_other),
        cmocka_unit_test(the_store_holds_no_token),
        cmocka_unit_test(a_busy_port_is_explained_or_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
