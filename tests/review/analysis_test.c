#include "support/test.h"

#include "base/memory.h"
#include "record/record.h"
#include "review/explaining.h"
#include "review/judging.h"
#include "review/lines.h"
#include "review/page.h"
#include "sim/playout.h"
#include "support/shell.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Seats 1 and 7 are the wolves. Seat 2 is believed, and the first of them is exiled.
#define OPENING                                                                                   \
    "cat >game.ww <<'END'\ngavel 1\nboard std7\nrule win_rule side\nseat 1 werewolf <b>Al\nseat " \
    "2 seer\nseat 3 "                                                                             \
    "witch\n"                                                                                     \
    "seat 4 villager\nseat 5 hunter\nseat 6 villager\nseat 7 werewolf\nnight 1\n2 check 1\nday "  \
    "1\n"                                                                                         \
    "2 claim seer\n2 report 1 wolf\n2 vote 1\n3 vote 1\n4 vote 1\n5 vote 1\n6 vote 1\n1 vote "    \
    "2\n7 vote 2\n"
#define POISONED                                                                            \
    OPENING                                                                                 \
    "night 2\n7 kill 4\n3 poison 2\nday 2\n6 urge 7\n3 vote 6\n7 vote 6\n6 vote 7\nwinner " \
    "wolves\nEND\n"

typedef void Examiner(const Record *record, void *context);

static void examine_text(const char *text, Examiner *examine, void *context) {
    Source *source = source_from_memory(text, strlen(text), ENCODING_UTF8);
    RecordReader *reader = record_reader_new(source);
    const Record *record;
    Error error;
    assert_int_equal(record_read(reader, &record, &error), RECORD_AGREES);
    examine(record, context);
    record_reader_free(reader);
    source_free(source);
}

static void examine_game(const Setup *setup, const char *bot, uint64_t number, Examiner *examine,
                         void *context) {
    Playout *playout = playout_new(&(Lineup){.village = bot, .wolves = bot});
    Buffer text = {0};
    playout_play(playout, setup, 1, number, &text);
    examine_text(text.data, examine, context);
    buffer_free(&text);
    playout_free(playout);
}

static void find_start_of_poison(const Record *record, void *verb) {
    Beats beats = beats_cut(&record->deal, &record->log);
    for (int i = 0; i < beats.count; i++) {
        if (beats.each[i].verb == VERB_POISON) {
            *(Verb *)verb = beats_start(&beats, i)->verb;
        }
    }
    free(beats.each);
}

// A wolf robot may have learnt the poison, which then has a call of its own.
static void the_poison_is_taken_up_at_the_start_of_its_own_call(void **state) {
    (void)state;
#define POISON_BESIDE(role)                                                                   \
    "gavel 1\nseat 1 werewolf\nseat 2 " role "\nseat 3 witch\nseat 4 seer\nseat 5 villager\n" \
    "seat 6 villager\nseat 7 villager\nnight 1\n1 kill 5\n3 poison 6\n"
    Verb start = VERB_COUNT;
    examine_text(POISON_BESIDE("werewolf"), find_start_of_poison, &start);
    assert_int_equal(start, VERB_HEAL);
    examine_text(POISON_BESIDE("wolf_robot"), find_start_of_poison, &start);
    assert_int_equal(start, VERB_POISON);
}

static void a_planted_blunder_is_named_first_nine_times_in_ten(void **state) {
    (void)state;
    shell_expect("\"$(dirname '" GAVEL_PROGRAM "')/gavel-reviews\" blunders std9 20 3 | "
                 "awk '$2 >= 18 && $4 == 20 { printf \"%s \", $1 }'",
                 0, "poison shot vote ", "");
}

typedef struct {
    double given;
    double won;
    int count;
} Band;

static void sort_into_thirds(const Record *record, void *context) {
    Analysis *analysis = analysis_new(&record->deal, &record->log, 3);
    for (int i = 0; i < analysis->beats.count; i++) {
        double chance = analysis_chance(analysis, i, RESULT_VILLAGE);
        Band *band = (Band *)context + (chance > 0.4) + (chance > 0.85);
        band->given += chance;
        band->won += record->game.result == RESULT_VILLAGE;
        band->count++;
    }
    analysis_free(analysis);
}

static void positions_are_won_as_often_as_their_chances_say(void **state) {
    (void)state;
    Board board;
    Error error;
    assert_true(board_by_id("std7", &board, &error));
    Band bands[3] = {0};
    for (uint64_t number = 0; number < 250; number++) {
        examine_game(&board.setup, BOT_USUAL, number, sort_into_thirds, bands);
    }
    for (int i = 0; i < 3; i++) {
        assert_true(bands[i].count > 300);
        assert_true(fabs(bands[i].given - bands[i].won) / bands[i].count < 0.08);
    }
}

static void expect_talk_apart(const Record *record, void *context) {
    (void)context;
    Beats beats = beats_cut(&record->deal, &record->log);
    int spoken = 0;
    for (int i = 0; i < beats.count; i++) {
        spoken += beats.each[i].is_spoken;
        assert_true(!beats.each[i].is_spoken || beats.each[i].kind == BEAT_TALK);
    }
    assert_int_equal(spoken, 1);
    free(beats.each);
}

// With no sheriff a lot picks the first speaker, and a record that leaves it out has the talk
// first.
static void a_days_talk_is_not_put_down_to_the_night_before(void **state) {
    (void)state;
    const char *text =
        "gavel 1\nboard std7\nseat 1 werewolf\nseat 2 seer\nseat 3 witch\nseat 4 villager\nseat 5 "
        "hunter\n"
        "seat 6 villager\nseat 7 werewolf\nnight 1\n2 check 1\nday 1\n2 report 1 wolf\n2 vote 1\n";
    examine_text(text, expect_talk_apart, NULL);
}

static void assert_is_prose(Buffer *words) {
    static const char *const FAULTS[] = {"{", "review.", "verb.", ": \n"};
    buffer_add_char(words, '\n');
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        if (words->length == 1 || strstr(words->data, FAULTS[i])) {
            fail_msg("'%s' in: %s", FAULTS[i], words->data);
        }
    }
    buffer_free(words);
}

static void put_into_words(const Record *record, void *context) {
    (void)context;
    Analysis *analysis = analysis_new(&record->deal, &record->log, 1);
    Review *review = review_new(
        &(ReviewSource){deal_setup(&record->deal), NULL, &record->log, .analysis = analysis},
        VIEWER_PUBLIC);
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        Buffer words = {0};
        review_text(&words, review, lang, 80, false);
        assert_is_prose(&words);
        review_page(&words, &(ReviewPage){lang, .style_url = "style"}, review);
        assert_is_prose(&words);
        for (int i = 0; i < analysis->beats.count; i++) {
            explain_start(&words, review, lang, i);
            assert_is_prose(&words);
            explain_beat(&words, review, lang, i);
            assert_is_prose(&words);
        }
    }
    review_free(review);
    analysis_free(analysis);
}

static void the_boards_are_reviewed_in_whole_sentences(void **state) {
    (void)state;
    Board board;
    for (size_t i = 0; board_built_in(i, &board) && setup_seat_count(&board.setup) <= 13; i++) {
        examine_game(&board.setup, i % 2 ? "random" : "casual", i, put_into_words, NULL);
    }
}

static void it_opens_with_the_ending_and_the_costlier_blunder(void **state) {
    (void)state;
    shell_expect(POISONED "gavel review game.ww | head -2", 0,
                 "The wolves win!\nNo villager is left. Day 2: Seat 6 (villager) is exiled.\n", "");
    shell_expect(POISONED "gavel review game.ww", 0,
                 "1. Day 2: Seat 6 (villager) is exiled.\n     The chance for the village falls "
                 "from 99% to 0%.\n     A blunder by seat 3.\n",
                 "");
    shell_expect(POISONED "gavel review game.ww", 0,
                 "2. Night 2: Seat 3 (witch) poisons seat 2 (seer).", "");
    shell_expect(POISONED "gavel review game.ww | grep -A2 '^ 3 *witch'", 0,
                 "Ballots on a wolf: 1 of 2", "");
    shell_expect(POISONED "gavel review game.ww | grep -A2 '^ 3 *witch'", 0,
                 "Worst · Day 2: Votes to exile seat 6", "");
}

#define SHOT OPENING "night 2\n7 kill 5\nday 2\n5 shoot 7\nEND\n"

static void a_vote_is_told_with_the_speeches_that_settled_it(void **state) {
    (void)state;
    shell_expect("for seed in 1 2 3 4; do gavel sim --board std7 --rule explode=off --games 1 "
                 "--seed $seed --records "
                 "game.ww >/dev/null; gavel review game.ww | grep -E '^  [1-3]\\. |Before the'; "
                 "done >out; ! grep 'The discussion' out && grep -c 'is exiled' out && cat out",
                 0, "%  Before the speeches", "");
}

static void expect_shot_told_with_knife(const Record *record, void *context) {
    (void)context;
    Analysis *analysis = analysis_new(&record->deal, &record->log, 1);
    Review *review = review_new(
        &(ReviewSource){deal_setup(&record->deal), NULL, &record->log, .analysis = analysis},
        VIEWER_PUBLIC);
    Buffer words = {0};
    for (int i = 0; i < analysis->beats.count; i++) {
        explain_beat(&words, review, LANG_EN, i);
        buffer_add_char(&words, '\n');
    }
    assert_non_null(
        strstr(buffer_text(&words), "attacks seat 5 (hunter). Seat 5 shows the hunter's card"));
    buffer_free(&words);
    review_free(review);
    analysis_free(analysis);
}

static void a_knife_is_told_with_the_shot_that_it_brought(void **state) {
    (void)state;
    examine_text(strstr(OPENING "night 2\n7 kill 5\nday 2\n5 shoot 7\n", "gavel 1"),
                 expect_shot_told_with_knife, NULL);
}

static void a_well_aimed_weapon_is_its_holders_best_deed(void **state) {
    (void)state;
    shell_expect(SHOT "grep -v '^5 vote' game.ww | gavel review | grep -A1 '^ 5 *hunter'", 0,
                 "shoots seat 7", "");
}

static void expect_only_seat_4_dying(const Record *record, void *context) {
    (void)context;
    Seats speakers[STEP_COUNT] = {0};
    for (size_t i = 0; i < record->log.count; i++) {
        const Event *event = &record->log.entries[i].event;
        speakers[event->delivery.step] |=
            event->kind == EVENT_TALK ? seat_bit(event->talk.seat) : 0;
    }
    assert_int_equal(speakers[STEP_LAST_WORDS], seat_bit(4));
    assert_int_equal(speakers[STEP_DISCUSSION], seat_bit(2));
}

static void only_the_dead_speak_as_the_dying(void **state) {
    (void)state;
    examine_text("gavel 1\nrule sheriff off\nseat 1 werewolf\nseat 2 seer\nseat 3 villager\nseat 4 "
                 "villager\nseat 5 "
                 "villager\nnight 1\n1 kill 4\nday 1\n4 claim seer\n2 claim seer\n",
                 expect_only_seat_4_dying, NULL);
}

static void a_review_names_its_occasion(void **state) {
    (void)state;
    shell_expect(SHOT "sed -i 's/^board.*/&\\ntitle <i>Final\\ndate 2026-03-14/' game.ww; gavel "
                      "review game.ww | grep -c '<i>Final · 2026-03-14'; gavel review game.ww "
                      "--html - | grep -c '&lt;i&gt;Final · 2026-03-14'",
                 0, "1\n2\n", "");
}

static void an_ending_with_no_death_is_told_too(void **state) {
    (void)state;
    shell_expect(OPENING "night 2\njudge declare wolves\nEND\ngavel review game.ww | head -2", 0,
                 "The wolves win!\nNight 2: The judge declares", "");
    shell_expect(OPENING "winner draw\nEND\nsed '/vote/d; s/rule.*/rule max_days 1/' game.ww | "
                         "gavel review | head -2",
                 0, "\nThe game reached its last day with no winner.\n", "");
}

// Exiling the last wolf would have ended the game.
static void an_alternative_is_really_played(void **state) {
    (void)state;
    shell_expect(POISONED "gavel review game.ww", 0, " 99%  Seat 7 (werewolf) instead", "");
}

static void with_no_talk_it_says_so_and_judges_nobody(void **state) {
    (void)state;
    shell_expect(POISONED "gavel review game.ww | grep -c 'little to go on'", 1, "0", "");
    shell_expect(POISONED "grep -v 'claim\\|report\\|urge' game.ww | gavel review >out; ! grep -E "
                          "'blunder|guess| choice by' out && cat out",
                 0, "little to go on", "");
}

static void a_finished_game_shows_the_nights_but_a_seat_only_its_own(void **state) {
    (void)state;
    shell_expect(POISONED "gavel review game.ww | sed -n '/^Night 2/,/^Day 2/p'", 0,
                 "The pack attacks seat 4", "");
    shell_expect(POISONED "gavel review game.ww --seat 2 | sed -n '/^Night 1/,$p' >out; ! grep -E "
                          "'attacks|poisons' out && cat out",
                 0, "Seat 2 learns", "");
    shell_expect(
        POISONED
        "gavel review game.ww --html - >out; ! grep '<b>Al' out && grep -c '<svg xmlns' out",
        0, "1", "");
}

static void a_day_ends_with_its_camps_and_what_is_left(void **state) {
    (void)state;
    shell_expect(POISONED "sed 's/^2 vote 1/3 side 2\\n4 trust 2\\n&/' game.ww | gavel review", 0,
                 "Standing with seat 2: 3 and 4\n", "");
    shell_expect(POISONED "gavel review game.ww", 0, "Left: 1 wolf, 3 gods, 2 villagers", "");
}

static void a_seat_is_played_on_at_the_terminal(void **state) {
    (void)state;
    shell_expect(POISONED "echo | gavel review game.ww --play-on 2 --seat 3", 0,
                 "use the antidote?", "gavel play --resume 1");
    shell_expect(POISONED
                 "gavel review game.ww --play-on night2 --seat 3 </dev/null >/dev/null 2>&1; gavel "
                 "export 1 --reveal | grep -c -e '2 report 1 wolf' -e '6 vote 1' -e '3 poison 2'",
                 0, "2", NULL);
    shell_expect(POISONED "gavel review game.ww --play-on night2 --seat 3 </dev/null", 0,
                 "You play on from the point that you chose.", NULL);
    shell_expect(POISONED "gavel review game.ww --play-on night2 --seat 1", 2, "",
                 "Seat 1 was out");
    shell_expect(
        POISONED
        "sed -i 's/3 witch/3 witch Wanda/' game.ww; { echo; echo 0; echo 7; echo y; yes - | head "
        "-9; } | "
        "gavel review game.ww --play-on 2 --seat 3 2>&1 | grep -c 'Saved as game 1' && ! gavel "
        "stats | grep Wanda && gavel import game.ww >/dev/null 2>&1 && gavel stats | grep -c Wanda",
        0, "1\n1\n", NULL);
    shell_expect(POISONED "gavel review game.ww --play-on day9 --seat 3", 2, "", "no point 'day9'");
    shell_expect(POISONED "gavel review game.ww --play-on 1", 2, "", "needs --seat");
}

static void a_judge_at_the_terminal_notes_a_check(void **state) {
    (void)state;
    shell_expect("printf '%s\\n' 3 y 1 - note 2 2 1 | gavel play --judge --deal "
                 "werewolf,seer,villager,villager,villager >/dev/null 2>&1; gavel review 1",
                 0, "Seat 2: I checked seat 1: a wolf.", "");
}

// Seat 1 is exiled. Both wolves voted for seat 2, but only seat 7 is advised to vote for seat 1.
static void blame_idle_voters(const Record *record, void *blamed) {
    Analysis analysis = {.deal = record->deal, .beats = beats_cut(&record->deal, &record->log)};
    analysis.findings = memory_new((size_t)analysis.beats.count + 1, sizeof(Finding));
    int vote = 0;
    while (!beat_is_vote(&analysis.beats.each[vote])) {
        vote++;
    }
    for (int i = 0; i <= analysis.beats.count; i++) {
        Prospects *odds = &analysis.findings[i].odds;
        odds->count = 1;
        odds->wins[i > vote ? RESULT_VILLAGE : RESULT_WOLVES] = 1;
    }
    analysis.findings[vote].judged[1] = (Judgement){VERDICT_DOUBTFUL, .usual = 3};
    analysis.findings[vote].judged[7] = (Judgement){VERDICT_DOUBTFUL, .usual = 1};
    judge_turning_points(&analysis);
    *(Seats *)blamed = analysis.points[0].blamed;
    free(analysis.findings);
    free(analysis.beats.each);
}

static void a_voter_is_not_blamed_if_the_advised_seat_won_anyway(void **state) {
    (void)state;
    Seats blamed = 0;
    examine_text(strstr(OPENING, "gavel 1"), blame_idle_voters, &blamed);
    assert_int_equal(blamed, seat_bit(1));
    shell_expect(POISONED "gavel review game.ww", 0, "exiled instead", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_poison_is_taken_up_at_the_start_of_its_own_call),
        cmocka_unit_test(a_planted_blunder_is_named_first_nine_times_in_ten),
        cmocka_unit_test(positions_are_won_as_often_as_their_chances_say),
        cmocka_unit_test(a_days_talk_is_not_put_down_to_the_night_before),
        cmocka_unit_test(the_boards_are_reviewed_in_whole_sentences),
        cmocka_unit_test(it_opens_with_the_ending_and_the_costlier_blunder),
        cmocka_unit_test(a_vote_is_told_with_the_speeches_that_settled_it),
        cmocka_unit_test(a_knife_is_told_with_the_shot_that_it_brought),
        cmocka_unit_test(a_well_aimed_weapon_is_its_holders_best_deed),
        cmocka_unit_test(only_the_dead_speak_as_the_dying),
        cmocka_unit_test(a_review_names_its_occasion),
        cmocka_unit_test(an_ending_with_no_death_is_told_too),
        cmocka_unit_test(an_alternative_is_really_played),
        cmocka_unit_test(with_no_talk_it_says_so_and_judges_nobody),
        cmocka_unit_test(a_finished_game_shows_the_nights_but_a_seat_only_its_own),
        cmocka_unit_test(a_day_ends_with_its_camps_and_what_is_left),
        cmocka_unit_test(a_seat_is_played_on_at_the_terminal),
        cmocka_unit_test(a_judge_at_the_terminal_notes_a_check),
        cmocka_unit_test(a_voter_is_not_blamed_if_the_advised_seat_won_anyway),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
