// Whole games by the bots, on every board and on random decks under random house rules.
#include "base/memory.h"
#include "bots/lore.h"
#include "bots/outing.h"
#include "match/dealer.h"
#include "record/act_text.h"
#include "support/playout.h"
#include "support/test.h"

#include <string.h>

static void check_reason(const Talk *talk) {
    Buffer key = {0};
    buffer_printf(&key, "because.%s", talk->text);
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        const char *clause = catalog_find(lang, key.data);
        assert_non_null(clause);
        assert_int_equal(strstr(clause, "{a}") != NULL, talk->reason_seats[0] != NO_SEAT);
    }
    assert_int_not_equal(talk->reason_seats[0], talk->target);
    assert_int_not_equal(talk->reason_seats[0], talk->seat);
    buffer_free(&key);
}

static void check_sense(Outing *outing, const Act *act, void *tally) {
    const Game *game = &outing->match.game;
    if (!act->is_talk) {
        *(uint64_t *)tally |= (uint64_t)(act->move.choice != DECLINE) << act->move.verb;
        bool is_ballot = act->move.verb == VERB_VOTE || act->move.verb == VERB_REVOTE;
        Seats targets = option_targets(game_question(game, act->move.seat));
        assert_false(is_ballot && act->move.choice == act->move.seat &&
                     game->role[act->move.seat] != ROLE_TANNER && seats_several(targets));
    } else if (act->talk.kind == TALK_CLAIM) {
        Role role = (Role)game->role[act->talk.seat];
        assert_false(role_is_wolf((Role)act->talk.value));
        assert_true(roles_has(game->deck_roles, (Role)act->talk.value));
        assert_true(role_is_wolf(role) || LORE[role].bluffs > 0 ||
                    act->talk.value == role_card(role) || act->talk.value == ROLE_VILLAGER);
    } else if (!talk_is_for_pack(act->talk.kind)) {
        TalkKind kind = act->talk.kind;
        bool may_name_self = kind == TALK_ENDORSE || kind == TALK_SAVED || kind == TALK_REMARK;
        assert_true(may_name_self || act->talk.target != act->talk.seat);
        if (act->talk.text) {
            check_reason(&act->talk);
        }
    }
}

static void play_is_legal_and_uses_every_ability(void **state) {
    (void)state;
    uint64_t used = 0;
    play_games(1, check_sense, &used);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        // Whether a tie comes up is chance.
        bool needs_tie = verb == VERB_LOT_SEAT || verb == VERB_REELECT || verb == VERB_DECIDE;
        bool is_for_people = verb == VERB_DECLARE || verb == VERB_REMOVE || verb == VERB_CONCEDE;
        if (!((used >> verb) & 1U) && !needs_tie && !is_for_people) {
            fail_msg("no bot played %s", VERBS[verb].key);
        }
    }
}

static void count_cut_ins(Outing *outing, const Act *act, void *tally) {
    *(int *)tally += !seats_has(game_awaited(&outing->match.game), act_seat(act));
}

static void some_cut_in_on_anothers_speech(void **state) {
    (void)state;
    int cut_ins = 0;
    play_games(1, count_cut_ins, &cut_ins);
    assert_true(cut_ins > 0);
}

static void format_next(Buffer *out, Match *match, int seat) {
    Act act;
    assert_int_equal(match_propose(match, seat_bit(seat), &act), PROPOSAL_MADE);
    act_format(out, &act);
}

static void check_rebuilt(Outing *outing, const Act *act, void *tally) {
    int seat = act_seat(act);
    bool is_awaited = seats_has(game_awaited(&outing->match.game), seat);
    if (seat == LOT || !is_awaited || rng_below(&outing->rng, 3)) {
        return;
    }
    Match original = outing->match;
    Match restarted = outing->match;
    Bot *fresh = bot_new(outing->kinds[seat]);
    match_seat(&restarted, seat, fresh, &outing->log);
    Buffer lines[2] = {0};
    format_next(&lines[0], &original, seat);
    format_next(&lines[1], &restarted, seat);
    assert_string_equal(lines[0].data, lines[1].data);
    buffer_free(&lines[0]);
    buffer_free(&lines[1]);
    bot_free(fresh);
    ++*(int *)tally;
}

static void a_bot_rebuilt_from_its_events_plays_the_same(void **state) {
    (void)state;
    int compared = 0;
    play_games(2, check_rebuilt, &compared);
    assert_true(compared > 1000);
}

static Act any_talk(int seat, int seat_count, Rng *rng) {
    Talk talk = {.seat = (uint8_t)seat, .kind = (uint8_t)rng_below(rng, TALK_KIND_COUNT)};
    if (talk.kind == TALK_SAY) {
        talk.text = "well";
    } else if (talk_takes_role(talk.kind)) {
        talk.value = (uint8_t)(rng_coin(rng) ? ROLE_SEER : 1 + rng_below(rng, ROLE_COUNT - 1));
    } else if (talk.kind == TALK_REPORT) {
        talk.value = rng_coin(rng) ? SIDE_WOLF : SIDE_GOOD;
    }
    if (talk_takes_target(talk.kind)) {
        talk.target = (uint8_t)rng_seat(rng, seats_up_to(seat_count));
    }
    return (Act){.is_talk = true, .talk = talk};
}

// A person may say anything and play anything legal, and then hand the seat to a bot.
static void bots_play_on_after_any_nonsense(void **state) {
    (void)state;
    for (size_t number = 0; number < OUTING_GAMES; number++) {
        Rng rng = rng_stream(3, number, 0);
        Setup setup = playout_board_or_setup(number, &rng);
        Outing outing;
        outing_start(&outing, &setup, rng);
        const Game *game = &outing.match.game;
        for (Act act; !game_is_over(game);) {
            int seat = seats_first(game_awaited(game));
            if (game_decision(game, seat).may_talk && rng_below(&rng, 3) == 0) {
                act = any_talk(seat, game->seat_count, &rng);
                match_play(&outing.match, &act); // pointing is refused by day
                outing.match.talked[seat] = 0;
                continue;
            }
            if (rng_below(&rng, 8) == 0) {
                act = (Act){.move = playout_move(game, &rng)};
            } else {
                assert_int_equal(match_propose(&outing.match, EVERYONE, &act), PROPOSAL_MADE);
            }
            assert_int_equal(match_play(&outing.match, &act), ACCEPTED);
        }
        outing_free(&outing);
    }
}

static int village_wins(const char *board_id, const char *village, const char *wolves, int games) {
    Board board;
    Error error;
    assert_true(board_by_id(board_id, &board, &error));
    int wins = 0;
    for (int number = 0; number < games; number++) {
        Rng rng = rng_stream(4, (uint64_t)number, 0);
        Deal deal;
        Match match;
        Bot *bots[SEAT_SLOTS] = {0};
        dealer_deal_seeded(&deal, &board.setup, &rng);
        for (int seat = 1; seat <= deal.seat_count; seat++) {
            bots[seat] = bot_new(role_is_wolf((Role)deal.role[seat]) ? wolves : village);
        }
        match_start(&match, &deal, bots, rng, NULL);
        match_run(&match);
        wins += match.game.result == RESULT_VILLAGE;
        for (int seat = 1; seat <= deal.seat_count; seat++) {
            bot_free(bots[seat]);
        }
    }
    return wins;
}

// A quick form of bench/bot_strength.py, to catch a change that makes a bot much worse.
static void each_kind_beats_the_one_before_on_either_side(void **state) {
    (void)state;
    enum {
        COUNT = 500,
        TEN_POINTS = COUNT / 10
    };
    int even = village_wins("std9", "casual", "casual", COUNT);
    assert_true(village_wins("std9", "expert", "casual", COUNT) >= even + TEN_POINTS);
    assert_true(village_wins("std9", "casual", "expert", COUNT) <= even - TEN_POINTS);
    assert_true(village_wins("std9", "random", "casual", COUNT) <= even - TEN_POINTS);
    assert_true(village_wins("std9", "casual", "random", COUNT) >= even + TEN_POINTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_is_legal_and_uses_every_ability),
        cmocka_unit_test(some_cut_in_on_anothers_speech),
        cmocka_unit_test(a_bot_rebuilt_from_its_events_plays_the_same),
        cmocka_unit_test(bots_play_on_after_any_nonsense),
        cmocka_unit_test(each_kind_beats_the_one_before_on_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
