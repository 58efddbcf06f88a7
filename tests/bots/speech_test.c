// What bots say over whole games: that they keep their word, and do not sound like each other.
#include "base/memory.h"
#include "bots/notes.h"
#include "bots/outing.h"
#include "narration/talk.h"
#include "record/board.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    uint8_t called[SEAT_SLOTS]; // today
    uint8_t spared[SEAT_SLOTS]; // by a ballot that has yet to be explained
    int kept;
    int explained;
} Promises;

static void check_promise(Outing *outing, const Act *act, void *tally) {
    Promises *promises = tally;
    const Game *game = &outing->match.game;
    int seat = act_seat(act);
    if (step_is_night(game->step)) {
        memset(promises->called, 0, sizeof promises->called);
        memset(promises->spared, 0, game->day == 1 ? sizeof promises->spared : 0);
    } else if (act->is_talk && act->talk.kind == TALK_URGE) {
        assert_true(!promises->spared[seat] || reason_starts(&act->talk, CONFESSION));
        promises->spared[seat] = NO_SEAT;
        promises->called[seat] = act->talk.target;
    } else if (act->is_talk && act->talk.kind == TALK_REMARK &&
               act->talk.target == promises->spared[seat]) {
        promises->spared[seat] = NO_SEAT;
        promises->explained++;
    } else if (!act->is_talk && act->move.verb == VERB_VOTE &&
               seats_has(option_targets(game_question(game, seat)) & ~seat_bit(NO_SEAT),
                         promises->called[seat])) {
        bool keeps = act->move.choice == promises->called[seat];
        promises->kept += keeps;
        promises->spared[seat] = keeps ? NO_SEAT : promises->called[seat];
    }
}

static void a_bot_votes_as_it_said_or_says_why_not(void **state) {
    (void)state;
    Promises promises = {0};
    play_games(4, check_promise, &promises);
    assert_true(promises.explained > 0);
    assert_true(promises.kept > 10 * promises.explained);
}

typedef struct {
    Seats agreed_with; // in the present speech
    Seats accused;
    int agreements;
} Stances;

static void check_stance(Outing *outing, const Act *act, void *tally) {
    (void)outing;
    Stances *stances = tally;
    const Talk *talk = &act->talk;
    if (!act->is_talk) {
        stances->agreed_with = stances->accused = 0;
        return;
    }
    if (talk->text && (strcmp(talk->text, "agree") == 0 || strcmp(talk->text, "follow") == 0)) {
        stances->agreed_with |= seat_bit(talk->reason_seats[0]);
        stances->agreements++;
    }
    if (talk->kind == TALK_SUSPECT || talk->kind == TALK_URGE) {
        stances->accused |= seat_bit(talk->target);
    }
    assert_int_equal(stances->agreed_with & stances->accused, 0);
}

static void nobody_is_both_agreed_with_and_accused_in_one_speech(void **state) {
    (void)state;
    Stances stances = {0};
    play_games(6, check_stance, &stances);
    assert_true(stances.agreements > 100);
}

// Returns how many sentences were said.
static int check_sentences(const Outing *outing, Lang lang) {
    Narrator narrator = {lang, VIEWER_PUBLIC, .orators = EVERYONE};
    Buffer today = {0};
    Buffer line = {0};
    int count = 0;
    size_t position = 0;
    for (const Event *event;
         (event = log_next(&outing->log, VIEWER_PUBLIC, &position, outing->log.count));) {
        if (event->kind == EVENT_DAY) {
            buffer_truncate(&today, 0);
        } else if (event->kind == EVENT_TALK) {
            buffer_truncate(&line, 0);
            buffer_add(&line, "\n");
            narrate_saying(&line, &narrator, event);
            buffer_add(&line, "\n");
            if (strstr(buffer_text(&today), line.data)) {
                fail_msg("said twice in a day:%s%s", line.data, today.data);
            }
            buffer_add(&today, line.data);
            count++;
        }
    }
    buffer_free(&today);
    buffer_free(&line);
    return count;
}

static void start_on(Outing *outing, const char *id, int number) {
    Board board;
    Error error;
    assert_true(board_by_id(id, &board, &error));
    outing_start(outing, &board.setup, rng_stream(5, number, 0));
}

static void no_sentence_recurs_in_a_day(void **state) {
    (void)state;
    const char *const boards[] = {"witch6", "std9", "std12", "guard12", "bear12"};
    int count = 0;
    for (int number = 0; number < 60; number++) {
        Outing outing;
        start_on(&outing, boards[number % COUNT_OF(boards)], number);
        for (Act act; !game_is_over(&outing.match.game);) {
            assert_int_equal(match_propose(&outing.match, EVERYONE, &act), PROPOSAL_MADE);
            assert_int_equal(match_play(&outing.match, &act), ACCEPTED);
        }
        count += check_sentences(&outing, LANG_EN) + check_sentences(&outing, LANG_ZH);
        outing_free(&outing);
    }
    assert_true(count > 5000);
}

// A wolf announces his claim, as a person would, after a bot has made a plan of its own.
static int announce_claim(Outing *outing) {
    const Game *game = &outing->match.game;
    Seats silent = game->pack;
    for (Act act;; assert_int_equal(match_play(&outing->match, &act), ACCEPTED)) {
        assert_int_equal(match_propose(&outing->match, EVERYONE, &act), PROPOSAL_MADE);
        if (!act.is_talk && act.move.verb == VERB_KILL) {
            break;
        }
        silent &= act.is_talk ? ~seat_bit(act.talk.seat) : EVERYONE;
    }
    uint8_t seat = (uint8_t)rng_seat(&outing->rng, silent);
    Act bluff = {.is_talk = true, .talk = {seat, TALK_BLUFF, .target = seat, .value = ROLE_SEER}};
    assert_int_equal(match_play(&outing->match, &bluff), ACCEPTED);
    return seat;
}

static void the_pack_backs_whoever_announces_his_claim(void **state) {
    (void)state;
    int ballots = 0;
    for (int number = 0; number < 60; number++) {
        Outing outing;
        start_on(&outing, "std12", number);
        const Game *game = &outing.match.game;
        int claimant = announce_claim(&outing);
        for (Act act; !game_is_over(game) && game->day == 1;) {
            assert_int_equal(match_propose(&outing.match, EVERYONE, &act), PROPOSAL_MADE);
            bool by_packmate = seats_has(game->pack & ~seat_bit(claimant), act_seat(&act));
            if (by_packmate && act.is_talk) {
                assert_false(act.talk.kind == TALK_CLAIM && act.talk.value == ROLE_SEER);
                assert_false(act.talk.kind == TALK_URGE && act.talk.target == claimant);
            } else if (by_packmate && act.move.verb == VERB_ELECT) {
                assert_int_equal(act.move.choice, claimant);
                ballots++;
            } else if (by_packmate && act.move.verb == VERB_VOTE) {
                assert_int_not_equal(act.move.choice, claimant);
            }
            assert_int_equal(match_play(&outing.match, &act), ACCEPTED);
            if (!act.is_talk && act.move.verb == VERB_WITHDRAW && act.move.choice &&
                act.move.seat == claimant) {
                break; // there is no claim left to back
            }
        }
        outing_free(&outing);
    }
    assert_true(ballots > 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_votes_as_it_said_or_says_why_not),
        cmocka_unit_test(nobody_is_both_agreed_with_and_accused_in_one_speech),
        cmocka_unit_test(no_sentence_recurs_in_a_day),
        cmocka_unit_test(the_pack_backs_whoever_announces_his_claim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
