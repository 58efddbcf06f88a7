// How the table conducts phones: secret calls, shots, results, reminders, voices and undo.
#include "http/party.h"

#include <string.h>

#define PACED "'pace':'standard'"

static int at_turn(Phone *phone, const char *action, const char *fields) {
    return phone_act(phone, "{'do':'%s','id':'%s'%s}", action, phone_text(phone, "game.turn"),
                     fields);
}

static Party nine_at(const char *setup, const char *step) {
    Party party = party_of_nine(setup);
    party_start(&party);
    party_reach(&party, step);
    return party;
}

static bool is_at(const Party *party, const char *step) {
    return strcmp(phone_text(party->screen, "game.step"), step) == 0;
}

static int times_said(const Phone *phone, const char *text) {
    const json_t *lines = json_at(phone->state, "speak");
    int count = 0;
    for (size_t i = 0; i < json_array_size(lines); i++) {
        count += strstr(json_string_value(json_array_get(lines, i)), text) != NULL;
    }
    return count;
}

static void the_witch_answers_once_and_others_answer_nothing(void **state) {
    (void)state;
    Party party = nine_at(PACED, "pack");
    Phone *witch = party.seat[6];
    party_all_pick(&party, "kill", 3, NO_SEAT);
    party_reach(&party, "witch");
    assert_true(
        json_equal(json_at(witch->state, "game.form"), json_at(party.seat[8]->state, "game.form")));
    assert_ok(at_turn(party.seat[8], "answer", ",'seats':[1]"));
    assert_int_equal(at_turn(witch, "answer", ",'extra':true,'seats':[1]"), 409);
    assert_string_equal(phone_asked(witch), "heal");
    assert_ok(at_turn(witch, "answer", ",'extra':true"));
    assert_string_equal(phone_asked(witch), "");
    party_reach(&party, "discussion");
    assert_true(phone_shows(party.screen, "log", "nobody died"));

    party_reach(&party, "witch");
    assert_string_equal(phone_asked(witch), "poison");
    assert_true(phone_shows(witch, "decision.notes", "Heal: That potion has been used."));
    assert_int_equal(at_turn(witch, "answer", ",'extra':true"), 409);
    assert_true(strstr(party.venue->reply.text.data, "has been used") != NULL);
    assert_ok(at_turn(witch, "answer", ",'seats':[1]"));
    party_reach(&party, "discussion");
    assert_false(phone_number(party.screen, "game.seats.0.alive"));
    venue_close(party.venue);
}

static void a_bot_that_says_nothing_is_said_to_pass(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *screen = phone_create(venue, "");
    assert_ok(phone_act(screen, "{'do':'setup','board':'std12','bot':'random'," NO_WAITS "}"));
    assert_ok(phone_act(screen, "{'do':'bots','on':true}"));
    assert_ok(phone_act(screen, "{'do':'setup','rules':{'explode':'off'}}"));
    assert_ok(phone_act(screen, "{'do':'start'}"));
    venue_wait(venue, 5000);
    assert_true(phone_shows(screen, "log", " passes.\",\"kind\":\"silence\""));
    venue_close(venue);

    Party people = nine_at(NO_WAITS, "vote");
    assert_false(phone_shows(people.screen, "log", "silence"));
    venue_close(people.venue);
}

static void the_pack_sees_each_pick_as_it_stands(void **state) {
    (void)state;
    Party party = nine_at(PACED, "pack");
    Phone *wolf = party.seat[1];
    Phone *mate = party.seat[2];
    size_t heard = party.seat[3]->transcript.length;
    assert_ok(at_turn(party.seat[3], "point", ",'seats':[1]"));
    assert_ok(at_turn(wolf, "point", ",'seats':[9]"));
    assert_int_equal(phone_number(mate, "game.seats.0.points"), 9);
    assert_int_equal(phone_number(mate, "game.seats.2.points"), 0);
    assert_false(phone_shows(mate, "decision.notes", "split"));
    assert_ok(at_turn(mate, "point", ",'seats':[8]"));
    assert_true(phone_shows(wolf, "decision.notes", "nobody is attacked"));
    assert_ok(at_turn(wolf, "point", ""));
    assert_int_equal(phone_number(mate, "game.seats.0.points"), 0);
    assert_ok(at_turn(wolf, "point", ",'seats':[]"));
    assert_true(phone_shows(mate, "decision.notes", "Seat 1 suggests no attack."));
    assert_ok(at_turn(wolf, "answer", ""));
    assert_ok(at_turn(wolf, "point", ",'seats':[9]"));
    assert_true(phone_shows(mate, "decision.notes", "Seat 1 has confirmed no attack."));
    assert_int_equal(party.seat[3]->transcript.length, heard);
    venue_close(party.venue);
}

static void every_dead_person_is_waited_for_to_shoot(void **state) {
    (void)state;
    const int hunter_and_villager[] = {7, 8};
    for (size_t i = 0; i < 2; i++) {
        Party party = nine_at(PACED, "pack");
        Phone *dead = party.seat[hunter_and_villager[i]];
        party_all_pick(&party, "kill", hunter_and_villager[i], NO_SEAT);
        party_reach(&party, "shot");
        venue_wait(party.venue, 25000);
        assert_true(is_at(&party, "shot"));
        assert_int_equal(times_said(party.screen, "answer on your phone"), 1);
        assert_ok(at_turn(dead, "answer", i ? ",'seats':[1]" : ""));
        assert_true(is_at(&party, "last_words"));
        assert_true(phone_number(party.screen, "game.seats.0.alive"));
        venue_close(party.venue);
    }
}

static void a_result_has_its_moment_before_night_falls(void **state) {
    (void)state;
    Party party = nine_at(PACED, "vote");
    party_all_pick(&party, "vote", NO_SEAT, NO_SEAT);
    venue_wait(party.venue, 4000);
    assert_string_equal(phone_text(party.screen, "game.outcome.0"), "Nobody is exiled.");
    assert_false(phone_number(party.screen, "game.night"));
    venue_wait(party.venue, 1000);
    assert_true(is_at(&party, "pack"));
    assert_int_equal(times_said(party.screen, ", close your eyes."),
                     2 + 4); // two nightfalls, and the first night's four calls
    venue_close(party.venue);
}

static void a_stalled_call_is_repeated_without_a_seat(void **state) {
    (void)state;
    Party party = nine_at(PACED, "witch");
    venue_wait(party.venue, 29000);
    assert_int_equal(times_said(party.screen, "still waiting"), 0);
    venue_wait(party.venue, 22000);
    assert_int_equal(times_said(party.screen, "still waiting"), 2);
    assert_int_equal(times_said(party.screen, "Witch, open"), 3);
    assert_false(phone_shows(party.screen, "speak", "P6"));
    assert_true(phone_number(party.screen, "game.overdue"));
    venue_close(party.venue);
}

static void catch_up(Phone *voice) {
    assert_ok(phone_act(voice, "{'do':'spoken','id':'%s'}", phone_text(voice, "cue")));
}

static void the_table_waits_for_a_voice_but_not_for_ever(void **state) {
    (void)state;
    Party party = party_of_nine(PACED);
    Phone *voice = party.screen;
    assert_ok(phone_act(party.host, "{'do':'start'}"));
    catch_up(voice);
    assert_ok(phone_at_turn(party.host, "advance"));
    venue_wait(party.venue, 20000);
    assert_true(is_at(&party, "nightfall"));
    catch_up(voice);
    venue_wait(party.venue, 3000);
    assert_true(is_at(&party, "pack"));
    assert_false(phone_number(voice, "clock.running"));
    catch_up(voice);
    assert_true(phone_number(voice, "clock.running"));
    assert_int_equal(phone_number(voice, "clock.left_ms"), 30000);

    // What is called while its stream is down is said when it comes back, and nothing else is.
    snprintf(voice->query, sizeof voice->query, "&after=%s", phone_text(voice, "cue"));
    phone_disconnect(voice);
    party_all_pick(&party, "kill", 3, NO_SEAT);
    venue_wait(party.venue, 21000);
    assert_ok(phone_connect(voice));
    assert_int_equal(times_said(voice, "Wolves, close"), 1);
    assert_int_equal(times_said(voice, "Witch, open"), 1);
    assert_int_equal(times_said(voice, "Wolves, open"), 0);

    assert_ok(at_turn(party.seat[6], "answer", ""));
    venue_wait(party.venue, 25000);
    assert_true(is_at(&party, "seer"));
    venue_close(party.venue);
}

static void copy_rewind(char id[static 32], const Phone *host, const char *title) {
    const json_t *points = json_at(host->state, "game.rewinds");
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        if (strcmp(json_string_value(json_at(point, "title")), title) == 0) {
            snprintf(id, 32, "%s", json_string_value(json_at(point, "id")));
            return;
        }
    }
    fail_msg("%s cannot be undone", title);
}

static void an_undo_goes_to_the_point_that_was_named(void **state) {
    (void)state;
    Party party = nine_at(PACED, "vote");
    char id[32];
    copy_rewind(id, party.host, "Day 1 · Exile vote");
    party_all_pick(&party, "vote", 5, NO_SEAT);
    party_reach(&party, "hunter");
    assert_ok(phone_act(party.host, "{'do':'rewind','id':'%s'}", id));
    assert_true(is_at(&party, "vote"));
    assert_true(phone_number(party.screen, "game.seats.4.alive"));
    assert_int_equal(times_said(party.screen, "before the night"), 1);
    assert_int_equal(times_said(party.screen, "time to vote"), 2);
    assert_int_equal(phone_act(party.host, "{'do':'rewind','id':'%s'}", id), 409);

    copy_rewind(id, party.host, "Day 1 · Exile vote");
    party_all_pick(&party, "vote", 8, NO_SEAT);
    party_reach(&party, "pack");
    party_reach(&party, "vote");
    assert_int_equal(phone_act(party.host, "{'do':'rewind','id':'%s'}", id), 409);
    assert_non_null(strstr(party.venue->reply.text.data, "play has gone on"));
    venue_close(party.venue);
}

static void a_pause_in_the_deal_stays_in_the_deal(void **state) {
    (void)state;
    Party party = party_of_nine(PACED);
    assert_ok(phone_act(party.host, "{'do':'start'}"));
    assert_ok(phone_act(party.host, "{'do':'pause'}"));
    for (int seat = 1; seat <= party.size; seat++) {
        assert_ok(phone_act(party.seat[seat], "{'do':'ready'}"));
    }
    assert_string_equal(phone_text(party.screen, "room.phase"), "deal");
    venue_close(party.venue);
}

static void cards_follow_the_rules_of_the_room(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    assert_true(phone_shows(party.screen, "setup.roles.werewolf.ability", "explode"));
    assert_ok(phone_act(party.host, "{'do':'setup','rules':{'explode':'off'}}"));
    assert_false(phone_shows(party.screen, "setup.roles.werewolf.ability", "explode"));
    party_start(&party);
    assert_string_equal(phone_text(party.host, "game.card.ability"),
                        phone_text(party.screen, "setup.roles.werewolf.ability"));
    venue_close(party.venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_witch_answers_once_and_others_answer_nothing),
        cmocka_unit_test(a_bot_that_says_nothing_is_said_to_pass),
        cmocka_unit_test(the_pack_sees_each_pick_as_it_stands),
        cmocka_unit_test(every_dead_person_is_waited_for_to_shoot),
        cmocka_unit_test(a_result_has_its_moment_before_night_falls),
        cmocka_unit_test(a_stalled_call_is_repeated_without_a_seat),
        cmocka_unit_test(the_table_waits_for_a_voice_but_not_for_ever),
        cmocka_unit_test(an_undo_goes_to_the_point_that_was_named),
        cmocka_unit_test(a_pause_in_the_deal_stays_in_the_deal),
        cmocka_unit_test(cards_follow_the_rules_of_the_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
