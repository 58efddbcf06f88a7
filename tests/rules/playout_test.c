// Seeded random play on every board, and on random decks under random house rules.
#include "match/dealer.h"
#include "support/playout.h"
#include "support/test.h"
#include "view/view.h"

#include <string.h>

enum {
    SETUPS = 240,
    MOST_MOVES = 5000,
};

typedef struct {
    size_t number; // the seed, for a failure's message
    Rng rng;
    Setup setup;
    Deal deal;
    Game game;
    Log log;
} Playout;

#define CHECK(playout, condition)                                       \
    do {                                                                \
        if (!(condition)) {                                             \
            fail_msg("playout %zu: %s", (playout)->number, #condition); \
        }                                                               \
    } while (0)

// Copies of one struct share their padding, so their bytes can be compared.
static bool is_unchanged(const void *before, const void *after) {
    return memcmp(before, after, sizeof(Game)) == 0;
}

static bool is_listed(const Game *game, Move move) {
    Decision decision = game_decision(game, move.seat);
    for (int i = 0; i < decision.option_count; i++) {
        Option option = decision.options[i];
        if (option.verb != move.verb || !option_allows(option, move.choice)) {
            continue;
        }
        int wanted = move.choice == DECLINE ? 0
                     : move.second          ? verb_seat_count(option.verb)
                                            : verb_fewest_seats(option.verb);
        for (int k = 1; k < MAX_NAMED; k++) {
            int seat = move_seat_at(move, k);
            if (k < wanted ? !seat || !option_allows(option, seat) : seat) {
                return false;
            }
        }
        return wanted == 0 || seats_count(move_seats(move)) == wanted;
    }
    return false;
}

static void try_move(Playout *playout, Move move) {
    Game trial;
    memcpy(&trial, &playout->game, sizeof trial);
    size_t heard = playout->log.count;
    bool accepted = game_apply(&trial, move, &playout->log.sink) == ACCEPTED;
    CHECK(playout, accepted == is_listed(&playout->game, move));
    CHECK(playout,
          accepted || (is_unchanged(&playout->game, &trial) && playout->log.count == heard));
    log_truncate(&playout->log, heard);
}

// Every answer of one seat to its own questions, and some moves that are wrong in any way at all.
static void try_moves(Playout *playout) {
    Rng *rng = &playout->rng;
    Decision decision = game_decision(&playout->game, rng_seat(rng, game_awaited(&playout->game)));
    for (int i = 0; i < decision.option_count; i++) {
        for (int choice = 0; choice <= ROLE_COUNT; choice++) {
            Move move = move_of(decision.seat, decision.options[i].verb, choice);
            for (int named = 1; named < verb_seat_count(move.verb); named++) {
                move_add_seat(&move, (int)rng_below(rng, playout->game.seat_count + 2U));
            }
            try_move(playout, move);
        }
    }
    for (int i = 0; i < 8; i++) {
        uint32_t bound = i == 0 ? 256 : playout->game.seat_count + 2U;
        try_move(playout,
                 (Move){(uint8_t)rng_below(rng, bound),
                        (uint8_t)rng_below(rng, i == 0 ? 256 : VERB_COUNT),
                        (uint8_t)rng_below(rng, bound), i == 1 ? (uint8_t)rng_below(rng, 256) : 0,
                        i == 2 ? rng_below(rng, 256) : 0});
    }
}

static void check_public_view(Playout *playout) {
    View view = view_of_log(&playout->setup, &playout->log, VIEWER_PUBLIC);
    CHECK(playout, view.alive == playout->game.alive);
    CHECK(playout, view.flipped == playout->game.flipped);
    CHECK(playout, view.sheriff == playout->game.sheriff);
    CHECK(playout, view.result == playout->game.result);
}

static bool same_move(Move a, Move b) {
    return a.seat == b.seat && a.verb == b.verb && a.choice == b.choice && a.second == b.second &&
           a.third == b.third;
}

static bool same_entry(const LogEntry *a, const LogEntry *b) {
    const Event *x = &a->event;
    const Event *y = &b->event;
    return a->audience == b->audience && x->kind == y->kind && x->seat == y->seat &&
           x->target == y->target && x->value == y->value && x->seats == y->seats &&
           x->causes == y->causes && same_move(x->move, y->move);
}

static void check_record(Playout *playout) {
    Buffer text = {0};
    record_write(&text, NULL, &playout->deal, NULL, &playout->log);
    const Record *record = NULL;
    Error error;
    CHECK(playout, playout_read(text.data, &record, &error) == RECORD_AGREES);
    CHECK(playout, record->log.count == playout->log.count);
    for (size_t i = 0; i < playout->log.count; i++) {
        CHECK(playout, same_entry(&record->log.entries[i], &playout->log.entries[i]));
    }
    CHECK(playout, record->game.step == playout->game.step);
    CHECK(playout, game_awaited(&record->game) == game_awaited(&playout->game));
    buffer_free(&text);
}

static void play(Playout *playout) {
    dealer_deal_seeded(&playout->deal, &playout->setup, &playout->rng);
    CHECK(playout, deal_check(&playout->deal, NULL));
    game_start(&playout->game, &playout->deal, &playout->log.sink);
    Game unheard;
    game_start(&unheard, &playout->deal, NULL);
    for (int moves = 0; !game_is_over(&playout->game); moves++) {
        CHECK(playout, moves < MOST_MOVES);
        try_moves(playout);
        Move move = playout_move(&playout->game, &playout->rng);
        CHECK(playout, game_apply(&playout->game, move, &playout->log.sink) == ACCEPTED);
        CHECK(playout, game_apply(&unheard, move, NULL) == ACCEPTED);
        if (rng_below(&playout->rng, 128) == 0) {
            check_public_view(playout);
            check_record(playout);
        }
    }
    CHECK(playout, game_winners(&unheard) == game_winners(&playout->game));
    // A side may win although all of its members have gone over to the lovers.
    bool is_draw = unheard.result == RESULT_DRAW;
    CHECK(playout, game_winners(&unheard) ? !is_draw : is_draw || playout->setup.deck[ROLE_CUPID]);
    check_public_view(playout);
    check_record(playout);
}

static void random_games_keep_the_rules_promises(void **state) {
    (void)state;
    for (size_t number = 0; number < SETUPS; number++) {
        Playout playout = {.number = number, .rng = rng_stream(1, number, 0), .log = log_new()};
        playout.setup = playout_board_or_setup(number, &playout.rng);
        play(&playout);
        log_free(&playout.log);
    }
}

// The public's part of a night, as a string of the steps called. The police dog's follow from the
// day's accusation, and knowledge_test.c has them.
static void night_calls(const Log *log, int night, Buffer *calls) {
    size_t position = 0;
    bool inside = false;
    for (const Event *event; (event = log_next(log, VIEWER_PUBLIC, &position, log->count));) {
        if (event->kind == EVENT_NIGHT || event->kind == EVENT_DAY) {
            inside = event->kind == EVENT_NIGHT && event->value == night;
        } else if (inside &&
                   (event->kind != EVENT_STEP || step_role(event->value) != ROLE_POLICE_DOG)) {
            buffer_printf(calls, "%d:%d:%u ", event->kind, event->value, (unsigned)event->seats);
        }
    }
}

static void the_public_hears_the_same_night_whatever_happens_in_it(void **state) {
    (void)state;
    for (size_t number = 0; number < SETUPS; number++) {
        Rng rng = rng_stream(2, number, 0);
        Setup setup = playout_board_or_setup(number, &rng);
        Buffer usual[2] = {{0}, {0}}; // the first night, and every later one
        for (int round = 0; round < 4; round++) {
            Deal deal;
            Game game;
            Log log = log_new();
            dealer_deal_seeded(&deal, &setup, &rng);
            for (game_start(&game, &deal, &log.sink); !game_is_over(&game);) {
                Move move = playout_move(&game, &rng);
                if (move.seat != JUDGE) { // who would cut a night short
                    game_apply(&game, move, &log.sink);
                }
            }
            for (int night = 1; night <= game.day; night++) {
                Buffer calls = {0};
                night_calls(&log, night, &calls);
                if (usual[night > 1].length == 0) {
                    buffer_add(&usual[night > 1], calls.data);
                }
                assert_string_equal(calls.data, usual[night > 1].data);
                buffer_free(&calls);
            }
            log_free(&log);
        }
        buffer_free(&usual[0]);
        buffer_free(&usual[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_keep_the_rules_promises),
        cmocka_unit_test(the_public_hears_the_same_night_whatever_happens_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
