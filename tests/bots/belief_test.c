// The belief model: its arithmetic, what it rules out, and what it makes of claims.
#include "bots/belief/cues.h"
#include "bots/belief/teams.h"
#include "bots/outing.h"
#include "bots/scene.h"
#include "match/dealer.h"
#include "record/board.h"
#include "support/playout.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

#define NINE "werewolf werewolf werewolf seer witch hunter villager villager villager"

static float any_weight(Rng *rng) {
    return (float)(rng_unit(rng) * 2 - 1);
}

static Evidence any_evidence(Rng *rng, int seat_count) {
    Evidence evidence = {.size = 1 + (int)rng_below(rng, 4), .may_grow = rng_coin(rng)};
    evidence.wolves = rng_coin(rng) ? seat_bit(2) : 0;
    evidence.open = seats_up_to(seat_count) & ~evidence.wolves & ~seat_bit(5);
    evidence.growth = any_weight(rng);
    for (int seat = 1; seat <= seat_count; seat++) {
        evidence.lone[seat] = 2 * any_weight(rng);
        for (int other = 1; other <= seat_count; other++) {
            evidence.pair[seat][other] = other == seat ? 0 : any_weight(rng);
        }
    }
    evidence_add_quota(&evidence, (Quota){(Seats)rng_next(rng) & evidence.open, 1, 2, -3});
    return evidence;
}

static double weight_by_definition(const Evidence *evidence, Seats team) {
    int extra = seats_count(team) - evidence->size;
    if ((team & ~evidence->open) != evidence->wolves || extra < 0 || extra > evidence->may_grow) {
        return 0;
    }
    double score = extra ? evidence->growth : 0;
    FOR_EACH_SEAT (seat, team) {
        score += evidence->lone[seat];
        FOR_EACH_SEAT (other, team) {
            score += evidence->pair[seat][other];
        }
    }
    for (int i = 0; i < evidence->quota_count; i++) {
        score += quota_score(evidence->quotas[i], team);
    }
    return exp(score);
}

static void listing_agrees_with_trying_every_set(void **state) {
    (void)state;
    Rng rng = {1};
    for (int round = 0; round < 100; round++) {
        int seat_count = 7 + round % 6;
        Evidence evidence = any_evidence(&rng, seat_count);
        double sums[SEAT_SLOTS] = {0};
        double total = 0;
        for (Seats team = 0; team <= seats_up_to(seat_count); team += 2) {
            double weight = weight_by_definition(&evidence, team);
            total += weight;
            FOR_EACH_SEAT (seat, team) {
                sums[seat] += weight;
            }
        }
        float wolf[SEAT_SLOTS];
        teams_chances(&evidence, wolf);
        for (int seat = 1; seat <= seat_count; seat++) {
            assert_true(fabs(wolf[seat] - sums[seat] / total) < 0.002);
        }
    }
}

typedef struct {
    double error;
    int seats;
} Misses;

static void take_notes(Notes *notes, const Deal *deal, const Log *log, int viewer) {
    Setup setup = deal_setup(deal);
    notes_start(notes, &setup, viewer);
    size_t position = 0;
    for (const Event *event; (event = log_next(log, viewer, &position, log->count));) {
        notes_hear(notes, event);
    }
}

static void compare_estimate(Outing *outing, const Act *act, Misses *misses) {
    Notes notes;
    take_notes(&notes, &outing->deal, &outing->log, act->move.seat);
    Evidence evidence;
    float listed[SEAT_SLOTS];
    float estimated[SEAT_SLOTS];
    evidence_gather(&evidence, &notes, SIGHT_OWN, EXPERT_WEIGHTS);
    teams_chances(&evidence, listed);
    teams_estimate(&evidence, estimated);
    FOR_EACH_SEAT (seat, evidence.open) {
        misses->error += fabsf(listed[seat] - estimated[seat]);
        misses->seats++;
    }
}

// On the largest board whose teams can all be listed.
static void the_estimate_comes_close_to_listing(void **state) {
    (void)state;
    Board board;
    Error error;
    assert_true(board_by_id("std16", &board, &error));
    Misses misses = {0};
    for (int number = 0; number < 10; number++) {
        Outing outing;
        outing_start(&outing, &board.setup, rng_stream(2, number, 0));
        for (Act act; !game_is_over(&outing.match.game);) {
            assert_int_equal(match_propose(&outing.match, EVERYONE, &act), PROPOSAL_MADE);
            if (!act.is_talk && act.move.verb == VERB_VOTE) {
                compare_estimate(&outing, &act, &misses);
            }
            assert_int_equal(match_play(&outing.match, &act), ACCEPTED);
        }
        outing_free(&outing);
    }
    print_message("mean error %.3f\n", misses.error / misses.seats);
    assert_true(misses.error > 0 && misses.error / misses.seats < 0.04);
}

static void check_possible(const Game *game, const Deal *deal, const Log *log, int viewer) {
    Notes notes;
    take_notes(&notes, deal, log, viewer);
    Evidence evidence;
    evidence_gather(&evidence, &notes, viewer ? SIGHT_OWN : SIGHT_PUBLIC, PEOPLES_WEIGHTS);
    Seats wolves = game->of_class[CLASS_WOLF];
    assert_int_equal(wolves & ~evidence.open, evidence.wolves);
    assert_in_range(seats_count(wolves), evidence.size, evidence.size + evidence.may_grow);
    FOR_EACH_SEAT (seat, seats_up_to(game->seat_count)) {
        assert_true(roles_has(notes.conduct[seat].cards, (Role)game->role[seat]));
    }
}

static void the_true_deal_is_never_ruled_out(void **state) {
    (void)state;
    for (size_t number = 0; number < 600; number++) {
        Rng rng = rng_stream(3, number, 0);
        Setup setup = playout_board_or_setup(number, &rng);
        Deal deal;
        Game game;
        Log log = log_new();
        dealer_deal_seeded(&deal, &setup, &rng);
        game_start(&game, &deal, &log.sink);
        while (!game_is_over(&game)) {
            game_apply(&game, playout_move(&game, &rng), &log.sink);
            if (game.step == STEP_VOTE || game_is_over(&game)) {
                check_possible(&game, &deal, &log, (int)rng_below(&rng, deal.seat_count + 1U));
            }
        }
        log_free(&log);
    }
}

static void a_check_is_certain_only_to_the_seer(void **state) {
    (void)state;
    const char *play = "night 1;4 check 1;day 1";
    assert_true(scene_chance(NINE, play, 4, 1) == 1);
    assert_true(fabs(scene_chance(NINE, play, 7, 1) - 3.0 / 8) < 0.001);
    assert_true(fabs(scene_chance(NINE, play, VIEWER_PUBLIC, 1) - 3.0 / 9) < 0.001);
}

static void a_hidden_wolf_or_a_magician_leaves_room_for_doubt(void **state) {
    (void)state;
    const char *hidden =
        "hidden_wolf werewolf werewolf seer witch hunter villager villager villager";
    const char *swapped =
        "werewolf werewolf werewolf seer witch magician villager villager villager";
    assert_true(scene_chance(NINE, "night 1;4 check 7", 4, 7) == 0);
    assert_in_range(100 * scene_chance(hidden, "night 1;4 check 7", 4, 7), 5, 30);
    assert_in_range(100 * scene_chance(swapped, "night 1;4 check 1", 4, 1), 80, 98);
}

static void one_of_two_rival_seers_is_a_wolf(void **state) {
    (void)state;
    const char *play = "night 1;day 1;1 claim seer;4 claim seer";
    double sum = scene_chance(NINE, play, 7, 1) + scene_chance(NINE, play, 7, 4);
    assert_true(sum > 0.95 && sum < 1.3);
    assert_true(scene_chance(NINE, play, 4, 1) > 0.9);
}

static void a_viewer_does_not_convince_himself(void **state) {
    (void)state;
    const char *quiet = "night 1;day 1;7 claim villager";
    const char *loud = "night 1;day 1;7 claim villager;7 suspect 1;7 urge 1;7 trust 2";
    assert_true(scene_chance(NINE, quiet, 7, 1) == scene_chance(NINE, loud, 7, 1));
    assert_true(scene_chance(NINE, quiet, 8, 1) < scene_chance(NINE, loud, 8, 1));
}

static void a_large_table_is_estimated(void **state) {
    (void)state;
    const char *deal = "werewolf werewolf werewolf werewolf werewolf werewolf werewolf seer witch "
                       "hunter guard idiot villager villager villager villager villager villager "
                       "villager villager villager villager villager villager";
    const char *play = "night 1;day 1;1 claim seer;1 report 24 wolf";
    assert_true(scene_chance(deal, play, 24, 1) > 0.9);
    assert_in_range(100 * scene_chance(deal, play, 24, 13), 18, 36); // 6 of 22
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listing_agrees_with_trying_every_set),
        cmocka_unit_test(the_estimate_comes_close_to_listing),
        cmocka_unit_test(the_true_deal_is_never_ruled_out),
        cmocka_unit_test(a_check_is_certain_only_to_the_seer),
        cmocka_unit_test(a_hidden_wolf_or_a_magician_leaves_room_for_doubt),
        cmocka_unit_test(one_of_two_rival_seers_is_a_wolf),
        cmocka_unit_test(a_viewer_does_not_convince_himself),
        cmocka_unit_test(a_large_table_is_estimated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
