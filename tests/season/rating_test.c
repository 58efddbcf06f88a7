#include "match/dealer.h"
#include "match/match.h"
#include "record/board.h"
#include "season/rating.h"
#include "support/test.h"

#include <math.h>

enum {
    SEATS = 9,
    MEMBERS = 12,
    KINDS = 3, // of bot: a member is of the kind that is his number's remainder
};

typedef struct {
    Rng rng;
    Skill skills[MEMBERS];
    Skill deck;
    int at[MEMBERS + 1]; // the member in each seat
} League;

static League league_new(uint64_t seed) {
    League league = {.rng = {seed}, .deck = skill_of_new_deck()};
    for (int i = 0; i < MEMBERS; i++) {
        league.skills[i] = skill_of_newcomer();
        league.at[i + 1] = i;
    }
    return league;
}

static void draw_seats(League *league) {
    for (int seat = 1; seat <= SEATS; seat++) {
        int other = seat + (int)rng_below(&league->rng, (uint32_t)(MEMBERS + 1 - seat));
        int member = league->at[other];
        league->at[other] = league->at[seat];
        league->at[seat] = member;
    }
}

static void learn(League *league, const Scorecard *card) {
    Skill *seats[SEAT_SLOTS] = {0};
    for (int seat = 1; seat <= SEATS; seat++) {
        seats[seat] = &league->skills[league->at[seat]];
    }
    rating_learn(seats, &league->deck, card);
}

static void play(League *league, const Setup *setup, Bot *const members[static MEMBERS]) {
    Bot *bots[SEAT_SLOTS] = {0};
    for (int seat = 1; seat <= SEATS; seat++) {
        bots[seat] = members[league->at[seat]];
    }
    Deal deal;
    dealer_deal_seeded(&deal, setup, &league->rng);
    Log log = log_new();
    Match match;
    match_start(&match, &deal, bots, (Rng){rng_next(&league->rng)}, &log.sink);
    match_run(&match);
    Scorecard card = scorecard_of(&deal, &log);
    learn(league, &card);
    log_free(&log);
}

static void bots_are_ranked_by_their_strength(void **state) {
    (void)state;
    enum {
        GAMES = 8000
    };
    Board board;
    Error error;
    assert_true(board_by_id("std9", &board, &error));
    Bot *members[MEMBERS];
    for (int i = 0; i < MEMBERS; i++) {
        members[i] = bot_new(BOT_KINDS[i % KINDS]);
    }
    League league = league_new(1);
    for (int game = 0; game < GAMES; game++) {
        draw_seats(&league);
        play(&league, &board.setup, members);
    }
    int totals[KINDS] = {0};
    for (int i = 0; i < MEMBERS; i++) {
        print_message("%s %d±%d\n", BOT_KINDS[i % KINDS], skill_rating(league.skills[i]),
                      skill_margin(league.skills[i]));
        totals[i % KINDS] += skill_rating(league.skills[i]);
        bot_free(members[i]);
    }
    assert_true(totals[0] < totals[1] && totals[1] < totals[2]);
}

static double uniform(Rng *rng) {
    return (rng_below(rng, 1 << 30) + 0.5) / (1 << 30);
}

// The wolves sit in seats 1 to 3.
static Scorecard card_of(bool wolves_win) {
    Seats wolves = seats_up_to(3);
    Seats good = seats_up_to(SEATS) & ~wolves;
    return (Scorecard){.result = wolves_win ? RESULT_WOLVES : RESULT_VILLAGE,
                       .winners = wolves_win ? wolves : good,
                       .good = good,
                       .wolves = wolves};
}

// How many members' intervals hold their true strength, on a deck that favours the wolves.
static int count_covered(uint64_t seed, int games) {
    League league = league_new(seed);
    double truth[MEMBERS];
    for (int i = 0; i < MEMBERS; i++) {
        double radius = sqrt(-2 * log(uniform(&league.rng)) * skill_of_newcomer().variance);
        truth[i] = radius * cos(2 * acos(-1) * uniform(&league.rng));
    }
    for (int game = 0; game < games; game++) {
        draw_seats(&league);
        double lead = 150;
        for (int seat = 1; seat <= SEATS; seat++) {
            lead += (seat <= 3 ? 1 : -1) * truth[league.at[seat]];
        }
        Scorecard card = card_of(uniform(&league.rng) < 1 / (1 + pow(10, -lead / 400)));
        learn(&league, &card);
    }
    int covered = 0;
    for (int i = 0; i < MEMBERS; i++) {
        covered += fabs(league.skills[i].mean - truth[i]) <= skill_margin(league.skills[i]);
    }
    return covered;
}

static void the_interval_holds_the_truth_about_as_often_as_it_says(void **state) {
    (void)state;
    enum {
        CLUBS = 200
    };
    for (int games = 30; games <= 300; games *= 10) {
        int covered = 0;
        for (int club = 0; club < CLUBS; club++) {
            covered += count_covered(rng_mix((uint64_t)club + 1), games);
        }
        print_message("%d games: %d of %d\n", games, covered, CLUBS * MEMBERS);
        assert_in_range(100 * covered / (CLUBS * MEMBERS), 90, 97);
    }
}

static void a_win_counts_for_less_on_the_favoured_side(void **state) {
    (void)state;
    League wolves_win = league_new(1);
    Scorecard usual = card_of(true);
    for (int game = 0; game < 30; game++) {
        rating_learn((Skill *[SEAT_SLOTS]){0}, &wolves_win.deck, &usual);
    }
    League village_wins = wolves_win;
    Scorecard upset = card_of(false);
    learn(&wolves_win, &usual);
    learn(&village_wins, &upset);
    assert_true(wolves_win.skills[0].mean > 0);
    assert_true(village_wins.skills[SEATS - 1].mean > 3 * wolves_win.skills[0].mean);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_are_ranked_by_their_strength),
        cmocka_unit_test(the_interval_holds_the_truth_about_as_often_as_it_says),
        cmocka_unit_test(a_win_counts_for_less_on_the_favoured_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
