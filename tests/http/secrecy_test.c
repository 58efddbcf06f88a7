// Plays two games that one seat cannot tell apart by the rules, and demands that its phone, which
// is also the host's, and the table screen get the same bytes at the same times. The games differ
// in the other cards, the night's choices, who has a shot, sealed ballots, when each person answers
// and whose phone is awake.
#include "http/party.h"

#include "base/rng.h"

#include <string.h>

enum {
    SEATS = 12,
    EXILE = 12,
    SLOWEST =
        11, // answers last by day, so that votes close at one time; never casts the last ballot
    TICK_MS = 200,
    ANSWER_TICKS = 4, // within the shortest pause, which only a late answer may stretch
};

static const Role DECK[SEAT_SLOTS] = {
    ROLE_NONE,     ROLE_WEREWOLF, ROLE_SEER,     ROLE_VILLAGER, ROLE_WITCH,
    ROLE_WEREWOLF, ROLE_GUARD,    ROLE_VILLAGER, ROLE_WEREWOLF, ROLE_VILLAGER,
    ROLE_WEREWOLF, ROLE_VILLAGER, ROLE_HUNTER,
};

// Nobody dies at night, and EXILE is exiled on the first day.
typedef struct {
    Party party;
    int viewer;
    Role role[SEAT_SLOTS + 1];
    Rng hidden; // differs between the two games
    Rng shared; // what the viewer may come to know
    int guarded;
    int knifed;
    int due[SEAT_SLOTS]; // the tick of this step at which each seat answers
    Buffer refusals;
} Play;

static int holder(const Play *play, Role role) {
    int seat = 1;
    while (play->role[seat] != role) {
        seat++;
    }
    return seat;
}

static bool views_as(const Play *play, Role role) {
    return play->role[play->viewer] == role;
}

// The seer checks its neighbour, whose card must then be the same in both games.
static int checked_seat(const Play *play) {
    return play->viewer + 1;
}

static void shuffle_unknown_cards(Play *play) {
    Seats unknown = seats_up_to(SEATS) & ~seat_bit(play->viewer);
    for (int seat = 1; seat <= SEATS; seat++) {
        if ((DECK[play->viewer] == ROLE_WEREWOLF && DECK[seat] == ROLE_WEREWOLF) ||
            (DECK[play->viewer] == ROLE_SEER && seat == checked_seat(play))) {
            unknown &= ~seat_bit(seat);
        }
    }
    FOR_EACH_SEAT (seat, unknown) {
        int other = rng_seat(&play->hidden, unknown & seats_up_to(seat));
        Role card = play->role[seat];
        play->role[seat] = play->role[other];
        play->role[other] = card;
    }
}

// The knife is held back, or falls on the guarded seat, or on another whom the witch then heals.
static void plan_night(Play *play, int night) {
    bool sees_knife = views_as(play, ROLE_WEREWOLF) || views_as(play, ROLE_WITCH);
    Seats targets = seats_up_to(SEATS) & ~seat_bit(EXILE) & ~seat_bit(play->guarded);
    play->guarded =
        rng_seat(sees_knife || views_as(play, ROLE_GUARD) ? &play->shared : &play->hidden, targets);
    if (sees_knife) {
        play->knifed = night == 1 ? play->guarded : NO_SEAT;
    } else if (night == 1 && rng_coin(&play->hidden)) {
        play->knifed = rng_seat(&play->hidden, targets & ~seat_bit(play->guarded) &
                                                   ~seat_bit(holder(play, ROLE_WITCH)));
    } else {
        bool guard_lives = night == 1 || play->role[EXILE] != ROLE_GUARD;
        play->knifed = guard_lives && rng_coin(&play->hidden) ? play->guarded : NO_SEAT;
    }
}

static void plan_step(Play *play) {
    const Phone *screen = play->party.screen;
    const char *step = phone_text(screen, "game.step");
    bool is_secret = phone_number(screen, "game.night") || strcmp(step, "shot") == 0;
    // Whoever has died is asked for a shot, so how long they take is no secret.
    bool is_open = phone_number(screen, "game.speaker") || strcmp(step, "shot") == 0 ||
                   strcmp(step, "order") == 0 || strcmp(step, "last_call") == 0 ||
                   (strcmp(step, "pack") == 0 && views_as(play, ROLE_WEREWOLF));
    for (int seat = 1; seat <= SEATS; seat++) {
        play->due[seat] =
            is_open || seat == play->viewer ? 0 : (int)rng_below(&play->hidden, ANSWER_TICKS);
    }
    if (!is_secret && !is_open) {
        play->due[SLOWEST] = ANSWER_TICKS;
    }
    if (strcmp(step, "guard") == 0) {
        plan_night(play, phone_number(screen, "game.day"));
    }
    int sleeper = rng_seat(&play->hidden, seats_up_to(SEATS) & ~seat_bit(play->viewer));
    if (is_secret) {
        phone_disconnect(play->party.seat[sleeper]);
        assert_ok(phone_connect(play->party.seat[sleeper]));
    }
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
                            phone_text(phone, "decision.id"),
                            views_as(play, ROLE_WEREWOLF) ? 3 : anyone));
        assert_ok(phone_act(phone, "{'do':'point','id':'%s','seats':[%d]}",
                            phone_text(phone, "game.turn"),
                            views_as(play, ROLE_WEREWOLF) ? 4 : anyone));
        assert_ok(phone_pick(phone, verb, play->knifed));
    } else if (strcmp(verb, "heal") == 0 && play->knifed != play->guarded) {
        assert_ok(phone_pick(phone, verb, play->knifed));
    } else if (strcmp(verb, "check") == 0) {
        assert_ok(phone_pick(phone, verb, is_viewer ? checked_seat(play) : anyone));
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
static void play_game(Buffer *seen, int viewer, uint64_t variant, bool leak) {
    Play play = {.viewer = viewer, .hidden = {variant * 100 + viewer}, .shared = {viewer}};
    memcpy(play.role, DECK, sizeof DECK);
    if (variant > 1) {
        shuffle_unknown_cards(&play);
    }
    play.party =
        party_gather(venue_with_deal(play.role + 1), "'board':'guard12','clocks':{'call':2}");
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

static bool games_look_alike(int viewer, bool leak) {
    Buffer first = {0};
    Buffer second = {0};
    play_game(&first, viewer, 1, leak);
    play_game(&second, viewer, 2, leak);
    size_t same = 0;
    while (same < first.length && first.data[same] == second.data[same]) {
        same++;
    }
    bool alike = same == first.length && same == second.length;
    if (!alike && !leak) {
        size_t from = same > 300 ? same - 300 : 0;
        print_error("seat %d:\n%.500s\n", viewer, first.data + from);
        print_error("or:\n%.500s\n", second.data + from);
    }
    buffer_free(&first);
    buffer_free(&second);
    return alike;
}

static void no_seat_can_tell_two_games_apart(void **state) {
    (void)state;
    const int one_of_each_role[] = {1, 2, 3, 4, 6, EXILE};
    for (size_t i = 0; i < sizeof one_of_each_role / sizeof(int); i++) {
        assert_true(games_look_alike(one_of_each_role[i], false));
    }
}

static void a_planted_leak_is_noticed(void **state) {
    (void)state;
    assert_false(games_look_alike(3, true));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_seat_can_tell_two_games_apart),
        cmocka_unit_test(a_planted_leak_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
