#include "match/dealer.h"
#include "match/match.h"
#include "support/playout.h"
#include "support/test.h"

static void start(Match *match, Deal *deal, const Setup *setup, Bot *bot, Rng rng, Log *log) {
    Bot *bots[SEAT_SLOTS];
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        bots[seat] = bot;
    }
    dealer_deal_seeded(deal, setup, &rng);
    match_start(match, deal, bots, rng, log ? &log->sink : NULL);
}

static Setup board(const char *id) {
    Board found;
    Error error;
    assert_true(board_by_id(id, &found, &error));
    return found.setup;
}

// With no observer, a table of random bots takes a shorter path.
static void running_a_match_plays_what_proposing_would(void **state) {
    (void)state;
    Bot *bot = bot_new("random");
    for (size_t number = 0; number < 200; number++) {
        Rng rng = rng_stream(3, number, 0);
        Setup setup = playout_board_or_setup(number, &rng);
        Match run;
        Match stepped;
        Deal deal;
        Log log = log_new();
        start(&run, &deal, &setup, bot, rng, NULL);
        match_run(&run);
        start(&stepped, &deal, &setup, bot, rng, &log);
        for (Act act; !game_is_over(&stepped.game);) {
            assert_int_equal(match_propose(&stepped, EVERYONE, &act), PROPOSAL_MADE);
            assert_int_equal(match_play(&stepped, &act), ACCEPTED);
        }
        assert_int_equal(run.game.result, stepped.game.result);
        assert_int_equal(run.game.day, stepped.game.day);
        assert_memory_equal(run.game.causes, stepped.game.causes, sizeof run.game.causes);
        assert_memory_equal(&run.rng[1], &stepped.rng[1], deal.seat_count * sizeof(Rng));
        log_free(&log);
    }
    bot_free(bot);
}

static Act chatter(Bot *bot, const Decision *decision, Rng *rng) {
    (void)bot;
    (void)rng;
    return (Act){.is_talk = true,
                 .talk = {.seat = (uint8_t)decision->seat, .kind = TALK_SAY, .text = "and"}};
}

static void bots_that_never_move_cannot_stall_a_game(void **state) {
    (void)state;
    Bot bot = {.act = chatter};
    Setup setup = board("thief12");
    Match match;
    Deal deal;
    start(&match, &deal, &setup, &bot, (Rng){1}, NULL);
    Act act;
    assert_int_equal(match_propose(&match, EVERYONE, &act), PROPOSAL_FORFEIT);
    assert_int_equal(act.move.verb, VERB_TAKE);
    match_run(&match);
    assert_int_equal(match.game.result, RESULT_DRAW);
}

static void every_seat_is_as_likely_to_hold_a_card(void **state) {
    (void)state;
    Setup setup = board("std12");
    Rng rng = {4};
    int seers[SEAT_SLOTS] = {0};
    for (int i = 0; i < 24000; i++) {
        Deal deal;
        dealer_deal_seeded(&deal, &setup, &rng);
        for (int seat = 1; seat <= deal.seat_count; seat++) {
            seers[seat] += deal.role[seat] == ROLE_SEER;
        }
    }
    for (int seat = 1; seat <= 12; seat++) {
        assert_in_range(seers[seat], 1828, 2172); // four standard errors
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_a_match_plays_what_proposing_would),
        cmocka_unit_test(bots_that_never_move_cannot_stall_a_game),
        cmocka_unit_test(every_seat_is_as_likely_to_hold_a_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
