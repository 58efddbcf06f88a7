// The rows of the league's tables that the season in fixtures/spring.ww does not reach.
#include "record/record.h"
#include "season/awards.h"
#include "support/test.h"

#include <string.h>

// Seats 1 to 3 hold `gods`, 4 to 6 are villagers and 7 to 9 wolves.
static Scorecard score(const char *rules, const char *const gods[static 3], const char *play) {
    Buffer text = {0};
    buffer_printf(&text, "gavel 1\n%s\n", rules);
    for (int seat = 1; seat <= 9; seat++) {
        buffer_printf(&text, "seat %d %s\n", seat,
                      seat <= 3   ? gods[seat - 1]
                      : seat <= 6 ? "villager"
                                  : "werewolf");
    }
    for (; *play; play++) {
        buffer_add_char(&text, *play == ';' ? '\n' : *play);
    }
    Source *source = source_from_memory(text.data, text.length, ENCODING_UTF8);
    RecordReader *reader = record_reader_new(source);
    const Record *record = NULL;
    Error error;
    if (record_read(reader, &record, &error) != RECORD_AGREES) {
        fail_msg("line %ld: %s", error.line, error.key);
    }
    assert_true(game_is_over(&record->game));
    Scorecard card = scorecard_of(&record->deal, &record->log);
    record_reader_free(reader);
    source_free(source);
    buffer_free(&text);
    return card;
}

#define GODS(...) ((const char *const[]){__VA_ARGS__})
#define USUAL GODS("seer", "witch", "hunter")
#define PLAIN "rule sheriff off"
#define LOST "judge declare wolves"

static void a_strike_scores_by_whom_it_hits(void **state) {
    (void)state;
    Scorecard card = score(PLAIN, USUAL, "night 1;2 poison 7;day 1;" LOST);
    assert_int_equal(card.of[2].points, 5);
    assert_int_equal(card.of[2].lives, 10);
    card = score(PLAIN, USUAL, "night 1;2 poison 4;day 1;" LOST);
    assert_int_equal(card.of[2].points, -5);
    assert_int_equal(card.erred, seat_bit(2));
    card = score(PLAIN, GODS("magician", "witch", "hunter"),
                 "night 1;1 swap 4 7;2 poison 4;day 1;" LOST);
    assert_int_equal(card.of[2].points, 5);
    assert_int_equal(card.of[2].lives, 10);
}

static void a_choice_that_rebounds_scores_where_it_lands(void **state) {
    (void)state;
    const char *const *gods = GODS("eclipse_queen", "witch", "guard");
    Scorecard card = score(PLAIN, gods, "night 1;1 eclipse 7;2 poison 7;day 1;" LOST);
    assert_int_equal(card.of[2].points, -10);
    assert_int_equal(card.of[2].lives, -10);
    card = score(PLAIN, gods, "night 1;1 eclipse 4;3 guard 4;wolves kill 3;day 1;" LOST);
    assert_int_equal(card.of[3].lives, 10);
}

static void a_god_who_kills_himself_loses_a_life(void **state) {
    (void)state;
    const char *const *gods = GODS("seer", "knight", "demon_hunter");
    Scorecard card = score(PLAIN, gods, "night 1;day 1;2 duel 1;night 2;3 hunt 4;day 2;" LOST);
    assert_int_equal(card.of[2].lives, -10);
    assert_int_equal(card.of[2].points, -10);
    assert_int_equal(card.of[3].lives, -10);
    assert_int_equal(card.of[3].points, 0);
}

static void only_a_useful_shield_earns_a_life(void **state) {
    (void)state;
    const char *const *gods = GODS("dreamweaver", "witch", "guard");
    static const struct {
        const char *play;
        Tenths dreamweaver;
        Tenths guard;
    } NIGHTS[] = {
        {"night 1;1 dream 4;wolves kill 4;day 1;" LOST, 10, 0},
        {"night 1;1 dream 4;wolves kill 4;2 heal 4;day 1;" LOST, 0, 0},
        {"night 1;1 dream 5;3 guard 7;wolves kill 7;day 1;" LOST, 0, 0},
        {"night 1;1 dream 5;3 guard 4;wolves kill 4;2 poison 6;day 1;" LOST, 0, 0},
        {"night 1;1 dream 4;2 poison 4;day 1;" LOST, 10, 0},
        {"night 1;1 dream 7;2 poison 7;day 1;" LOST, -10, 0},
        {"night 1;1 dream 7;day 1;night 2;1 dream 7;day 2;" LOST, 10, 0},
    };
    for (size_t i = 0; i < sizeof NIGHTS / sizeof *NIGHTS; i++) {
        Scorecard card = score(PLAIN, gods, NIGHTS[i].play);
        assert_int_equal(card.of[1].lives, NIGHTS[i].dreamweaver);
        assert_int_equal(card.of[3].lives, NIGHTS[i].guard);
    }
}

static void a_loser_gains_at_most_three_by_his_ballots(void **state) {
    (void)state;
    Scorecard card = score(PLAIN "\nrule tie none", USUAL,
                           "night 1;day 1;1 vote 7;7 vote 1;night 2;day 2;1 vote 7;7 vote 1;"
                           "night 3;wolves kill 4;day 3;1 vote 7;7 vote 1;"
                           "night 4;day 4;1 vote 7;7 vote 1;night 5;day 5;" LOST);
    assert_int_equal(card.of[1].right_ballots, 4);
    assert_int_equal(card.of[1].points, 30);
    assert_int_equal(card.of[2].wrong_ballots, 4);
    assert_int_equal(card.of[2].points, 0);
}

static void nobody_need_choose_between_two_good_players(void **state) {
    (void)state;
    Scorecard card = score(PLAIN, USUAL, "night 1;day 1;7 vote 4;8 vote 5;night 2;day 2;" LOST);
    assert_int_equal(card.of[1].wrong_ballots, 0);
    assert_int_equal(card.of[4].wrong_ballots, 1); // he was tied, so his first abstention counts
}

static void a_vote_known_only_by_its_result_scores_nothing(void **state) {
    (void)state;
    Scorecard card = score(PLAIN, USUAL, "night 1;day 1;judge vote 7;night 2;day 2;" LOST);
    assert_int_equal(card.of[1].right_ballots + card.of[1].wrong_ballots, 0);
}

static void a_poisoned_wolf_may_explode_in_the_election(void **state) {
    (void)state;
    const char *rules = "rule sheriff on";
    Scorecard card =
        score(rules, USUAL, "night 1;2 poison 7;day 1;1 run;7 run;7 explode;night 2;" LOST);
    assert_int_equal(card.of[7].points, 50);
    card = score(rules, USUAL, "night 1;day 1;discussion;7 explode;night 2;" LOST);
    assert_int_equal(card.of[7].points, 50);
}

static void a_concession_gives_the_living_a_life(void **state) {
    (void)state;
    Scorecard card = score(PLAIN, USUAL, "night 1;wolves kill 4;day 1;judge declare village");
    assert_int_equal(card.of[5].lives, 10);
    assert_int_equal(card.of[4].lives, 0);
    assert_int_equal(card.of[7].lives, 0);
}

static void a_lover_of_a_wolf_is_not_judged_as_the_village_is(void **state) {
    (void)state;
    Scorecard card = score(PLAIN, GODS("cupid", "witch", "hunter"),
                           "night 1;1 link 4 7;day 1;4 vote 5;night 2;judge declare village");
    assert_int_equal(card.of[6].points, 40);
    assert_int_equal(card.of[4].points, 0);
}

static void nobody_is_blamed_without_a_mistake_or_awarded_for_a_draw(void **state) {
    (void)state;
    Scorecard card = score(PLAIN, USUAL, "night 1;day 1;" LOST);
    HostRuling ruling = {0};
    awards_settle(&ruling, &card);
    assert_int_equal(ruling.holder[AWARD_MVP], 7);
    assert_int_equal(ruling.holder[AWARD_BLAME], NO_SEAT);
    card = score(PLAIN, USUAL, "night 1;day 1;1 vote 7;night 2;judge declare draw");
    awards_settle(&ruling, &card);
    FOR_EACH_SEAT (seat, card.seats) {
        assert_int_equal(card.of[seat].points, 0);
    }
}

static void points_read_back_as_they_are_written(void **state) {
    (void)state;
    Error error;
    Tenths read = 0;
    for (Tenths points = -MOST_ADJUSTMENT; points <= MOST_ADJUSTMENT; points++) {
        assert_true(points_parse(points_text(points).text, &read, &error));
        assert_int_equal(read, points);
    }
    assert_true(points_parse("＋１．５", &read, &error) && read == 15);
    static const char *const WRONG[] = {"", "-", "1.25", "1,5", "101", "one", "1.", "1.-"};
    for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++) {
        assert_false(points_parse(WRONG[i], &read, &error));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strike_scores_by_whom_it_hits),
        cmocka_unit_test(a_choice_that_rebounds_scores_where_it_lands),
        cmocka_unit_test(a_god_who_kills_himself_loses_a_life),
        cmocka_unit_test(only_a_useful_shield_earns_a_life),
        cmocka_unit_test(a_loser_gains_at_most_three_by_his_ballots),
        cmocka_unit_test(nobody_need_choose_between_two_good_players),
        cmocka_unit_test(a_vote_known_only_by_its_result_scores_nothing),
        cmocka_unit_test(a_poisoned_wolf_may_explode_in_the_election),
        cmocka_unit_test(a_concession_gives_the_living_a_life),
        cmocka_unit_test(a_lover_of_a_wolf_is_not_judged_as_the_village_is),
        cmocka_unit_test(nobody_is_blamed_without_a_mistake_or_awarded_for_a_draw),
        cmocka_unit_test(points_read_back_as_they_are_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
