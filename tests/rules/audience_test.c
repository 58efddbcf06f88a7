// Every event of a playout reaches whom its row says, and widening any private one is noticed.
#include "match/dealer.h"
#include "support/audience.h"
#include "support/playout.h"
#include "support/test.h"
#include "view/view.h"

enum {
    GAMES = 600,
    WIDENINGS = 20, // of each kind of event
};

static Setup play(size_t number, Log *log) {
    Rng rng = rng_stream(7, number, 0);
    Setup setup = playout_board_or_setup(number, &rng);
    Deal deal;
    dealer_deal_seeded(&deal, &setup, &rng);
    Game game;
    game_start(&game, &deal, &log->sink);
    while (!game_is_over(&game)) {
        int seat = rng_seat(&rng, game.alive);
        game_talk(&game, &(Talk){.seat = (uint8_t)seat, .kind = TALK_SUSPECT, .target = 1},
                  &log->sink);
        assert_int_equal(game_apply(&game, playout_move(&game, &rng), &log->sink), ACCEPTED);
    }
    return setup;
}

static void every_event_reaches_the_audience_in_its_row(void **state) {
    (void)state;
    size_t seen[EVENT_KIND_COUNT] = {0};
    for (size_t number = 0; number < GAMES; number++) {
        Log log = log_new();
        Setup setup = play(number, &log);
        assert_audiences_hold(&setup, &log);
        for (size_t i = 0; i < log.count; i++) {
            seen[log.entries[i].event.kind]++;
        }
        log_free(&log);
    }
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (!seen[kind]) {
            fail_msg("no playout had a `%s` event", EVENTS[kind].key);
        }
    }
}

// Lets one more seat hear it: a living one who is no wolf, so that no pack can excuse him.
static bool widen(LogEntry *entry, const View *view) {
    FOR_EACH_SEAT (seat, view->alive & ~entry->audience) {
        if (!role_is_wolf(view->role[seat])) {
            entry->audience |= seat_bit(seat);
            return true;
        }
    }
    return false;
}

static void widening_any_private_event_is_a_breach(void **state) {
    (void)state;
    int widened[EVENT_KIND_COUNT] = {0};
    for (size_t number = 0; number < GAMES; number++) {
        Log log = log_new();
        Setup setup = play(number, &log);
        View view;
        view_start(&view, &setup, VIEWER_JUDGE);
        for (size_t i = 0; i < log.count; i++) {
            LogEntry *entry = &log.entries[i];
            Seats audience = entry->audience;
            if (widened[entry->event.kind] < WIDENINGS && widen(entry, &view)) {
                widened[entry->event.kind]++;
                assert_int_equal(audience_first_breach(&setup, &log), i);
            }
            entry->audience = audience;
            view_hear(&view, &entry->event);
        }
        log_free(&log);
    }
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        assert_int_equal(widened[kind] > 0, EVENTS[kind].audience != TO_ALL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_reaches_the_audience_in_its_row),
        cmocka_unit_test(widening_any_private_event_is_a_breach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
