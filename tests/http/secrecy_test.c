// Plays two games that one seat cannot tell apart by the rules, and demands that its phone, which
// is also the host's, and the table screen get the same bytes at the same times. The games differ
// in the other cards and the spares, the night's choices, who has a shot, sealed ballots, when each
// person answers and whose phone is awake.
#include "http/party.h"

#include "base/rng.h"
#include "record/words.h"

#include <string.h>

enum {
    SEATS = 12,
    CARDS = SEATS + SPARE_CARDS,
    LOVER = 7,
    EXILE = 12,
    SLOWEST =
        11, // answers last by day, so that votes close at one time; never casts the last ballot
    TICK_MS = 200,
    ANSWER_TICKS = 4, // within the shortest pause, which only a late answer may stretch
};

typedef struct {
    const char *board;
    const char *cards[CARDS]; // by seat, then the spares
    int viewers[7];           // ended by 0
} Scene;

static const Scene SCENES[] = {
    {"guard12",
     {"werewolf", "seer", "villager", "witch", "werewolf", "guard", "villager", "werewolf",
      "villager", "werewolf", "villager", "hunter"},
     {1, 2, 3, 4, 6, EXILE}},
    {"thief12",
     {"werewolf", "thief", "villager", "witch", "werewolf", "cupid", "villager", "werewolf",
      "idiot", "hunter", "villager", "villager", "seer", "villager"},
     {1, 2, 3}},
    {"cupid12",
     {"werewolf", "cupid", "villager", "witch", "werewolf", "guard", "villager", "werewolf", "seer",
      "werewolf", "villager", "hunter"},
     {2, LOVER}},
    {"fear12",
     {"werewolf", "nightmare", "villager", "witch", "werewolf", "dreamweaver", "villager",
      "werewolf", "seer", "villager", "villager", "hunter"},
     {2, 3}},
    {"hidden12",
     {"werewolf", "hidden_wolf", "villager", "witch", "werewolf", "idiot", "villager", "werewolf",
      "villager", "bear_tamer", "villager", "hunter"},
     {1, 2, 3}},
    {"grave12",
     {"werewolf", "gravekeeper", "villager", "witch", "werewolf", "gargoyle", "villager",
      "werewolf", "seer", "villager", "villager", "hunter"},
     {1, 2}},
};

// Nobody dies at night, and EXILE is exiled on the first day.
typedef struct {
    Party party;
    int viewer;
    Role role[1 + CARDS + 1]; // by seat, then the spares, then ROLE_NONE
    Rng hidden;               // differs between the two games
    Rng shared;               // what the viewer may come to know
    int night;
    int guarded;
    int knifed;
    int dreamer;
    int due[SEAT_SLOTS]; // the tick of this step at which each seat answers
    Buffer refusals;
} Play;

// A spare card counts as a seat after the last.
static Seats holders(const Play *play, Role role) {
    Seats seats = 0;
    for (int seat = 1; seat <= CARDS; seat++) {
        seats |= play->role[seat] == role ? seat_bit(seat) : 0;
    }
    return seats;
}

static Seats spares(void) {
    return seats_up_to(CARDS) & ~seats_up_to(SEATS);
}

static Seats pack_of(const Play *play) {
    return holders(play, ROLE_WEREWOLF) | holders(play, ROLE_NIGHTMARE);
}

static bool views_as(const Play *play, Role role) {
    return play->role[play->viewer] == role;
}

static bool views_in_pack(const Play *play) {
    return seats_has(pack_of(play), play->viewer);
}

// The seer checks its neighbour, whose card must then be the same in both games.
static int checked_seat(const Play *play) {
    return play->viewer + 1;
}

static Seats known_cards(const Play *play) {
    Seats bear = holders(play, ROLE_BEAR_TAMER); // everyone hears of its neighbours
    return seat_bit(play->viewer) | bear | bear << 1 | bear >> 1 |
           (views_in_pack(play) || views_as(play, ROLE_HIDDEN_WOLF) ? pack_of(play) : 0) |
           (views_as(play, ROLE_SEER) ? seat_bit(checked_seat(play)) : 0) |
           (views_as(play, ROLE_THIEF) ? spares() : 0) |
           (views_as(play, ROLE_GRAVEKEEPER) ? seat_bit(EXILE) : 0);
}

// Whether the deal could be dealt, and lets the game take its public course.
static bool suits_the_script(const Play *play) {
    Seats idiot = holders(play, ROLE_IDIOT) | holders(play, ROLE_THIEF);
    Seats needed =
        holders(play, ROLE_THIEF) | holders(play, ROLE_WITCH) | holders(play, ROLE_CUPID);
    return !seats_has(idiot, EXILE) && !(needed & spares()) && (spares() & ~pack_of(play));
}

// Every unknown card but a villager's or a werewolf's ends up somewhere else.
static void shuffle_unknown_cards(Play *play) {
    const Play before = *play;
    Seats unknown = seats_up_to(CARDS) & ~holders(play, ROLE_NONE) & ~known_cards(play);
    for (bool stays = true; stays || !suits_the_script(play);) {
        FOR_EACH_SEAT (seat, unknown) {
            int other = rng_seat(&play->hidden, unknown & seats_up_to(seat));
            Role card = play->role[seat];
            play->role[seat] = play->role[other];
            play->role[other] = card;
        }
        stays = false;
        FOR_EACH_SEAT (seat, unknown) {
            Role card = play->role[seat];
            stays |= card == before.role[seat] && !role_has(card, TRAIT_COMMON);
        }
    }
}

// The knife is held back, or falls on the guarded seat, or on another whom the witch then heals.
static void plan_night(Play *play, int night) {
    bool sees_knife = views_in_pack(play) || views_as(play, ROLE_WITCH);
    Seats targets = seats_up_to(SEATS) & ~seat_bit(EXILE) & ~seat_bit(play->guarded);
    Seats guards = holders(play, ROLE_GUARD) & ~(night == 1 ? 0 : seat_bit(EXILE));
    int guarded =
        rng_seat(sees_knife || views_as(play, ROLE_GUARD) ? &play->shared : &play->hidden, targets);
    play->night = night;
    play->guarded = guards ? guarded : NO_SEAT;
    if (sees_knife) {
        play->knifed = night == 1 ? play->guarded : NO_SEAT;
    } else if (night == 1 && rng_coin(&play->hidden)) {
        play->knifed =
            rng_seat(&play->hidden, targets & ~seat_bit(guarded) & ~holders(play, ROLE_WITCH));
    } else {
        play->knifed = rng_coin(&play->hidden) ? play->guarded : NO_SEAT;
    }
}

static void plan_step(Play *play) {
    const Phone *screen = play->party.screen;
    const char *step = phone_text(screen, "game.step");
    bool is_secret = phone_number(screen, "game.night") || strcmp(step, "shot") == 0;
    // Whoever has died is asked for a shot, so how long they take is no secret.
    bool is_open = phone_number(screen, "game.speaker") || strcmp(step, "shot") == 0 ||
                   strcmp(step, "order") == 0 || strcmp(step, "last_call") == 0 ||
                   (strcmp(step, "pack") == 0 && views_in_pack(play));
    for (int seat = 1; seat <= SEATS; seat++) {
        play->due[seat] =
            is_open || seat == play->viewer ? 0 : (int)rng_below(&play->hidden, ANSWER_TICKS);
    }
    if (!is_secret && !is_open) {
        play->due[SLOWEST] = ANSWER_TICKS;
    }
    if (phone_number(screen, "game.day") != play->night) {
        plan_night(play, phone_number(screen, "game.day"));
    }
    int sleeper = rng_seat(&play->hidden, seats_up_to(SEATS) & ~seat_bit(play->viewer));
    if (is_secret) {
        phone_disconnect(play->party.seat[sleeper]);
        assert_ok(phone_connect(play->party.seat[sleeper]));
    }
}

// One of the seats that its phone offers, and that `allowed` has.
static int any_offered(Play *play, int seat, Seats allowed) {
    const json_t *choices = json_at(play->party.seat[seat]->state, "decision.options.0.choices");
    Seats offered = 0;
    for (size_t i = 0; i < json_array_size(choices); i++) {
        offered |= seat_bit((int)json_integer_value(json_array_get(choices, i)));
    }
    return rng_seat(seat == play->viewer ? &play->shared : &play->hidden, offered & allowed);
}

// Only a viewer at the seat LOVER is one of them.
static void link_lovers(Play *play, int seat) {
    Seats others = ~seat_bit(EXILE) & ~seat_bit(play->viewer);
    bool with_viewer = play->viewer == LOVER;
    int first = with_viewer ? LOVER : any_offered(play, seat, others);
    int second = with_viewer ? LOVER + 1 : any_offered(play, seat, others & ~seat_bit(first));
    char pair[32];
    snprintf(pair, sizeof pair, "[%d,%d]", first, second);
    assert_ok(phone_move(play->party.seat[seat], "link", pair));
}

// On the first night the nightmare stops the knife, if the viewer would not notice.
static int feared_seat(Play *play, int seat) {
    Seats others = ~seat_bit(play->viewer) & ~(play->knifed ? holders(play, ROLE_WITCH) : 0);
    bool fears_pack = play->night == 1 && !views_in_pack(play) && play->knifed == NO_SEAT;
    return any_offered(play, seat, others & (fears_pack ? pack_of(play) : ~pack_of(play)));
}

static void answer(Play *play, int seat) {
    Phone *phone = play->party.seat[seat];
    char verb[16];
    snprintf(verb, sizeof verb, "%s", phone_asked(phone));
    bool is_viewer = seat == play->viewer;
    int anyone = rng_seat(&play->hidden, seats_up_to(SEATS - 1) & ~seat_bit(seat));
    if (strcmp(verb, "guard") == 0) {
        assert_ok(phone_pick(phone, verb, play->guarded));
    } else if (strcmp(verb, "kill") == 0) {
        assert_ok(phone_act(phone, "{'do':'talk','id':'%s','kind':'point','target':%d}",
                            phone_text(phone, "decision.id"), views_in_pack(play) ? 3 : anyone));
        assert_ok(phone_act(phone, "{'do':'point','id':'%s','seats':[%d]}",
                            phone_text(phone, "game.turn"), views_in_pack(play) ? 4 : anyone));
        assert_ok(phone_pick(phone, verb, play->knifed));
    } else if (strcmp(verb, "heal") == 0 && play->knifed != play->guarded) {
        assert_ok(phone_pick(phone, verb, play->knifed));
    } else if (strcmp(verb, "check") == 0) {
        assert_ok(phone_pick(phone, verb, is_viewer ? checked_seat(play) : anyone));
    } else if (strcmp(verb, "link") == 0) {
        link_lovers(play, seat);
    } else if (strcmp(verb, "fear") == 0) {
        assert_ok(phone_pick(phone, verb, feared_seat(play, seat)));
    } else if (strcmp(verb, "dream") == 0) {
        play->dreamer = any_offered(play, seat, ~seat_bit(play->dreamer));
        assert_ok(phone_pick(phone, verb, play->dreamer));
    } else if (strcmp(verb, "inspect") == 0) {
        assert_ok(phone_pick(phone, verb, any_offered(play, seat, seats_up_to(SEATS))));
    } else if (strcmp(verb, "run") == 0 && (seat == 2 || seat == 3)) {
        assert_ok(phone_move(phone, verb, "true"));
    } else if (strcmp(verb, "elect") == 0) {
        assert_ok(phone_pick(phone, verb, 2));
    } else if (strcmp(verb, "vote") == 0) {
        bool stays_sealed = phone_number(phone, "game.day") == 2;
        assert_ok(phone_pick(phone, verb, !stays_sealed ? EXILE : is_viewer ? 1 : anyone));
    } else {
        assert_ok(phone_pass(phone));
    }
}

static void note_reply(Play *play) {
    const Reply *reply = &play->party.venue->reply;
    buffer_printf(&play->refusals, "%d %s%s", reply->status, buffer_text(&reply->headers),
                  buffer_text(&reply->text));
}

// The viewer tries things that might draw out a secret. None is legal.
static void pry(Play *play) {
    Phone *phone = play->party.seat[play->viewer];
    const char *const verbs[] = {"hunt", "heal", "shoot"};
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(phone_pick(phone, verbs[i], play->viewer), 409);
        note_reply(play);
    }
    assert_int_equal(venue_get(phone->venue, "/api/rooms/%s/games/1/record", phone->room), 404);
    note_reply(play);
}

static bool is_last_vote(const Play *play) {
    return phone_number(play->party.screen, "game.day") == 2 &&
           strcmp(phone_text(play->party.screen, "game.step"), "vote") == 0;
}

static void play_step(Play *play) {
    char turn[32];
    snprintf(turn, sizeof turn, "%s", phone_text(play->party.screen, "game.turn"));
    bool is_last = is_last_vote(play);
    plan_step(play);
    pry(play);
    for (int tick = 0; strcmp(turn, phone_text(play->party.screen, "game.turn")) == 0; tick++) {
        assert_true(tick < 100);
        if (is_last && tick == ANSWER_TICKS) {
            return;
        }
        for (int seat = 1; seat <= SEATS; seat++) {
            while (tick >= play->due[seat] && phone_asked(play->party.seat[seat])[0] &&
                   strcmp(turn, phone_text(play->party.screen, "game.turn")) == 0) {
                answer(play, seat);
            }
        }
        venue_wait(play->party.venue, TICK_MS);
    }
}

static void add_transcript(Buffer *out, const Phone *phone) {
    size_t start = out->length;
    buffer_add(out, buffer_text(&phone->transcript));
    for (char *code = out->data + start; (code = strstr(code, phone->room));) {
        memset(code, '-', strlen(phone->room));
    }
}

// Appends all that the viewer and the screen get. With `leak`, the screen is made the judge.
static void play_game(Buffer *seen, const Scene *scene, int viewer, uint64_t variant, bool leak) {
    Play play = {.viewer = viewer, .hidden = {variant * 100 + viewer}, .shared = {viewer}};
    for (int i = 0; i < CARDS && scene->cards[i]; i++) {
        Error error;
        assert_true(role_parse(scene->cards[i], &play.role[1 + i], &error));
    }
    if (variant > 1) {
        shuffle_unknown_cards(&play);
    }
    char setup[64];
    snprintf(setup, sizeof setup, "'board':'%s','clocks':{'call':2}", scene->board);
    play.party = party_gather(venue_with_deal(play.role + 1), setup);
    Party *party = &play.party;
    party_start(party);
    if (leak) {
        assert_ok(phone_act(party->host, "{'do':'judge','member':%d}", SEATS + 1));
    }
    assert_ok(phone_act(party->host, "{'do':'host','member':%d}", viewer));

    Phone *watched[] = {party->seat[viewer], party->screen};
    while (!is_last_vote(&play)) {
        play_step(&play);
    }
    play_step(&play);
    for (size_t i = 0; i < 2; i++) {
        add_transcript(seen, watched[i]);
        Phone *reloaded = phone_copy(watched[i]);
        add_transcript(seen, reloaded);
    }
    buffer_add(seen, play.refusals.data);
    buffer_free(&play.refusals);
    venue_close(party->venue);
}

static bool games_look_alike(const Scene *scene, int viewer, bool leak) {
    Buffer first = {0};
    Buffer second = {0};
    play_game(&first, scene, viewer, 1, leak);
    play_game(&second, scene, viewer, 2, leak);
    size_t same = 0;
    while (same < first.length && first.data[same] == second.data[same]) {
        same++;
    }
    bool alike = same == first.length && same == second.length;
    if (!alike && !leak) {
        size_t from = same > 300 ? same - 300 : 0;
        print_error("%s, seat %d:\n%.500s\n", scene->board, viewer, first.data + from);
        print_error("or:\n%.500s\n", second.data + from);
    }
    buffer_free(&first);
    buffer_free(&second);
    return alike;
}

static void no_seat_can_tell_two_games_apart(void **state) {
    (void)state;
    for (const Scene *scene = SCENES; scene < SCENES + sizeof SCENES / sizeof *scene; scene++) {
        for (const int *viewer = scene->viewers; *viewer; viewer++) {
            assert_true(games_look_alike(scene, *viewer, false));
        }
    }
}

static void a_planted_leak_is_noticed(void **state) {
    (void)state;
    assert_false(games_look_alike(&SCENES[1], 3, true));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_seat_can_tell_two_games_apart),
        cmocka_unit_test(a_planted_leak_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
