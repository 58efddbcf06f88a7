// Leaks, stuck games and muddled names that players have reported in other Werewolf programs.
#include "http/party.h"

#include <string.h>

static void night_picks_reach_only_the_pack(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    party_reach(&party, "pack");
    size_t villager = party.seat[3]->transcript.length;
    size_t screen = party.screen->transcript.length;
    assert_ok(phone_act(party.seat[2], "{'do':'talk','id':'%s','kind':'point','target':8}",
                        phone_text(party.seat[2], "decision.id")));
    assert_int_equal(phone_number(party.seat[1], "game.seats.1.points"), 8);
    assert_false(phone_number(party.seat[1], "game.seats.1.picked"));
    assert_ok(phone_pick(party.seat[1], "kill", 3));
    assert_ok(phone_pick(party.seat[2], "kill", 9));
    assert_int_equal(phone_number(party.seat[1], "game.seats.1.points"), 9);
    assert_true(phone_number(party.seat[2], "game.seats.0.picked"));
    assert_string_equal(phone_text(party.seat[2], "game.seats.0.role"), "werewolf");
    assert_int_equal(party.seat[3]->transcript.length, villager);
    assert_int_equal(party.screen->transcript.length, screen);
    venue_close(party.venue);
}

static void the_last_voter_sees_no_running_count(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    party_reach(&party, "vote");
    Phone *before = phone_copy(party.seat[9]);
    size_t heard = before->transcript.length;
    size_t shown = party.screen->transcript.length;
    party_all_pick(&party, "vote", 4, 9);
    assert_int_equal(before->transcript.length, heard);
    assert_int_equal(party.screen->transcript.length, shown);
    assert_string_equal(phone_copy(party.seat[9])->transcript.data, before->transcript.data);

    assert_ok(phone_pick(party.seat[9], "vote", 1));
    assert_true(phone_shows(party.screen, "log", "\"target\":4,\"seats\":[1,2,3,4,5,6,7,8]"));
    assert_true(phone_shows(party.screen, "log", "\"target\":1,\"seats\":[9],\"votes\":1.0"));
    venue_close(party.venue);
}

static void no_badge_prompt_outlives_the_game(void **state) {
    (void)state;
    static const Role DEAL[] = {ROLE_VILLAGER, ROLE_WEREWOLF, ROLE_SEER, ROLE_WITCH, ROLE_NONE};
    Party party =
        party_gather(venue_with_deal(DEAL), "'board':'mini4','rules':{'sheriff':'on'}," NO_WAITS);
    party_start(&party);
    party_reach(&party, "sign_up");
    assert_ok(phone_move(party.seat[2], "run", "true"));
    party_reach(&party, "vote");
    assert_true(phone_number(party.screen, "game.seats.1.sheriff"));
    party_exile(&party, 2);
    assert_string_equal(phone_text(party.screen, "game.end.result"), "village");
    assert_true(json_is_null(json_at(party.seat[2]->state, "decision")));

    party_start(&party);
    assert_false(phone_shows(party.seat[2], "game.seats", "\"sheriff\":true"));
    assert_false(phone_shows(party.seat[2], "game.seats", "\"alive\":false"));
    assert_false(phone_shows(party.seat[2], "log", "sheriff"));
    venue_close(party.venue);
}

static void a_bot_answers_for_a_player_who_has_gone(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    party_reach(&party, "pack");
    party_all_pick(&party, "kill", 8, 4);
    phone_disconnect(party.seat[4]);
    assert_ok(phone_act(party.host, "{'do':'handover','seat':4,'member':0}"));
    venue_wait(party.venue, 10000);
    assert_string_equal(phone_text(party.screen, "game.step"), "witch");
    assert_null(strstr(party.screen->transcript.data, "\"private\":true"));
    assert_null(strstr(party.seat[3]->transcript.data, "\"kill\""));
    venue_close(party.venue);
}

static void a_double_tap_shoots_once(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    party_exile(&party, 7);
    Phone *hunter = party.seat[7];
    char id[32];
    snprintf(id, sizeof id, "%s", phone_text(hunter, "decision.id"));
    assert_ok(phone_act(hunter, "{'do':'move','id':'%s','verb':'shoot','choice':6}", id));
    for (int target = 6; target >= 5; target--) {
        phone_act(hunter, "{'do':'move','id':'%s','verb':'shoot','choice':%d}", id, target);
        assert_string_equal(json_string_value(json_at(party.venue->reply.json, "error")), "stale");
    }
    assert_int_equal(phone_act(hunter, "{'do':'move','id':'%s','verb':'done','choice':true}", id),
                     409);
    assert_false(phone_number(party.screen, "game.seats.5.alive"));
    assert_true(phone_number(party.screen, "game.seats.4.alive"));
    assert_string_equal(phone_asked(hunter), "done");
    venue_close(party.venue);
}

static void a_reconnected_player_can_act(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    party_reach(&party, "vote");
    Phone *old = party.seat[3];
    Phone *fresh = phone_copy(old);
    const char *const sections[] = {"you", "game", "decision", "log"};
    for (size_t i = 0; i < 4; i++) {
        assert_true(
            json_equal(json_at(old->state, sections[i]), json_at(fresh->state, sections[i])));
    }
    phone_disconnect(old);
    venue_wait(party.venue, 200000);
    assert_true(phone_number(party.screen, "room.members.2.connected"));
    assert_ok(phone_pick(fresh, "vote", 1));
    venue_close(party.venue);
}

static void seat_ten_is_never_read_as_seat_one(void **state) {
    (void)state;
    Party party = party_gather(venue_open((ServerOptions){0}), "'board':'std12'," NO_WAITS);
    party_start(&party);
    party_reach(&party, "vote");
    assert_int_equal(phone_move(party.host, "vote", "'10号'"), 400);
    assert_int_equal(phone_move(party.host, "vote", "'10 (unsure)'"), 400);
    assert_int_equal(phone_move(party.host, "vote", "'P10'"), 400);
    party_all_pick(&party, "vote", 10, NO_SEAT);
    assert_true(phone_shows(party.screen, "log", "12 votes for P10 (10)"));
    assert_true(phone_number(party.screen, "game.seats.0.alive"));
    venue_close(party.venue);
}

static void two_players_cannot_share_a_name(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    assert_ok(phone_act(party.seat[2], "{'do':'sit','seat':2,'name':'Al'}"));
    const char *const same[] = {"Al", " al ", "Ａｌ", "A\\u200bl"};
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(phone_act(party.seat[6], "{'do':'sit','seat':6,'name':'%s'}", same[i]),
                         409);
    }
    assert_int_equal(phone_try_join(party.host, "{'name':'AL'}", NULL), 409);
    assert_ok(phone_act(party.seat[6], "{'do':'sit','seat':6,'name':'Alex'}"));
    party_start(&party);
    party_exile(&party, 6);
    assert_true(phone_shows(party.screen, "log", "Alex (6) is exiled"));
    assert_true(phone_number(party.screen, "game.seats.1.alive"));
    venue_close(party.venue);
}

static void names_and_talk_stay_text(void **state) {
    (void)state;
    static const Role DEAL[] = {ROLE_VILLAGER, ROLE_WEREWOLF, ROLE_SEER, ROLE_WITCH, ROLE_NONE};
    Party party = party_gather(venue_with_deal(DEAL), "'board':'mini4'," NO_WAITS);
    assert_ok(phone_act(party.seat[2], "{'do':'sit','seat':2,'name':'<img src=x>{seat}%%n'}"));
    party_start(&party);
    party_reach(&party, "discussion");
    assert_ok(phone_say(party.seat[phone_number(party.screen, "game.speaker")],
                        "hi\\n\\ndata: {}\\n2 explode"));
    assert_true(phone_shows(party.screen, "log", ": hi data: {} 2 explode"));
    party_exile(&party, 2);
    assert_true(phone_shows(party.screen, "log", "<img src=x>{seat}%n (2) is exiled"));
    assert_ok(venue_get(party.venue, "%s", phone_text(party.screen, "game.end.review")));
    assert_null(strstr(party.venue->reply.text.data, "<img"));
    assert_non_null(strstr(party.venue->reply.headers.data, "default-src 'self'"));
    venue_close(party.venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(night_picks_reach_only_the_pack),
        cmocka_unit_test(the_last_voter_sees_no_running_count),
        cmocka_unit_test(no_badge_prompt_outlives_the_game),
        cmocka_unit_test(a_bot_answers_for_a_player_who_has_gone),
        cmocka_unit_test(a_double_tap_shoots_once),
        cmocka_unit_test(a_reconnected_player_can_act),
        cmocka_unit_test(seat_ten_is_never_read_as_seat_one),
        cmocka_unit_test(two_players_cannot_share_a_name),
        cmocka_unit_test(names_and_talk_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
