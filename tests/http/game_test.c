// Games over HTTP: playing, talking, the host's powers and the end.
#include "base/memory.h"
#include "http/party.h"

#include "record/board.h"

#include <string.h>

static void win_for_the_village(Party *party) {
    party_exile(party, 1);
    party_reach(party, "pack");
    party_exile(party, 2);
    party_reach(party, "pack");
    party_exile(party, 4);
    party_reach(party, "over");
}

static void a_finished_game_is_played_on_in_a_room_of_its_own(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    Venue *venue = party.venue;
    char path[64];
    snprintf(path, sizeof path, "/api/rooms/%s/play_on", party.host->room);
    party_start(&party);
    const char *body = "{'game':1,'after':0,'seat':5,'once':'0123456789012345678901'}";
    assert_int_equal(phone_post(venue, path, "", body), 404);
    win_for_the_village(&party);
    assert_int_equal(phone_post(venue, path, "", "{'game':1,'after':9999,'seat':5}"), 409);
    assert_int_equal(phone_post(venue, path, "", "{'game':1,'after':0,'seat':10}"), 400);
    assert_ok(phone_post(venue, path, "", body));
    assert_ok(phone_post(venue, path, "", body));
    Phone *phone = phone_with_token(venue, json_string_value(json_at(venue->reply.json, "room")),
                                    json_string_value(json_at(venue->reply.json, "token")));
    assert_string_not_equal(phone->room, party.host->room);
    venue_restart(venue);
    assert_ok(phone_connect(phone));
    assert_int_equal(phone_number(phone, "game.number"), 1);
    assert_int_equal(phone_number(phone, "you.seat"), 5);
    assert_true(phone_shows(phone, "game.card", "seer"));
    assert_true(phone_shows(phone, "log", "does not count"));
    venue_close(venue);
}

static void the_end_shows_all_and_keeps_the_score(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    Venue *venue = party.venue;
    party_start(&party);
    assert_int_equal(venue_get(venue, "/api/rooms/%s/games/1/record", party.host->room), 404);
    assert_int_equal(venue_get(venue, "/api/rooms/%s/games/1/review", party.host->room), 404);
    party_reach(&party, "seer");
    assert_ok(phone_pick(party.seat[5], "check", 2));
    assert_string_equal(phone_text(party.seat[5], "game.seats.1.secret_tags.0"), "Wolf");
    win_for_the_village(&party);

    Phone *screen = party.screen;
    assert_string_equal(phone_text(screen, "game.end.result"), "village");
    assert_string_equal(phone_text(screen, "game.seats.5.role"), "witch");
    assert_int_equal(json_array_size(json_at(screen->state, "game.end.story")), 3);
    assert_true(phone_shows(screen, "game.end.story.0.lines", "P5 (5, seer)"));
    assert_true(phone_shows(screen, "speak", "The village wins"));
    assert_ok(venue_get(venue, "%s", phone_text(screen, "game.end.record")));
    assert_non_null(strstr(venue->reply.text.data, "5 check 2"));
    assert_ok(venue_get(venue, "%s&seat=5", phone_text(screen, "game.end.review")));
    assert_non_null(strstr(venue->reply.text.data, "<svg"));

    assert_ok(phone_act(party.seat[3], "{'do':'leave'}"));
    venue_restart(venue);
    party.seat[3] = phone_join(party.host, "p3");
    assert_ok(phone_act(party.seat[3], "{'do':'sit','seat':3}"));
    party_reconnect(&party);
    party_start(&party);
    win_for_the_village(&party);
    assert_true(phone_shows(screen, "room.scores.0", "\"P3\",\"games\":2,\"wins\":2"));
    assert_true(phone_shows(screen, "room.scores.8", "\"games\":2,\"wins\":0"));
    assert_ok(venue_get(venue, "/api/rooms/%s/games/1/record", screen->room));
    venue_close(venue);
}

static void a_lone_person_plays_every_board(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    assert_ok(phone_act(ann, "{'do':'sit','seat':2}"));
    Board board;
    for (size_t i = 0; board_built_in(i, &board); i++) {
        Role rarest = ROLE_COUNT - 1;
        while (!board.setup.deck[rarest]) {
            rarest--;
        }
        venue_wait(venue, 1000);
        assert_ok(phone_act(ann, "{'do':'setup','board':'%s'," NO_WAITS "}", board.id));
        assert_ok(phone_act(ann, "{'do':'bots','on':true}"));
        assert_ok(phone_act(ann, "{'do':'start','role':'%s'}", ROLES[rarest].key));
        assert_true(phone_shows(ann, "log.0", catalog_text(LANG_EN, "role.seer")) ==
                    (role_card(rarest) == ROLE_SEER));
        while (phone_asked(ann)[0]) {
            assert_ok(phone_pass(ann));
            venue_wait(venue, 100);
        }
        assert_string_equal(phone_text(ann, "room.phase"), "over");
    }
    venue_close(venue);
}

static void the_dead_may_skip_the_bots_game(void **state) {
    (void)state;
    Party party = party_of_nine("'pace':'standard'");
    for (int seat = 2; seat <= 9; seat++) {
        assert_ok(phone_act(party.seat[seat], "{'do':'sit','seat':0}"));
    }
    party.size = 1;
    assert_ok(phone_act(party.host, "{'do':'bots','on':true}"));
    assert_ok(phone_act(party.host, "{'do':'start'}"));
    assert_int_equal(phone_act(party.host, "{'do':'skip'}"), 409);
    party_reach(&party, "discussion");
    assert_ok(phone_move(party.host, "explode", "true"));
    party_reach(&party, "last_words");
    assert_ok(phone_pass(party.host));
    venue_wait(party.venue, 25000);
    assert_true(phone_shows(party.screen, "speak", "I ")); // the bots' speeches are read aloud
    assert_ok(phone_act(party.host, "{'do':'skip'}"));
    assert_string_equal(phone_text(party.host, "room.phase"), "over");
    venue_close(party.venue);
}

static void the_night_is_called_aloud_and_its_clock_only_reminds(void **state) {
    (void)state;
    Party party = party_of_nine("'pace':'standard'");
    party_start(&party);
    party_reach(&party, "witch");
    assert_true(phone_shows(party.screen, "speak", "\"Wolves, close your eyes.\",\"Witch, open"));
    assert_true(phone_shows(party.screen, "speak", "Night falls"));
    assert_true(phone_shows(party.seat[6], "decision.hints", "no target"));
    assert_int_equal(phone_number(party.screen, "clock.total_ms"), 30000);
    venue_wait(party.venue, 45000);
    assert_ok(phone_connect(party.screen));
    assert_string_equal(phone_text(party.screen, "game.step"), "witch");
    assert_int_equal(phone_number(party.screen, "clock.left_ms"), 0);
    assert_int_equal(json_array_size(json_at(party.screen->state, "speak")), 1);
    assert_ok(phone_at_turn(party.host, "advance"));
    assert_string_equal(phone_text(party.screen, "game.step"), "seer");
    venue_close(party.venue);
}

static Party discussion_beside_a_bot(void) {
    Party party = party_of_nine(NO_WAITS);
    assert_ok(phone_act(party.seat[9], "{'do':'sit','seat':0}"));
    assert_ok(phone_act(party.host, "{'do':'bots','on':true}"));
    party.size = 8;
    party_start(&party);
    party_reach(&party, "discussion");
    return party;
}

static void a_speaker_previews_and_corrects_what_is_understood(void **state) {
    (void)state;
    Party party = discussion_beside_a_bot();
    Phone *phone = party.seat[phone_number(party.screen, "game.speaker")];
    assert_ok(phone_act(phone, "{'do':'hear','text':'9 is a wolf'}"));
    json_t *reply = party.venue->reply.json;
    assert_string_equal(json_string_value(json_at(reply, "meanings.0.kind")), "suspect");
    assert_int_equal(json_integer_value(json_at(reply, "meanings.0.target")), 9);
    assert_false(phone_shows(party.screen, "log", "9 is a wolf"));

    const char *const talk =
        "{'do':'talk','id':'%s','kind':'say','text':'9 is a wolf','meanings':%s}";
    const char *const faulty[] = {"7", "[7]", "[{'kind':'trust','target':30}]"};
    for (size_t i = 0; i < COUNT_OF(faulty); i++) {
        assert_int_equal(phone_act(phone, talk, phone_text(phone, "decision.id"), faulty[i]), 400);
    }
    assert_false(phone_shows(party.screen, "log", "9 is a wolf"));
    assert_ok(
        phone_act(phone, talk, phone_text(phone, "decision.id"), "[{'kind':'urge','target':9}]"));
    assert_true(phone_shows(party.screen, "log", "9 is a wolf"));
    assert_true(phone_shows(party.screen, "log", "Vote for seat 9."));
    assert_false(phone_shows(party.screen, "log", "I suspect seat 9."));
    venue_close(party.venue);
}

static void typed_talk_is_understood_for_bots(void **state) {
    (void)state;
    Party party = discussion_beside_a_bot();
    int floor = phone_number(party.screen, "game.speaker");
    assert_int_equal(phone_say(party.seat[floor % 8 + 1], "me first"), 409);
    assert_ok(phone_say(party.seat[floor], "我是预言家，9号查杀"));
    assert_string_equal(json_string_value(json_at(party.venue->reply.json, "understood.0")),
                        "I am the seer.");
    assert_true(phone_shows(party.screen, "log", "I checked seat 9: a wolf."));
    assert_ok(phone_act(party.seat[floor], "{'do':'talk','id':'%s','kind':'urge','target':9}",
                        phone_text(party.seat[floor], "decision.id")));
    assert_true(phone_shows(party.screen, "log", "Vote for seat 9."));
    venue_close(party.venue);
}

static void a_move_may_overtake_news_of_its_own_talk(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    char id[32];
    snprintf(id, sizeof id, "%s", phone_text(party.host, "decision.id"));
    assert_true(phone_shows(party.host, "decision.hints", "[\"The pack tonight: 1, 2 and 4.\"]"));
    for (int tap = 0; tap < 2; tap++) {
        assert_int_equal(
            phone_act(party.host, "{'do':'talk','id':'%s','kind':'point','target':3}", id),
            tap == 0 ? 200 : 409);
    }
    assert_ok(phone_say(party.host, "or the seer"));
    for (int tap = 0; tap < 2; tap++) {
        assert_int_equal(
            phone_act(party.host, "{'do':'move','id':'%s','verb':'kill','choice':3}", id),
            tap == 0 ? 200 : 409);
    }
    assert_non_null(strstr(party.venue->reply.text.data, "stale"));
    venue_close(party.venue);
}

static void pausing_and_undoing_are_announced(void **state) {
    (void)state;
    Party party = party_of_nine("'pace':'standard'");
    party_start(&party);
    party_reach(&party, "vote");
    assert_int_equal(phone_act(party.seat[2], "{'do':'pause'}"), 403);
    assert_ok(phone_act(party.host, "{'do':'pause'}"));
    assert_false(phone_number(party.screen, "clock.running"));
    venue_wait(party.venue, 100000);
    assert_int_equal(phone_pick(party.seat[3], "vote", 1), 409);
    assert_ok(phone_act(party.host, "{'do':'resume'}"));

    char old_id[32];
    snprintf(old_id, sizeof old_id, "%s", phone_text(party.seat[5], "decision.id"));
    party_all_pick(&party, "vote", 3, NO_SEAT);
    assert_false(phone_number(party.screen, "game.seats.2.alive"));
    assert_ok(phone_at_turn(party.host, "undo"));
    assert_true(phone_number(party.screen, "game.seats.2.alive"));
    assert_false(phone_shows(party.screen, "log", "exiled"));
    assert_true(phone_shows(party.seat[3], "notices", "taken back"));
    assert_int_equal(
        phone_act(party.seat[5], "{'do':'move','id':'%s','verb':'vote','choice':3}", old_id), 409);
    assert_ok(phone_pick(party.seat[5], "vote", 1));
    venue_close(party.venue);
}

static void a_handover_can_be_vetoed_and_revokes_the_old_token(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    Phone *old = party.seat[5];
    Phone *spare = phone_join(old, "");
    int id = phone_number(spare, "you.id");
    assert_ok(phone_act(party.host, "{'do':'handover','seat':5,'member':%d}", id));
    assert_int_equal(phone_number(party.screen, "room.handover.seat"), 5);
    assert_int_equal(phone_act(party.seat[6], "{'do':'veto'}"), 409);
    venue_wait(party.venue, 9000);
    assert_ok(phone_act(old, "{'do':'veto'}"));
    venue_wait(party.venue, 5000);
    assert_null(strstr(spare->transcript.data, "\"role\":\"seer\""));

    assert_ok(phone_act(party.host, "{'do':'handover','seat':5,'member':%d}", id));
    venue_wait(party.venue, 10000);
    assert_string_equal(phone_text(spare, "game.card.role"), "seer");
    assert_string_equal(phone_text(spare, "you.name"), "P5");
    assert_true(phone_shows(party.seat[3], "notices", "Seat 5 has been handed"));
    assert_int_equal(old->stream_status, -1);
    assert_int_equal(phone_act(old, "{'do':'veto'}"), 401);
    venue_close(party.venue);
}

static void nobody_is_handed_a_second_seat(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    assert_int_equal(phone_act(party.host, "{'do':'handover','seat':5,'member':1}"), 409);
    assert_ok(phone_act(party.host, "{'do':'handover','seat':1,'member':0}"));
    assert_true(json_is_null(json_at(party.host->state, "game.card")));
    assert_int_equal(phone_act(party.host, "{'do':'handover','seat':5,'member':1}"), 409);
    assert_ok(phone_act(party.host, "{'do':'handover','seat':1,'member':1}"));
    assert_string_equal(phone_text(party.host, "game.card.role"), "werewolf");
    venue_close(party.venue);
}

static void a_judge_sees_all_and_everyone_is_told(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    Phone *judge = phone_join(party.host, "Jo");
    int id = phone_number(judge, "you.id");
    assert_int_equal(phone_act(party.host, "{'do':'judge','member':1}"), 409);
    assert_ok(phone_act(party.host, "{'do':'judge','member':%d}", id));
    assert_string_equal(phone_text(judge, "game.seats.4.role"), "seer");
    assert_true(phone_shows(judge, "game.waiting", "[1,2,4]"));
    assert_true(phone_shows(party.seat[3], "notices", "Jo is the judge"));
    assert_string_equal(phone_text(party.screen, "game.seats.4.role"), "");

    assert_ok(phone_act(party.host, "{'do':'judge','member':0}"));
    assert_string_equal(phone_text(judge, "game.seats.4.role"), "");
    assert_int_equal(phone_act(party.host, "{'do':'handover','seat':3,'member':%d}", id), 409);
    venue_close(party.venue);
}

static void an_abandoned_game_stays_secret(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    assert_ok(phone_act(party.host, "{'do':'lobby','game':1}"));
    assert_true(json_is_null(json_at(party.seat[2]->state, "game")));
    assert_int_equal(json_array_size(json_at(party.seat[2]->state, "log")), 0);
    assert_int_equal(venue_get(party.venue, "/api/rooms/%s/games/1/record", party.host->room), 404);
    party_start(&party);
    assert_int_equal(phone_number(party.screen, "game.number"), 2);
    venue_close(party.venue);
}

static void a_malformed_move_is_named_and_costs_nothing(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"kill", "'3'", "choice"}, {"kill", "3.0", "choice"},  {"kill", "259", "choice"},
        {"kill", "[3]", "choice"}, {"gnaw", "3", "verb"},      {"link", "[3,259]", "2 seats"},
        {"order", "'left'", "up"}, {"take", "'sere'", "seer"},
    };
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    party_reach(&party, "pack");
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        assert_int_equal(phone_move(party.host, CASES[i][0], CASES[i][1]), 400);
        assert_non_null(strstr(party.venue->reply.text.data, CASES[i][2]));
    }
    assert_int_equal(phone_move(party.screen, "kill", "3"), 403);
    assert_ok(phone_pick(party.host, "kill", 3));
    venue_close(party.venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_game_is_played_on_in_a_room_of_its_own),
        cmocka_unit_test(the_end_shows_all_and_keeps_the_score),
        cmocka_unit_test(a_lone_person_plays_every_board),
        cmocka_unit_test(the_dead_may_skip_the_bots_game),
        cmocka_unit_test(the_night_is_called_aloud_and_its_clock_only_reminds),
        cmocka_unit_test(a_speaker_previews_and_corrects_what_is_understood),
        cmocka_unit_test(typed_talk_is_understood_for_bots),
        cmocka_unit_test(a_move_may_overtake_news_of_its_own_talk),
        cmocka_unit_test(pausing_and_undoing_are_announced),
        cmocka_unit_test(a_handover_can_be_vetoed_and_revokes_the_old_token),
        cmocka_unit_test(nobody_is_handed_a_second_seat),
        cmocka_unit_test(a_judge_sees_all_and_everyone_is_told),
        cmocka_unit_test(an_abandoned_game_stays_secret),
        cmocka_unit_test(a_malformed_move_is_named_and_costs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
