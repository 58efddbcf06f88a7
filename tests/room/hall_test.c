// Rooms with no socket, thread, file or real clock: all that they have is what this file hands
// them.
#include "support/test.h"

#include "base/memory.h"
#include "base/rng.h"
#include "room/device.h"
#include "room/json_at.h"
#include "room/memory_store.h"
#include "room/reception.h"

#include <stdlib.h>
#include <string.h>

#define NO_WAITS                                                                        \
    "'clocks':{'speech':0,'last_words':0,'discussion':0,'choice':0,'night':0,'call':0," \
    "'reading':0}"

// A member, and what one of its devices has been shown.
typedef struct {
    char token[TOKEN_SIZE];
    Lang lang;
    bool patches;
    Device *device;
    json_t *sections; // `log` holds every line so far
    size_t bytes;
} Guest;

// Global because the services take no argument.
static struct {
    Store *store;
    Hall hall;
    Millis time;
    Rng chance;
    int estimates_asked;
    char code[ROOM_CODE_SIZE];
    Caller caller;
    Denial denial;
    Guest guests[MAX_SEATS + 2];
    int guest_count;
} world;

static Millis fake_now(void) {
    return world.time;
}

static int64_t fake_date(void) {
    return world.time / 1000;
}

static uint32_t fake_draw(uint32_t bound) {
    return rng_below(&world.chance, bound);
}

// The club's figure comes at the second time of asking, and the experts' at the fourth.
static void estimate_when_asked_again(void *estimator, const Setup *setup, Estimate *estimate) {
    (void)setup;
    int asked = ++*(int *)estimator;
    if (asked >= 2) {
        *estimate = (Estimate){.club = {4, {[RESULT_VILLAGE] = 1}}};
    }
    if (asked >= 4) {
        estimate->expert = (EstimateWins){2, {[RESULT_VILLAGE] = 1}};
    }
}

static void seed_game(TableConfig *config) {
    static uint64_t seed;
    seed = fake_draw(UINT32_MAX);
    config->seed = &seed;
}

static void deliver(void *line, const Buffer *text) {
    Guest *guest = line;
    json_t *message = json_loads(text->data, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(message);
    guest->bytes += text->length;
    json_t *lines = json_at(guest->sections, "log");
    if (json_at(message, "log") && json_integer_value(json_at(message, "log.from")) == 0) {
        json_array_clear(lines);
    }
    json_array_extend(lines, json_at(message, "log.lines"));
    json_object_del(message, "log");
    json_object_del(message, "speak");
    if (guest->patches) {
        json_object_update_missing(json_at(message, "game"), json_at(guest->sections, "game"));
    }
    json_object_update(guest->sections, message);
    json_decref(message);
}

static void hang_up(void *line) {
    ((Guest *)line)->device = NULL;
}

static void open_hall(void) {
    world.hall =
        (Hall){.services = {.table = {.store = world.store, .date = fake_date, .draw = fake_draw},
                            .now = fake_now,
                            .estimate = estimate_when_asked_again,
                            .estimator = &world.estimates_asked,
                            .deliver = deliver,
                            .hang_up = hang_up,
                            .rig = seed_game}};
}

static int set_up(void **state) {
    (void)state;
    memset(&world, 0, sizeof world);
    world.store = memory_store_new();
    world.time = 1000000;
    open_hall();
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    hall_close(&world.hall);
    store_close(world.store);
    for (int i = 0; i < world.guest_count; i++) {
        json_decref(world.guests[i].sections);
    }
    return 0;
}

static bool flush(void) {
    return hall_flush(&world.hall, &world.denial);
}

static Petition petition_of(const Guest *guest, const json_t *body) {
    return (Petition){&world.caller, world.code, guest->token, body, guest->lang};
}

// In the text, ' stands for ".
static json_t *parse(const char *text) {
    char *json = memory_copy_text(text);
    for (char *quote = json; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    json_t *value = json_loads(json, 0, NULL);
    free(json);
    assert_non_null(value);
    return value;
}

// Whether it is accepted. Nothing is flushed, and the body is released.
static bool submit(const Guest *guest, json_t *body) {
    world.time += MEMBER_RATE.interval_ms;
    Petition petition = petition_of(guest, body);
    json_t *answer = reception_act(&world.hall, &petition, &world.denial);
    bool accepted = answer != NULL;
    json_decref(answer);
    json_decref(body);
    return accepted;
}

static void act(const Guest *guest, const char *body) {
    assert_true(submit(guest, parse(body)));
    assert_true(flush());
}

static void connect_device(Guest *guest) {
    Petition petition = petition_of(guest, NULL);
    Member *member = NULL;
    world.time += MEMBER_RATE.interval_ms;
    Room *room = reception_find(&world.hall, &petition, &member, &world.denial);
    assert_non_null(room);
    json_decref(guest->sections);
    guest->sections = parse("{'log':[]}");
    guest->device =
        device_open(room, member,
                    (DeviceOptions){.lang = guest->lang, .patches = guest->patches, .line = guest});
    do {
        assert_true(flush());
    } while (device_drained(guest->device));
}

// The first opens the room. Between them they have each language with and without patches.
static Guest *arrive(void) {
    int number = world.guest_count++;
    Guest *guest = &world.guests[number];
    *guest = (Guest){.lang = number % 2 ? LANG_ZH : LANG_EN, .patches = number % 4 >= 2};
    json_t *body = json_pack("{so}", "name", json_sprintf("P%d", number + 1));
    Petition petition = petition_of(guest, body);
    json_t *keys =
        (number == 0 ? reception_create : reception_join)(&world.hall, &petition, &world.denial);
    assert_non_null(keys);
    snprintf(world.code, sizeof world.code, "%s", json_string_value(json_at(keys, "room")));
    snprintf(guest->token, sizeof guest->token, "%s", json_string_value(json_at(keys, "token")));
    json_decref(keys);
    json_decref(body);
    connect_device(guest);
    return guest;
}

static const char *text_at(const Guest *guest, const char *path) {
    const char *text = json_string_value(json_at(guest->sections, path));
    return text ? text : "";
}

static int number_at(const Guest *guest, const char *path) {
    return (int)json_integer_value(json_at(guest->sections, path));
}

// Seats a person in each seat of the host's board, and deals.
static void start_game(void) {
    int seats = number_at(world.guests, "setup.players");
    for (int seat = 1; seat <= seats; seat++) {
        const Guest *guest = seat == 1 ? world.guests : arrive();
        assert_true(submit(guest, json_pack("{ss si}", "do", "sit", "seat", seat)));
    }
    act(world.guests, "{'do':'start'}");
    for (int i = 0; i < seats; i++) {
        act(&world.guests[i], "{'do':'ready'}");
    }
}

static json_t *any_choice(const json_t *option) {
    const json_t *choices = json_at(option, "choices");
    uint32_t count = (uint32_t)json_array_size(choices);
    if (count == 0 || (json_is_string(json_at(option, "decline")) && fake_draw(5) == 0)) {
        return json_null();
    }
    uint32_t first = fake_draw(count);
    uint32_t seats = (uint32_t)json_integer_value(json_at(option, "seats"));
    if (seats > 1) {
        json_t *list = json_array();
        for (uint32_t i = 0; i < seats && i < count; i++) {
            json_array_append(list, json_array_get(choices, (first + i) % count));
        }
        return list;
    }
    return json_incref(json_array_get(choices, first));
}

// The first who is awaited answers at random. If nobody is, the clock goes on to what is next due.
static bool submit_next_move(void) {
    for (const Guest *guest = world.guests; guest < world.guests + world.guest_count; guest++) {
        if (json_is_true(json_at(guest->sections, "decision.awaited"))) {
            const json_t *option = json_at(guest->sections, "decision.options.0");
            return submit(guest, json_pack("{ss ss sO so}", "do", "move", "id",
                                           text_at(guest, "decision.id"), "verb",
                                           json_at(option, "verb"), "choice", any_choice(option)));
        }
    }
    const Guest *host = &world.guests[0];
    if (json_is_true(json_at(host->sections, "game.open_pause"))) {
        return submit(host,
                      json_pack("{ss ss}", "do", "advance", "id", text_at(host, "game.turn")));
    }
    assert_true(world.hall.due != NEVER);
    world.time = world.hall.due > world.time ? world.hall.due : world.time;
    return true;
}

static void play_on(void) {
    assert_true(submit_next_move());
    assert_true(flush());
}

static bool is_over(void) {
    return strcmp(text_at(world.guests, "room.phase"), "over") == 0;
}

static void expect_same(const json_t *sections, const Guest *guest, const char *key) {
    if (!json_equal(json_at(sections, key), json_at(guest->sections, key))) {
        fail_msg("%s differs:\n%s\n%s", key, json_dumps(json_at(sections, key), JSON_ENCODE_ANY),
                 json_dumps(json_at(guest->sections, key), JSON_ENCODE_ANY));
    }
}

static void a_game_goes_from_the_lobby_through_a_restart_to_its_record(void **state) {
    (void)state;
    Guest *host = arrive();
    act(host, "{'do':'setup','board':'std9'}");
    assert_true(json_is_null(json_at(host->sections, "setup.estimate")));
    while (world.hall.due != NEVER) {
        world.time = world.hall.due;
        assert_true(flush());
        if (world.estimates_asked == 2) {
            assert_non_null(strstr(text_at(host, "setup.estimate.text"),
                                   "favours the village. Among club bots the village wins 25%"));
            assert_true(json_is_null(json_at(host->sections, "setup.estimate.expert")));
        }
    }
    assert_int_equal(world.estimates_asked, 4);
    assert_non_null(strstr(text_at(host, "setup.estimate.text"), "play only to win, 50%"));
    assert_true(json_real_value(json_at(host->sections, "setup.estimate.village")) == 0.25);
    assert_true(json_real_value(json_at(host->sections, "setup.estimate.expert.village")) == 0.5);

    start_game();
    while (strcmp(text_at(host, "game.step"), "discussion") != 0) {
        play_on();
    }
    SavedGame game;
    Petition petition = petition_of(host, NULL);
    assert_false(reception_game(&world.hall, &petition, 1, &game, &world.denial));
    assert_int_equal(world.denial.kind, DENIED_NOT_FOUND);

    hall_close(&world.hall);
    open_hall();
    for (Guest *guest = world.guests; guest < world.guests + world.guest_count; guest++) {
        assert_null(guest->device);
        json_t *before = json_incref(guest->sections);
        connect_device(guest);
        expect_same(before, guest, "game");
        expect_same(before, guest, "decision");
        expect_same(before, guest, "log");
        json_decref(before);
    }

    while (!is_over()) {
        play_on();
    }
    assert_int_equal(json_array_size(json_at(host->sections, "room.scores")), 9);
    assert_int_equal(number_at(host, "room.scores.0.wins"), 1);
    assert_true(reception_game(&world.hall, &petition, 1, &game, &world.denial));
    assert_string_equal(RESULT_KEYS[game.view.result], text_at(host, "game.end.result"));
    saved_free(&game);
}

static void secrets_come_from_the_entropy_that_is_handed_in(void **state) {
    Guest first = *arrive();
    tear_down(state);
    set_up(state);
    assert_string_equal(arrive()->token, first.token);
    assert_string_not_equal(arrive()->token, first.token);
}

// A new device has everything written for it alone, so it shows what the old one should.
static void expect_up_to_date(const Guest *guest) {
    Guest fresh = {.lang = guest->lang};
    memcpy(fresh.token, guest->token, sizeof fresh.token);
    connect_device(&fresh);
    const char *const keys[] = {"room", "setup", "notices", "you", "game", "decision", "log"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        expect_same(fresh.sections, guest, keys[i]);
    }
    device_close(fresh.device);
    json_decref(fresh.sections);
}

static void nothing_kept_or_shared_goes_stale_on_any_board(void **state) {
    Board board;
    for (size_t i = 0; board_built_in(i, &board); i++) {
        tear_down(state);
        set_up(state);
        world.chance = (Rng){i};
        Guest *host = arrive();
        act(host, "{'do':'setup'," NO_WAITS "}");
        assert_true(submit(host, json_pack("{ss ss}", "do", "setup", "board", board.id)));
        assert_true(flush());
        start_game();
        int judge = number_at(arrive(), "you.id");
        assert_true(submit(host, json_pack("{ss si}", "do", "judge", "member", judge)));
        for (int move = 0; !is_over() && number_at(host, "game.day") < 3; move++) {
            play_on();
            expect_up_to_date(&world.guests[move % world.guest_count]);
        }
        act(host, "{'do':'lobby','game':1}");
        act(host, "{'do':'start'}");
        expect_up_to_date(&world.guests[2]);
    }
}

static void a_patch_leaves_out_the_card_and_the_seats(void **state) {
    (void)state;
    Guest *host = arrive();
    act(host, "{'do':'setup','board':'std9'," NO_WAITS "}");
    start_game();
    while (strcmp(text_at(host, "game.step"), "discussion") != 0) {
        play_on();
    }
    Guest *patched = &world.guests[2];
    host->bytes = patched->bytes = 0;
    play_on();
    assert_true(patched->bytes > 0);
    assert_true(patched->bytes +
                    json_dumpb(json_at(host->sections, "game.seats"), NULL, 0, JSON_COMPACT) <
                host->bytes);
}

static void what_cannot_be_saved_is_taken_back_unseen(void **state) {
    (void)state;
    Guest *host = arrive();
    act(host, "{'do':'setup','board':'mini4'," NO_WAITS "}");
    start_game();
    memory_store_set_full(world.store, true);
    host->bytes = 0;
    assert_true(submit_next_move());
    assert_true(submit(host, parse("{'do':'pause'}")));
    assert_false(flush());
    assert_int_equal(world.denial.kind, DENIED_NOT_SAVED);
    assert_int_equal(host->bytes, 0);

    memory_store_set_full(world.store, false);
    expect_up_to_date(host);
    while (!is_over()) {
        play_on();
    }
}

static void a_game_that_ends_in_the_same_commit_is_not_abandoned(void **state) {
    (void)state;
    Guest *host = arrive();
    act(host, "{'do':'sit','seat':1}");
    act(host, "{'do':'bots','on':true}");
    act(host, "{'do':'start','role':'werewolf'}");
    act(host, "{'do':'handover','seat':1,'member':0}");
    assert_true(submit(host, parse("{'do':'skip'}")));
    assert_false(submit(host, parse("{'do':'lobby','game':1}")));
    assert_true(flush());
    assert_int_equal(number_at(host, "room.scores.0.games"), 1);
    act(host, "{'do':'lobby','game':1}");
}

static json_t *names_from(const json_t *list, int count) {
    json_t *first = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append(first, json_array_get(list, (size_t)i));
    }
    return first;
}

// The action that the host's scene calls for, or NULL if it only waits.
static json_t *scene_action(const json_t *scene) {
    const json_t *option = json_at(scene, "decision.options.0");
    const json_t *cards = json_at(scene, "notebook.cards");
    const char *kind = json_string_value(json_at(scene, "kind"));
    int wanted = (int)json_integer_value(json_at(cards, "count"));
    if (wanted > 0) {
        return json_pack("{ss so so}", "do", "cards", "seats",
                         names_from(json_at(cards, "seats"), wanted), "roles",
                         names_from(json_at(cards, "roles"), wanted));
    }
    if (strcmp(kind, "lot") == 0) {
        return json_pack("{ss sO sn}", "do", "lot", "verb", json_at(scene, "lot.verb"), "choice");
    }
    if (strcmp(kind, "hands") == 0) {
        json_t *choices = json_array();
        int last = (int)json_array_size(json_at(scene, "ballot.choices")) - 1;
        json_int_t choice =
            json_integer_value(json_array_get(json_at(scene, "ballot.choices"), last));
        for (int seat = 1; seat <= number_at(world.guests, "setup.players"); seat++) {
            json_array_append_new(choices, json_integer(seat == choice ? 0 : choice));
        }
        return json_pack("{ss so}", "do", "hands", "choices", choices);
    }
    if (json_is_true(json_at(scene, "decision.awaited"))) {
        return json_pack("{ss sO so}", "do", "enter", "verb", json_at(option, "verb"), "choice",
                         any_choice(option));
    }
    bool reads = json_at(scene, "secrets") && (strcmp(kind, "turn") == 0 || fake_draw(2));
    return reads || strcmp(kind, "go_on") == 0
               ? json_pack("{ss sO?}", "do", "go_on", "seat", json_at(scene, "for.0"))
               : NULL;
}

static void assert_sees_no_secret(const Guest *onlooker) {
    assert_null(json_at(onlooker->sections, "scene"));
    assert_true(json_is_null(json_at(onlooker->sections, "game.card")));
    const json_t *lines = json_at(onlooker->sections, "log");
    for (size_t i = 0; i < json_array_size(lines); i++) {
        assert_false(json_is_true(json_at(json_array_get(lines, i), "private")));
    }
}

static void the_hosts_screen_alone_plays_a_game_through_restarts(void **state) {
    (void)state;
    static const char *const SEATINGS[] = {"called", "round", "notebook"};
    static const char *const BOARDS[] = {"std9", "cupid12", "thief12", "guard12"};
    Guest *host = arrive();
    Guest *onlooker = arrive();
    act(onlooker, "{'do':'sit','seat':2}");
    for (size_t i = 0; i < COUNT_OF(SEATINGS) * COUNT_OF(BOARDS); i++) {
        assert_true(
            submit(host, json_pack("{ss ss}", "do", "seating", "seating", SEATINGS[i % 3])));
        assert_true(submit(host, json_pack("{ss ss}", "do", "setup", "board", BOARDS[i / 3])));
        assert_int_equal(submit(host, parse("{'do':'bots','on':true,'seat':3}")), i % 3 != 2);
        assert_false(submit(onlooker, parse("{'do':'sit','seat':2}")));
        act(host, "{'do':'start'}");
        assert_string_equal(text_at(host, "game.seats.1.name"), "P2");
        assert_false(submit(onlooker, parse("{'do':'look','seat':2}")));
        for (int steps = 1; !is_over(); steps++) {
            json_t *action = scene_action(json_at(host->sections, "scene"));
            assert_sees_no_secret(onlooker);
            if (action) {
                json_object_set_new(action, "id", json_string(text_at(host, "game.turn")));
                assert_true(submit(host, action));
            } else if (world.hall.due != NEVER && world.hall.due > world.time) {
                world.time = world.hall.due;
            }
            assert_true(flush() && steps < 5000);
            if (steps % 40 == 0) {
                hall_close(&world.hall);
                connect_device(host);
                connect_device(onlooker);
            }
        }
    }
}

static bool enter(Guest *host, json_t *action) {
    json_object_set_new(action, "id", json_string(text_at(host, "game.turn")));
    return submit(host, action) && flush();
}

static void a_notebook_asks_its_judge_who_speaks_first(void **state) {
    (void)state;
    Guest *host = arrive();
    act(host, "{'do':'seating','seating':'notebook'}");
    act(host, "{'do':'setup','deck':{'werewolf':1,'seer':1,'villager':3}}");
    act(host, "{'do':'start'}");
    for (int steps = 0; strcmp(text_at(host, "scene.kind"), "lot") != 0; steps++) {
        json_t *action = scene_action(json_at(host->sections, "scene"));
        assert_true(action && steps < 20);
        if (json_object_get(action, "choice")) {
            json_object_set_new(action, "choice", json_null()); // for a peaceful night
        }
        assert_true(enter(host, action));
    }
    hall_close(&world.hall);
    connect_device(host);
    assert_false(enter(host, parse("{'do':'lot','verb':'lot_direction','choice':'up'}")));
    assert_true(enter(host, parse("{'do':'lot','verb':'lot_seat','choice':4}")));
    assert_int_equal(number_at(host, "scene.for.0"), 4);
    assert_string_equal(text_at(host, "scene.notebook.say.0"), "The speeches start with seat 4.");
    assert_true(enter(host, parse("{'do':'undo'}")));
    assert_string_equal(text_at(host, "scene.kind"), "lot");
}

static void real_cards_must_be_the_decks(void **state) {
    (void)state;
    Guest *host = arrive();
    act(host, "{'do':'seating','seating':'called'}");
    act(host, "{'do':'setup','deck':{'werewolf':1,'seer':1,'villager':2}}");
    assert_false(submit(host, parse("{'do':'names','names':['Ann','ANN']}")));
    assert_false(
        submit(host, parse("{'do':'start','cards':['seer','seer','werewolf','villager']}")));
    assert_string_equal(world.denial.error.key, "server.wrong_cards");
    act(host, "{'do':'start','cards':['villager','seer','werewolf','villager']}");
    while (number_at(host, "scene.for.0") == NO_SEAT) { // nobody is shown a card again
        world.time = world.hall.due;
        assert_true(flush());
    }
    assert_string_equal(text_at(host, "scene.kind"), "call");
    assert_int_equal(number_at(host, "scene.for.0"), 3);
    assert_false(submit(host, parse("{'do':'look','seat':2}"))); // eyes are closed
}

#define IN_A_HALL(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HALL(a_game_goes_from_the_lobby_through_a_restart_to_its_record),
        IN_A_HALL(secrets_come_from_the_entropy_that_is_handed_in),
        IN_A_HALL(nothing_kept_or_shared_goes_stale_on_any_board),
        IN_A_HALL(a_patch_leaves_out_the_card_and_the_seats),
        IN_A_HALL(what_cannot_be_saved_is_taken_back_unseen),
        IN_A_HALL(a_game_that_ends_in_the_same_commit_is_not_abandoned),
        IN_A_HALL(the_hosts_screen_alone_plays_a_game_through_restarts),
        IN_A_HALL(a_notebook_asks_its_judge_who_speaks_first),
        IN_A_HALL(real_cards_must_be_the_decks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
