// Who sees which standings over HTTP, and what a room's host may change.
#include "http/party.h"

#include "table/saved.h"

#include <stdio.h>
#include <string.h>

static int ask(const Phone *phone, const char *query) {
    char path[128];
    char bearer[128];
    snprintf(path, sizeof path, "/api/rooms/%s/standings?%s", phone->room, query);
    snprintf(bearer, sizeof bearer, "Bearer %s", phone->token);
    return venue_request(phone->venue, EVHTTP_REQ_GET, path,
                         (const char *[]){"Authorization", bearer, NULL}, NULL);
}

static bool was_told(const Venue *venue, const char *text) {
    return strstr(buffer_text(&venue->reply.text), text) != NULL;
}

static Party after_a_game(void) {
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    party_exile(&party, 1);
    party_reach(&party, "pack");
    party_exile(&party, 2);
    party_reach(&party, "pack");
    party_exile(&party, 4);
    party_reach(&party, "over");
    return party;
}

static void offer_club(Party *party, const char *season) {
    party->venue->options.club_season = season;
    venue_restart(party->venue);
    party_reconnect(party);
}

static void a_guest_sees_only_what_the_host_shares(void **state) {
    (void)state;
    Party party = after_a_game();
    Venue *venue = party.venue;
    Phone *guest = party.seat[2];
    assert_int_equal(venue_get(venue, "/api/rooms/%s/standings", guest->room), 401);
    assert_int_equal(ask(guest, ""), 403);
    assert_int_equal(phone_act(guest, "{'do':'share','standings':'room'}"), 403);
    assert_ok(ask(party.host, "by=wins&most=5"));
    assert_true(was_told(venue, "\"by\":\"wins\"") && was_told(venue, "\"latest\":[{\"id\":1,"));

    assert_ok(phone_act(party.host, "{'do':'share','standings':'room'}"));
    offer_club(&party, "");
    assert_string_equal(phone_text(guest, "room.standings"), "room");
    assert_ok(ask(guest, "scope=club&most=5"));
    assert_true(was_told(venue, "\"scope\":\"room\""));
    assert_true(
        was_told(venue, "{\"name\":\"P3\",\"games\":1,\"wins\":1,\"rank\":1,\"points\":7,"));
    assert_false(was_told(venue, "latest") || was_told(venue, "doubts"));

    assert_ok(phone_act(party.host, "{'do':'share','standings':'club'}"));
    assert_ok(ask(guest, ""));
    assert_true(was_told(venue, "\"scope\":\"club\"") && !was_told(venue, "doubts"));
    offer_club(&party, NULL);
    assert_string_equal(phone_text(guest, "room.standings"), "none");
    assert_int_equal(ask(guest, ""), 403);
    venue_close(venue);
}

static void opening_a_room_gives_no_hold_on_the_club(void **state) {
    (void)state;
    Party party = after_a_game();
    Venue *venue = party.venue;
    Phone *other = phone_create(venue, "Zed");
    static const char MERGE[] = "{'do':'amend','amend':'merge','name':'%s','other':'%s'}";
    assert_ok(ask(other, "most=5"));
    assert_false(was_told(venue, "P3"));
    assert_int_equal(ask(other, "scope=club"), 403);
    assert_int_equal(phone_act(other, "{'do':'share','standings':'club'}"), 403);
    assert_int_equal(phone_act(other, MERGE, "Jon", "John"), 403);

    offer_club(&party, "");
    assert_ok(ask(other, "scope=club&most=5"));
    assert_true(was_told(venue, "P3") && !was_told(venue, "latest"));
    assert_int_equal(phone_act(other, "{'do':'amend','amend':'void','game':1}"), 403);
    assert_int_equal(phone_act(other, "{'do':'amend','amend':'season','name':'S'}"), 403);
    assert_int_equal(phone_act(other, MERGE, "P3", "Zed"), 403);
    assert_ok(phone_act(other, MERGE, "Jon", "John"));
    venue_close(venue);
}

static void a_host_rules_on_his_own_games(void **state) {
    (void)state;
    Party party = after_a_game();
    Venue *venue = party.venue;
    static const char AWARD[] = "{'do':'amend','amend':'award','game':1,'award':'%s','seat':%d}";
    assert_int_equal(phone_act(party.seat[5], AWARD, "mvp", 5), 403);
    assert_int_equal(phone_act(party.host, AWARD, "best", 5), 400);
    assert_int_not_equal(phone_act(party.host, AWARD, "mvp", 10), 200);
    assert_ok(phone_act(party.host, AWARD, "mvp", 5));
    venue_restart(venue);
    assert_ok(ask(party.host, ""));
    assert_true(was_told(venue, "\"players\":[{\"name\":\"P5\","));
    assert_ok(phone_act(party.host, "{'do':'amend','amend':'void','game':1}"));
    assert_ok(ask(party.host, "lang=zh"));
    assert_true(was_told(venue, "1 局已作废") && was_told(venue, "\"players\":[]"));
    venue_close(venue);
}

static void a_room_outlasts_its_deleted_game(void **state) {
    (void)state;
    Party party = after_a_game();
    Venue *venue = party.venue;
    Error error;
    Store *store = store_open(venue->folder.data, &error);
    assert_false(saved_delete(store, &(GameId){1}, 1, &error));
    assert_string_equal(error.key, "store.game_locked");
    venue_restart(venue);
    assert_true(saved_delete(store, &(GameId){1}, 1, &error));
    store_close(store);

    party_reconnect(&party);
    assert_string_equal(phone_text(party.host, "room.phase"), "lobby");
    assert_ok(ask(party.host, ""));
    assert_true(was_told(venue, "\"summary\":\"0 finished games.\""));
    party_start(&party);
    assert_int_equal(venue_get(venue, "/api/rooms/%s/games/1/record", party.host->room), 404);
    venue_close(venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_sees_only_what_the_host_shares),
        cmocka_unit_test(opening_a_room_gives_no_hold_on_the_club),
        cmocka_unit_test(a_host_rules_on_his_own_games),
        cmocka_unit_test(a_room_outlasts_its_deleted_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
