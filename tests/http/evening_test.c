// What an evening keeps: each request's one effect, each person's place, and the host's choices.
#include "http/party.h"

#include <stdlib.h>

#define ONCE "'once':'0123456789abcdefghijklmn'"

static void finish_game(Party *party) {
    party_start(party);
    const int wolves[] = {1, 2, 4};
    for (size_t i = 0; i < 3; i++) {
        party_reach(party, "pack");
        party_exile(party, wolves[i]);
    }
    party_reach(party, "over");
}

static size_t size_at(const Phone *phone, const char *path) {
    return json_array_size(json_at(phone->state, path));
}

static void a_repeated_request_has_one_effect(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    Phone *first = NULL;
    Phone *again = NULL;
    assert_ok(phone_try_join(party.host, "{'name':'Zed'," ONCE "}", &first));
    assert_ok(phone_try_join(party.host, "{'name':'Zed'," ONCE "}", &again));
    assert_string_equal(again->token, first->token);
    assert_string_equal(again->rejoin, first->rejoin);
    assert_int_equal(size_at(party.host, "room.members"), 11);
    assert_int_equal(phone_try_join(party.host, "{'name':'Yan','once':'1'}", NULL), 400);

    party_start(&party);
    party_reach(&party, "discussion");
    Phone *speaker = party.seat[phone_number(party.screen, "game.speaker")];
    size_t lines = size_at(party.screen, "log");
    for (int i = 0; i < 2; i++) {
        assert_ok(phone_act(speaker, "{'do':'talk','kind':'say','text':'Hm','id':'%s'," ONCE "}",
                            phone_text(speaker, "decision.id")));
    }
    assert_int_equal(size_at(party.screen, "log"), lines + 1);
    venue_close(party.venue);
}

static void a_person_keeps_one_score_through_a_rename_and_a_new_phone(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    finish_game(&party);
    assert_ok(phone_act(party.seat[3], "{'do':'sit','seat':3,'name':'Cy'}"));
    Phone *spare = phone_join(party.host, "P5 again");
    assert_ok(
        phone_act(party.host, "{'do':'vouch','member':%d,'is':5}", phone_number(spare, "you.id")));
    assert_int_equal(phone_connect(party.seat[5]), 401);
    party.seat[5] = spare;
    finish_game(&party);
    assert_int_equal(size_at(party.screen, "room.scores"), 9);
    assert_true(phone_shows(party.screen, "room.scores", "\"Cy\",\"games\":2"));
    assert_true(phone_shows(party.screen, "room.scores", "\"P5\",\"games\":2"));
    assert_ok(phone_act(party.host, "{'do':'lobby','game':2}"));
    assert_ok(venue_get(party.venue, "%s", phone_text(party.screen, "room.review")));
    venue_close(party.venue);
}

static void a_claim_needs_someone_to_vouch_and_no_veto(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    Phone *impostor = NULL;
    Phone *host_again = NULL;
    assert_int_equal(phone_try_join(party.host, "{'claim':'Nobody'}", NULL), 409);
    assert_ok(phone_try_join(party.host, "{'claim':'p5'}", &impostor));
    assert_ok(phone_try_join(party.host, "{'claim':'P1'}", &host_again));
    int id = phone_number(impostor, "you.id");
    assert_int_equal(phone_act(party.seat[2], "{'do':'vouch','member':%d}", id), 403);
    assert_int_equal(phone_act(impostor, "{'do':'vouch','member':%d}", id), 409);
    assert_ok(phone_act(party.host, "{'do':'vouch','member':%d}", id));
    assert_ok(phone_act(party.seat[5], "{'do':'veto'}"));
    venue_wait(party.venue, 11000);
    assert_int_equal(phone_connect(impostor), 401);

    phone_disconnect(party.host);
    assert_ok(
        phone_act(party.seat[2], "{'do':'vouch','member':%d}", phone_number(host_again, "you.id")));
    venue_wait(party.venue, 10000);
    assert_true(phone_number(host_again, "you.host"));
    assert_string_equal(phone_text(host_again, "you.name"), "P1");
    assert_string_equal(phone_asked(host_again), "kill");
    venue_close(party.venue);
}

static void hosting_stays_with_someone_who_is_there(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    Phone *zed = phone_join(party.host, "Zed");
    phone_disconnect(party.seat[2]);
    assert_int_equal(phone_act(party.host, "{'do':'host','member':2}"), 409);
    assert_ok(phone_act(party.host, "{'do':'start'}"));
    assert_ok(phone_act(party.host, "{'do':'handover','seat':1,'member':%d}",
                        phone_number(zed, "you.id")));
    assert_true(phone_number(party.host, "you.host"));
    assert_int_equal(phone_number(zed, "you.seat"), 1);
    assert_ok(phone_act(party.host, "{'do':'leave'}"));
    assert_true(phone_number(party.seat[3], "you.host"));
    venue_close(party.venue);
}

static void an_onlooker_takes_over_a_night_whose_phones_have_all_died(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    Phone *zed = phone_join(party.host, "Zed");
    party_start(&party);
    for (int seat = 1; seat <= party.size; seat++) {
        phone_disconnect(party.seat[seat]);
    }
    venue_wait(party.venue, 121000);
    assert_true(phone_shows(zed, "you.can", "take_host"));
    assert_ok(phone_act(zed, "{'do':'take_host'}"));
    venue_close(party.venue);
}

static void a_judge_runs_the_evening(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    Phone *jo = phone_join(party.host, "Jo");
    assert_int_equal(phone_act(jo, "{'do':'start'}"), 403);
    assert_ok(phone_act(party.host, "{'do':'judge','member':%d}", phone_number(jo, "you.id")));
    assert_int_equal(phone_act(jo, "{'do':'remove','member':1}"), 403);
    assert_int_equal(phone_act(jo, "{'do':'host','member':2}"), 403);
    assert_ok(phone_act(jo, "{'do':'start'}"));
    assert_ok(phone_at_turn(jo, "advance"));
    assert_string_equal(phone_text(jo, "game.step"), "pack");
    venue_close(party.venue);
}

static void the_hosts_choices_outlast_a_change_of_size(void **state) {
    (void)state;
    Party party = party_of_nine("'rules':{'explode':'off'},'strict':true");
    Phone *host = party.host;
    Phone *zed = phone_join(host, "Zed");
    assert_ok(phone_act(host, "{'do':'admit','member':%d}", phone_number(zed, "you.id")));
    assert_int_equal(phone_number(zed, "you.seat"), 10);
    assert_string_equal(phone_text(host, "setup.board"), "std10");
    assert_string_equal(phone_text(host, "setup.rules.explode"), "off");
    assert_ok(phone_act(host, "{'do':'setup','pace':'quick'}"));
    assert_true(phone_number(host, "setup.strict"));
    assert_false(phone_number(host, "setup.pace_changed"));
    assert_ok(phone_act(host, "{'do':'setup','clocks':{'choice':45}}"));
    assert_true(phone_number(host, "setup.pace_changed"));

    assert_ok(phone_act(host, "{'do':'setup','board':'guard12','keep_rules':true}"));
    assert_ok(phone_act(host, "{'do':'setup','seats':13}"));
    assert_int_equal(phone_number(host, "setup.deck.guard"), 1);
    venue_restart(party.venue);
    assert_ok(phone_connect(host));
    assert_ok(phone_act(host, "{'do':'setup','seats':12}"));
    assert_string_equal(phone_text(host, "setup.board"), "guard12");
    assert_string_equal(phone_text(host, "setup.rules.explode"), "off");
    venue_close(party.venue);
}

static void a_released_room_keeps_the_rules_that_were_set(void **state) {
    (void)state;
    Party party = party_of_nine("'rules':{'explode':'off'}");
    venue_tamper(party.venue, "UPDATE rooms SET state = json_remove(state, '$.plan.chosen', "
                              "'$.members[0][7]')");
    venue_restart(party.venue);
    assert_ok(phone_connect(party.host));
    assert_int_equal(size_at(party.host, "setup.chosen"), 1);
    assert_string_equal(phone_text(party.host, "setup.chosen.0"), "explode");
    venue_close(party.venue);
}

static void a_named_setup_serves_next_weeks_room(void **state) {
    (void)state;
    Party party = party_of_nine("'rules':{'explode':'off'},'clocks':{'speech':90}");
    Venue *venue = party.venue;
    assert_ok(phone_act(party.host, "{'do':'setups','keep':'Friday'}"));
    assert_ok(phone_act(party.host, "{'do':'setups','keep':'friday'}"));
    venue_restart(venue);
    Phone *ann = phone_create(venue, "Ann");
    assert_ok(phone_act(ann, "{'do':'setups'}"));
    assert_int_equal(json_array_size(json_at(venue->reply.json, "setups")), 1);
    json_t *setup = json_at(venue->reply.json, "setups.0.setup");
    json_object_set_new(setup, "do", json_string("setup"));
    char *body = json_dumps(setup, 0);
    assert_ok(phone_act(ann, "%s", body));
    free(body);
    assert_string_equal(phone_text(ann, "setup.rules.explode"), "off");
    assert_int_equal(phone_number(ann, "setup.clocks.speech"), 90);
    assert_ok(phone_act(ann, "{'do':'setups','forget':'Friday'}"));
    assert_int_equal(json_array_size(json_at(venue->reply.json, "setups")), 0);
    venue_close(venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_repeated_request_has_one_effect),
        cmocka_unit_test(a_person_keeps_one_score_through_a_rename_and_a_new_phone),
        cmocka_unit_test(a_claim_needs_someone_to_vouch_and_no_veto),
        cmocka_unit_test(hosting_stays_with_someone_who_is_there),
        cmocka_unit_test(an_onlooker_takes_over_a_night_whose_phones_have_all_died),
        cmocka_unit_test(a_judge_runs_the_evening),
        cmocka_unit_test(the_hosts_choices_outlast_a_change_of_size),
        cmocka_unit_test(a_released_room_keeps_the_rules_that_were_set),
        cmocka_unit_test(a_named_setup_serves_next_weeks_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
