#include "room/reception.h"

#include "room/dispatch.h"
#include "room/fields.h"
#include "room/play_on.h"

#include <limits.h>
#include <string.h>

// A caller who has tried too many wrong codes is told nothing more of any room, right or wrong,
// unless it has a token for it.
static Room *find(Hall *hall, const Petition *petition, const char *token, Member **member,
                  Denial *denial) {
    Millis now = hall->services.now();
    Allowance *wrong_codes = &petition->caller->wrong_codes;
    Room *room = hall_find_room(hall, petition->room, denial);
    Member *holder = room ? room_member_by_token(room, token) : NULL;
    bool may = false;
    if (holder) {
        room->active_at = now;
        may = allowance_take(&holder->requests, MEMBER_RATE, now) ||
              deny_too_fast(denial, "server.too_fast", MEMBER_RATE);
    } else if (!allowance_left(wrong_codes, WRONG_CODE_RATE, now)) {
        deny_too_fast(denial, "server.too_many_guesses", WRONG_CODE_RATE);
    } else {
        may = room && (!member || deny(denial, DENIED_BAD_TOKEN, "server.bad_token", NULL));
        if (!may && (room || denial->kind == DENIED_NOT_FOUND)) {
            allowance_take(wrong_codes, WRONG_CODE_RATE, now);
        }
    }
    if (member) {
        *member = holder;
    }
    return may ? room : NULL;
}

Room *reception_find(Hall *hall, const Petition *petition, Member **member, Denial *denial) {
    return find(hall, petition, petition->token, member, denial);
}

static json_t *welcome(Room *room, const Keys *keys) {
    room->active_at = room->services->now();
    room->touched = true;
    return json_pack("{ss ss ss}", "room", room->code, "token", keys->token, "rejoin",
                     keys->rejoin);
}

static bool read_name(const Room *room, const json_t *body, char name[static NAME_SIZE],
                      Denial *denial) {
    const char *typed = "";
    return optional_text(body, "name", &typed, denial) &&
           room_check_name(room, NULL, typed, name, denial);
}

static bool read_keys(const Hall *hall, const json_t *body, Keys *keys, Denial *denial) {
    const char *seed = NULL;
    if (!optional_text(body, "once", &seed, denial)) {
        return false;
    }
    *keys = keys_new(seed, hall->services.table.draw);
    return !seed || strlen(seed) >= LEAST_SEED_LENGTH ||
           deny(denial, DENIED_BAD_REQUEST, "server.field.once",
                ARGS(NUMBER_ARG("least", LEAST_SEED_LENGTH)));
}

static bool may_open_room(const Hall *hall, Caller *caller, Denial *denial) {
    return caller->trusted ||
           allowance_take(&caller->new_rooms, NEW_ROOM_RATE, hall->services.now()) ||
           deny_too_fast(denial, "server.too_many_new_rooms", NEW_ROOM_RATE);
}

json_t *reception_create(Hall *hall, const Petition *petition, Denial *denial) {
    Keys keys;
    if (!read_keys(hall, petition->body, &keys, denial)) {
        return NULL;
    }
    for (int i = 0; json_object_get(petition->body, "once") && i < hall->room_count; i++) {
        if (room_member_by_token(hall->rooms[i], keys.token)) {
            return welcome(hall->rooms[i], &keys);
        }
    }
    char name[NAME_SIZE];
    bool may = read_name(NULL, petition->body, name, denial) &&
               may_open_room(hall, petition->caller, denial);
    Room *room = may ? hall_new_room(hall, denial) : NULL;
    if (!room) {
        return NULL;
    }
    room_add_member(room, name, &keys);
    return welcome(room, &keys);
}

static bool rejoin(Room *room, const Petition *petition, const Keys *keys, Denial *denial) {
    const char *typed = NULL;
    if (!field_text(petition->body, "rejoin", &typed, denial)) {
        return false;
    }
    Member *member = room_member_by_rejoin_code(room, typed);
    if (!member) {
        allowance_take(&petition->caller->wrong_codes, WRONG_CODE_RATE, room->services->now());
        return deny(denial, DENIED_FORBIDDEN, "server.wrong_rejoin", NULL);
    }
    member_set_keys(member, keys);
    member->rejoined = true;
    room->changed = true;
    room_announce_rejoins(room);
    return true;
}

// A full room forgets its oldest onlooker who has gone.
static bool make_space(Room *room, Denial *denial) {
    RoomState *state = &room->state;
    for (int i = 0; state->member_count == MAX_MEMBERS && i < MAX_MEMBERS; i++) {
        Member *member = &state->members[i];
        if (member->seat == NO_SEAT && !room_is_run_by(room, member) && !member->connected) {
            room_remove_member(room, member);
        }
    }
    return state->member_count < MAX_MEMBERS ||
           deny(denial, DENIED_FULL, "server.room_full", ARGS(NUMBER_ARG("max", MAX_MEMBERS)));
}

// The member whose name the body's `claim` is, if it has one.
static bool read_claim(const Room *room, const json_t *body, int *claimed, Denial *denial) {
    const char *typed = NULL;
    if (!optional_text(body, "claim", &typed, denial)) {
        return false;
    }
    char name[NAME_SIZE];
    const Member *member =
        typed && name_clean(name, typed, &denial->error) ? room_member_named(room, name) : NULL;
    *claimed = member ? member->id : NO_MEMBER;
    return member || !typed || refuse(denial, "server.no_member");
}

static bool add_newcomer(Room *room, const json_t *body, const Keys *keys, Denial *denial) {
    char name[NAME_SIZE];
    int claimed = NO_MEMBER;
    if (!read_name(room, body, name, denial) || !read_claim(room, body, &claimed, denial) ||
        !make_space(room, denial)) {
        return false;
    }
    room_add_member(room, name, keys)->claims = claimed;
    return true;
}

json_t *reception_join(Hall *hall, const Petition *petition, Denial *denial) {
    // A token is no help here, or its holder could try rejoin codes without end.
    Room *room = find(hall, petition, "", NULL, denial);
    Keys keys;
    if (!room || !read_keys(hall, petition->body, &keys, denial)) {
        return NULL;
    }
    bool joined = room_member_by_token(room, keys.token) ||
                  (json_object_get(petition->body, "rejoin")
                       ? rejoin(room, petition, &keys, denial)
                       : add_newcomer(room, petition->body, &keys, denial));
    return joined ? welcome(room, &keys) : NULL;
}

json_t *reception_act(Hall *hall, const Petition *petition, Denial *denial) {
    Action action = {.body = petition->body,
                     .answer = json_object(),
                     .lang = petition->lang,
                     .now = hall->services.now(),
                     .denial = denial};
    action.room = reception_find(hall, petition, &action.member, denial);
    if (!action.room || !dispatch(&action)) {
        json_decref(action.answer);
        return NULL;
    }
    action.room->touched = true;
    return action.answer;
}

bool reception_game(Hall *hall, const Petition *petition, int number, SavedGame *game,
                    Denial *denial) {
    const Room *room = reception_find(hall, petition, NULL, denial);
    if (!room) {
        return false;
    }
    if (number >= 1 && number <= room->state.game_count) {
        if (!saved_load(hall->services.table.store, room->state.games[number - 1], game,
                        &denial->error)) {
            return deny_as(denial, DENIED_NOT_FOUND);
        }
        if (game->over) {
            return true;
        }
        saved_free(game);
    }
    return deny(denial, DENIED_NOT_FOUND, "server.no_game", NULL);
}

// A repeat of the request finds its room, with the game already under way.
static json_t *open_to_play_on(Hall *hall, const Petition *petition, TableConfig *config,
                               Denial *denial) {
    json_t *pass = reception_create(hall, petition, denial);
    Room *room =
        pass ? hall_find_room(hall, json_string_value(json_object_get(pass, "room")), denial)
             : NULL;
    if (room && (room->state.game_count > 0 ||
                 play_on_start(room, &room->state.members[0], config, petition->lang, denial))) {
        return pass;
    }
    json_decref(pass);
    return NULL;
}

json_t *reception_play_on(Hall *hall, const Petition *petition, Denial *denial) {
    int number = 0;
    SavedGame game;
    if (!field_number(petition->body, "game", 1, INT_MAX, &number, denial) ||
        !reception_game(hall, petition, number, &game, denial)) {
        return NULL;
    }
    PlayedGame played = saved_as_played(&game);
    TableConfig config;
    json_t *pass = play_on_read(&config, &played, petition->body, denial)
                       ? open_to_play_on(hall, petition, &config, denial)
                       : NULL;
    saved_free(&game);
    return pass;
}
