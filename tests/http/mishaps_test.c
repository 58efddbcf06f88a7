// What goes wrong in an evening: people leave, phones die or wake, and taps come late or twice.
#include "http/party.h"

#include "room/room.h"

#include <string.h>

// The standard nine, dealt, with people in the first seats only.
static Party party_among_bots(int people, const char *setup) {
    Party party = party_of_nine(setup);
    for (int seat = people + 1; seat <= party.size; seat++) {
        assert_ok(phone_act(party.seat[seat], "{'do':'sit','seat':0}"));
    }
    party.size = people;
    assert_ok(phone_act(party.host, "{'do':'bots','on':true}"));
    if (people > 1) {
        party_start(&party);
    } else {
        assert_ok(phone_act(party.host, "{'do':'start'}"));
    }
    return party;
}

static int hand_over(const Party *party, int seat, const Phone *heir) {
    return phone_act(party->host, "{'do':'handover','seat':%d,'member':%d}", seat,
                     heir ? phone_number(heir, "you.id") : 0);
}

static void the_last_person_of_several_keeps_the_nights_disguise(void **state) {
    (void)state;
    Party party = party_among_bots(2, "'pace':'standard'");
    assert_ok(hand_over(&party, 1, NULL));
    assert_false(phone_number(party.seat[2], "game.lone"));
    assert_int_equal(phone_number(party.host, "clock.total_ms"), 30000);
    assert_ok(phone_pick(party.seat[2], "kill", 3));
    venue_restart(party.venue);
    party_reconnect(&party);
    party_reach(&party, "witch"); // a bot's call
    venue_wait(party.venue, 9000);
    assert_string_equal(phone_text(party.host, "game.step"), "witch");
    venue_close(party.venue);
}

static void an_onlooker_takes_over_only_when_no_player_can(void **state) {
    (void)state;
    for (int people = 1; people <= 2; people++) {
        Party party = party_among_bots(people, NO_WAITS);
        phone_disconnect(party.host);
        venue_wait(party.venue, 125000);
        assert_false(phone_shows(party.screen, "you.can", "take_host"));
        assert_int_equal(phone_act(party.seat[9], "{'do':'take_host'}"), people == 1 ? 200 : 409);
        venue_close(party.venue);
    }
    Party party = party_among_bots(9, NO_WAITS);
    Phone *onlooker = phone_join(party.host, "Jo");
    party_reach(&party, "discussion");
    for (int seat = 1; seat <= party.size; seat++) {
        assert_false(phone_shows(onlooker, "you.can", "take_host"));
        phone_disconnect(party.seat[seat]);
        venue_wait(party.venue, 20000);
    }
    assert_true(phone_shows(onlooker, "you.can", "take_host"));
    venue_close(party.venue);
}

static void a_host_who_wakes_at_night_is_not_seen_to(void **state) {
    (void)state;
    Party party = party_among_bots(9, NO_WAITS);
    phone_disconnect(party.host);
    venue_wait(party.venue, 125000);
    assert_ok(phone_connect(party.host));
    venue_wait(party.venue, 5000);
    assert_true(phone_shows(party.seat[3], "you.can", "take_host"));
    party_reach(&party, "discussion");
    assert_false(phone_shows(party.seat[3], "you.can", "take_host"));
    venue_close(party.venue);
}

static void a_rejoin_at_night_is_announced_by_day(void **state) {
    (void)state;
    Party party = party_among_bots(9, NO_WAITS);
    party_reach(&party, "seer");
    size_t heard = party.screen->transcript.length;
    char body[64];
    snprintf(body, sizeof body, "{'rejoin':'%s'}", party.seat[5]->rejoin);
    assert_ok(phone_try_join(party.host, body, &party.seat[5]));
    assert_int_equal(party.screen->transcript.length, heard);
    venue_restart(party.venue);
    party_reconnect(&party);
    assert_false(phone_shows(party.screen, "notices", "another browser"));
    party_reach(&party, "discussion");
    assert_true(phone_shows(party.screen, "notices", "P5 has moved to another phone or browser"));
    venue_close(party.venue);
}

static void nobody_comes_back_into_a_skipped_game(void **state) {
    (void)state;
    Party party = party_among_bots(1, "'pace':'standard'");
    party_reach(&party, "discussion");
    assert_ok(phone_move(party.host, "explode", "true"));
    assert_true(phone_shows(party.host, "you.can", "undo"));
    assert_ok(phone_act(party.host, "{'do':'skip'}"));
    venue_restart(party.venue);
    party_reconnect(&party);
    assert_string_equal(phone_text(party.host, "game.step"), "last_words");
    assert_int_equal(phone_at_turn(party.host, "undo"), 409);
    assert_int_equal(phone_at_turn(party.host, "restart_night"), 409);
    assert_ok(phone_connect(party.seat[9]));
    assert_int_equal(hand_over(&party, 9, party.seat[9]), 409);
    assert_ok(phone_pass(party.host));
    assert_ok(phone_act(party.host, "{'do':'start'}"));
    assert_ok(hand_over(&party, 9, party.seat[9]));
    venue_close(party.venue);
}

static void late_and_doubled_taps_are_stale(void **state) {
    (void)state;
    Party party = party_among_bots(2, NO_WAITS);
    assert_ok(phone_act(party.host, "{'do':'lobby','game':1}"));
    assert_ok(phone_act(party.host, "{'do':'bots','on':false,'seat':9}"));
    for (int tap = 0; tap < 2; tap++) {
        int status = tap == 0 ? 200 : 409;
        assert_int_equal(
            phone_act(party.host, "{'do':'swap','seat':1,'other':2,'member':1,'bot':false}"),
            status);
        assert_int_equal(
            phone_act(party.host, "{'do':'swap','seat':8,'other':9,'member':0,'bot':true}"),
            status);
    }
    assert_int_equal(phone_number(party.host, "you.seat"), 2);
    assert_ok(phone_act(party.host, "{'do':'bots','on':true}"));
    party_start(&party);
    assert_int_equal(phone_act(party.host, "{'do':'lobby','game':1}"), 409);
    assert_string_equal(phone_text(party.screen, "room.phase"), "play");
    venue_close(party.venue);
}

static void a_game_counts_for_the_first_person_in_each_seat(void **state) {
    (void)state;
    Party party = party_among_bots(3, NO_WAITS);
    Phone *spare = phone_join(party.host, "Spare");
    assert_ok(hand_over(&party, 2, spare));
    venue_wait(party.venue, 10000);
    party.seat[2] = spare;
    assert_string_equal(phone_text(party.screen, "game.seats.1.name"), "P2");
    assert_ok(phone_act(party.seat[3], "{'do':'leave'}"));
    party_reach(&party, "over");
    assert_int_equal(json_array_size(json_at(party.screen->state, "room.scores")), 3);
    assert_true(phone_shows(party.screen, "room.scores", "\"P2\",\"games\":1"));
    assert_true(phone_shows(party.screen, "room.scores", "\"P3\",\"games\":1"));
    venue_close(party.venue);
}

static void nobody_is_seated_without_a_name_of_their_own(void **state) {
    (void)state;
    Party party = party_among_bots(3, NO_WAITS);
    assert_int_equal(hand_over(&party, 9, party.screen), 409);
    assert_ok(hand_over(&party, 1, NULL));
    assert_int_equal(hand_over(&party, 1, party.screen), 409); // P1 is still the host's name
    assert_ok(phone_act(party.seat[3], "{'do':'leave'}"));
    assert_ok(hand_over(&party, 3, party.screen));
    assert_string_equal(phone_text(party.screen, "you.name"), "P3");
    venue_close(party.venue);
}

static void a_named_member_inherits_before_a_screen(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    phone_join(ann, "");
    Phone *bo = phone_join(ann, "Bo");
    assert_ok(phone_act(ann, "{'do':'leave'}"));
    assert_true(phone_number(bo, "you.host"));
    venue_close(venue);
}

static void a_smaller_deck_says_whom_it_moves(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    assert_ok(phone_act(party.seat[2], "{'do':'sit','seat':0}"));
    assert_ok(phone_act(party.host, "{'do':'setup','board':'mini4'}"));
    assert_true(phone_shows(party.screen, "notices.3", "none is left for P9"));
    assert_true(phone_shows(party.screen, "notices.4", "keeps their order"));
    assert_int_equal(phone_number(party.seat[3], "you.seat"), 2);
    assert_int_equal(phone_number(party.seat[5], "you.seat"), 4);
    venue_close(party.venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_person_of_several_keeps_the_nights_disguise),
        cmocka_unit_test(an_onlooker_takes_over_only_when_no_player_can),
        cmocka_unit_test(a_host_who_wakes_at_night_is_not_seen_to),
        cmocka_unit_test(a_rejoin_at_night_is_announced_by_day),
        cmocka_unit_test(nobody_comes_back_into_a_skipped_game),
        cmocka_unit_test(late_and_doubled_taps_are_stale),
        cmocka_unit_test(a_game_counts_for_the_first_person_in_each_seat),
        cmocka_unit_test(nobody_is_seated_without_a_name_of_their_own),
        cmocka_unit_test(a_named_member_inherits_before_a_screen),
        cmocka_unit_test(a_smaller_deck_says_whom_it_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
