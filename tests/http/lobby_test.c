// Rooms between games: joining, seats, the plan, the host.
#include "http/party.h"

#include "bots/bot.h"
#include "system/clock.h"

#include <string.h>

static void expect_message(const Venue *venue, const char *part) {
    const char *message = json_string_value(json_at(venue->reply.json, "message"));
    if (!message || !strstr(message, part)) {
        fail_msg("no \"%s\" in %s", part, venue->reply.text.data);
    }
}

static void a_new_stream_has_every_section(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    assert_true(phone_number(ann, "you.host"));
    assert_string_equal(phone_text(ann, "room.phase"), "lobby");
    assert_string_equal(phone_text(ann, "setup.board"), "std9");
    assert_string_equal(phone_text(ann, "setup.bot"), BOT_USUAL);
    assert_true(json_is_null(json_at(ann->state, "game")));
    assert_true(json_is_null(json_at(ann->state, "decision")));
    assert_true(json_is_null(json_at(ann->state, "clock")));
    assert_true(json_is_array(json_at(ann->state, "notices")));
    char link[64];
    snprintf(link, sizeof link, "http://table.test/?room=%s", ann->room);
    assert_string_equal(phone_text(ann, "links.0"), link);
    assert_ok(venue_get(venue, "/api/rooms/%s/qr.svg", ann->room));
    assert_int_equal(venue_get(venue, "/api/rooms/%s/qr.svg?link=9", ann->room), 404);
    venue_close(venue);
}

static void each_phone_has_its_own_language(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    Phone *ming = phone_join(ann, "小明");
    ming->lang = "zh";
    phone_connect(ming);
    assert_int_equal(phone_act(ming, "{'do':'start'}"), 403);
    expect_message(venue, "房主");
    assert_ok(phone_act(ann, "{'do':'host','member':2}"));
    assert_string_equal(phone_text(ann, "notices.0.text"), "小明 is now the host.");
    assert_string_equal(phone_text(ming, "notices.0.text"), "小明现在是房主。");
    assert_false(phone_shows(ann, "you.can", "start"));
    assert_true(phone_shows(ming, "you.can", "start"));
    venue_close(venue);
}

static void people_sit_where_they_like(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    Phone *bo = phone_join(ann, "");
    assert_ok(phone_act(ann, "{'do':'sit','seat':9}"));
    assert_int_equal(phone_act(bo, "{'do':'sit','seat':2}"), 409);
    assert_int_equal(phone_act(bo, "{'do':'sit','seat':9,'name':'Bo'}"), 409);
    assert_string_equal(phone_text(bo, "you.name"), "");
    assert_int_equal(phone_act(bo, "{'do':'sit','seat':10,'name':'Bo'}"), 400);
    assert_int_equal(phone_act(ann, "{'do':'start'}"), 409);
    expect_message(venue, "Seat 1 is empty");

    assert_ok(phone_act(ann, "{'do':'bots','on':true}"));
    assert_ok(phone_act(bo, "{'do':'sit','seat':2,'name':'Bo'}"));
    assert_false(phone_number(ann, "room.seats.1.bot"));
    assert_ok(phone_act(ann, "{'do':'swap','seat':2,'other':3,'member':2,'bot':false}"));
    assert_int_equal(phone_number(bo, "you.seat"), 3);
    assert_true(phone_number(ann, "room.seats.1.bot"));

    assert_ok(phone_act(ann, "{'do':'setup','board':'mini4'}"));
    assert_int_equal(phone_number(ann, "you.seat"), 4);
    assert_false(phone_number(ann, "room.seats.3.bot"));
    assert_ok(phone_act(ann, "{'do':'start'}"));
    assert_int_equal(phone_act(bo, "{'do':'sit','seat':2}"), 409);
    venue_close(venue);
}

static void the_host_builds_a_deck_and_sets_the_pace(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    assert_ok(phone_act(ann, "{'do':'setup','board':'std12','clocks':{'choice':7}}"));
    assert_int_equal(phone_number(ann, "setup.clocks.speech"), 120);
    assert_ok(phone_act(ann, "{'do':'setup','deck':{'werewolf':2,'guard':1,'villager':3},"
                             "'rules':{'guard_self':'off'},'strict':true,'bot':'random'}"));
    for (int restarts = 0; restarts < 2; restarts++) {
        assert_string_equal(phone_text(ann, "setup.board"), "");
        assert_int_equal(phone_number(ann, "setup.players"), 6);
        assert_string_equal(phone_text(ann, "setup.rules.guard_self"), "off");
        assert_null(json_at(ann->state, "setup.rules.witch_self_save"));
        assert_int_equal(phone_number(ann, "setup.clocks.speech"), 60);
        assert_int_equal(phone_number(ann, "setup.clocks.choice"), 7);
        assert_true(phone_number(ann, "setup.strict"));
        assert_string_equal(phone_text(ann, "setup.bot"), "random");
        venue_restart(venue);
        assert_ok(phone_connect(ann));
    }
    assert_ok(phone_act(ann, "{'do':'setup','pace':'quick'}"));
    assert_true(phone_number(ann, "setup.free_discussion"));
    venue_close(venue);
}

static void a_bad_plan_is_refused_whole_with_its_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"'board':'gaurd12'", "guard12"},
        {"'board':'std12','deck':{'seeer':1}", "seer"},
        {"'board':'std12','deck':{'seer':-1}", "seer"},
        {"'deck':{'werewolf':4,'seer':1,'villager':3},'rules':{'win_rule':'parity'}", "wol"},
        {"'deck':{'werewolf':255,'villager':255}", "24"},
        {"'board':'std12','rules':{'tie':'coin'}", "tie"},
        {"'board':'std12','clocks':{'speech':3601}", "3600"},
        {"'board':'std12','clocks':{'nap':1}", "speech"},
        {"'board':'std12','strict':1", "strict"},
        {"'board':'std12','bot':'exec:sh'", "random"},
        {"'deck':[]", "deck"},
    };
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        assert_in_range(phone_act(ann, "{'do':'setup',%s}", CASES[i][0]), 400, 409);
        expect_message(venue, CASES[i][1]);
        assert_ok(phone_connect(ann));
        assert_string_equal(phone_text(ann, "setup.board"), "std9");
    }
    venue_close(venue);
}

static void the_estimate_follows_the_deck(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    assert_ok(phone_act(ann, "{'do':'setup','board':'demo4'}"));
    for (int tries = 0; !phone_number(ann, "setup.estimate.expert.games"); tries++) {
        assert_true(tries < 3000);
        clock_sleep_ms(20);
        venue_wait(venue, 250);
    }
    assert_true(phone_number(ann, "setup.estimate.games") > 0);
    assert_true(json_real_value(json_at(ann->state, "setup.estimate.wolves")) > 0);
    assert_true(phone_shows(ann, "setup.estimate.text", "MaKTO"));
    assert_ok(phone_act(ann, "{'do':'setup','board':'big18'}"));
    assert_true(json_is_null(json_at(ann->state, "setup.estimate")));
    venue_close(venue);
}

static void a_rejoin_code_works_once_and_revokes_the_old_token(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *old = phone_create(venue, "Ann");
    assert_int_equal(phone_try_join(old, "{'rejoin':'AAAAAAAA'}", NULL), 403);
    char body[64];
    snprintf(body, sizeof body, "{'rejoin':'%.4s-%s'}", old->rejoin, old->rejoin + 4);
    Phone *fresh = NULL;
    assert_ok(phone_try_join(old, body, &fresh));
    assert_true(phone_number(fresh, "you.host"));
    assert_true(phone_shows(fresh, "notices", "another phone or browser"));
    assert_int_equal(old->stream_status, -1);
    assert_int_equal(phone_connect(old), 401);
    assert_int_equal(phone_try_join(old, body, NULL), 403);
    venue_close(venue);
}

static void a_room_is_never_left_without_a_host(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    Phone *ann = phone_create(venue, "Ann");
    Phone *bo = phone_join(ann, "Bo");
    Phone *cy = phone_join(ann, "Cy");
    assert_ok(phone_act(cy, "{'do':'sit','seat':1}"));
    assert_ok(phone_act(ann, "{'do':'leave'}"));
    assert_true(phone_number(cy, "you.host"));

    venue_wait(venue, 180000);
    assert_int_equal(phone_act(bo, "{'do':'take_host'}"), 409);
    phone_disconnect(cy);
    assert_false(phone_number(bo, "room.members.1.connected"));
    venue_wait(venue, 110000);
    assert_false(phone_shows(bo, "you.can", "take_host"));
    venue_wait(venue, 12000);
    assert_true(phone_shows(bo, "you.can", "take_host"));
    assert_ok(phone_act(bo, "{'do':'take_host'}"));
    assert_ok(phone_act(bo, "{'do':'remove','member':3}"));
    assert_int_equal(phone_connect(cy), 401);
    venue_close(venue);
}

static void the_catalogue_words_everything(void **state) {
    (void)state;
    Venue *venue = venue_open((ServerOptions){0});
    assert_ok(venue_get(venue, "/api/catalog?lang=zh"));
    const json_t *catalog = venue->reply.json;
    assert_int_equal(json_array_size(json_at(catalog, "roles")), ROLE_COUNT - 1);
    assert_int_equal(json_array_size(json_at(catalog, "rules")), HOUSE_RULE_COUNT);
    const char *const worded[][2] = {{"roles", "name"}, {"roles", "ability"}, {"roles", "tip"},
                                     {"roles", "goal"}, {"boards", "title"},  {"rules", "name"},
                                     {"paces", "name"}, {"clocks", "name"},   {"bots", "name"}};
    for (size_t i = 0; i < sizeof worded / sizeof worded[0]; i++) {
        const json_t *list = json_at(catalog, worded[i][0]);
        assert_true(json_array_size(list) > 0);
        for (size_t row = 0; row < json_array_size(list); row++) {
            const json_t *words = json_at(json_array_get(list, row), worded[i][1]);
            assert_true(json_string_length(words) > 0);
            assert_true(json_string_value(words)[json_string_length(words) - 1] & 0x80);
        }
    }
    venue_close(venue);
}

static void only_a_stream_that_asks_is_sent_patches(void **state) {
    (void)state;
    Party party = party_of_nine(NO_WAITS);
    party_start(&party);
    Phone *patched = phone_copy(party.screen);
    snprintf(patched->query, sizeof patched->query, "&patch=1");
    assert_ok(phone_connect(patched));
    assert_true(json_equal(json_at(patched->state, "game"), json_at(party.screen->state, "game")));

    assert_ok(phone_act(party.host, "{'do':'pause'}"));
    assert_true(phone_number(patched, "game.paused") && phone_number(party.screen, "game.paused"));
    assert_null(json_at(patched->state, "game.seats"));
    assert_non_null(json_at(party.screen->state, "game.seats"));
    venue_close(party.venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_stream_has_every_section),
        cmocka_unit_test(only_a_stream_that_asks_is_sent_patches),
        cmocka_unit_test(each_phone_has_its_own_language),
        cmocka_unit_test(people_sit_where_they_like),
        cmocka_unit_test(the_host_builds_a_deck_and_sets_the_pace),
        cmocka_unit_test(a_bad_plan_is_refused_whole_with_its_cause),
        cmocka_unit_test(the_estimate_follows_the_deck),
        cmocka_unit_test(a_rejoin_code_works_once_and_revokes_the_old_token),
        cmocka_unit_test(a_room_is_never_left_without_a_host),
        cmocka_unit_test(the_catalogue_words_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
