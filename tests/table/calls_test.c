// What the table decides for every front end at night: extra calls, who is at the screen, dummy
// questions, which secrets are shown, and what is said aloud.
#include "support/test.h"
#include "table/calls.h"
#include "table/club.h"
#include "table/scratch.h"
#include "table/script.h"
#include "table/secrets.h"

#include <string.h>

enum {
    CALL_MS = 4000
};

#define CUPID_DECK "werewolf werewolf seer cupid villager villager villager"
#define CHILD_DECK "werewolf hidden_wolf seer wild_child villager villager villager villager"

static Club start(Store *store, Seating seating, const char *roles) {
    Deal deal;
    TableConfig config = club_config("std9", seating);
    club_fix_deal(&config, &deal, roles);
    return club_start(store, &config);
}

// Moves `place` on. Each sentence ends in a bar.
static void assert_said(const Club *club, ScriptPlace *place, const char *expected) {
    Script script = script_since(club->table, place, LANG_EN, false);
    Buffer said = {0};
    for (size_t i = 0; i < script.count; i++) {
        buffer_printf(&said, "%s|", script.lines[i].text.data);
    }
    assert_string_equal(buffer_text(&said), expected);
    *place = script_end(club->table);
    buffer_free(&said);
    script_free(&script);
}

static void end_turn(Club *club) {
    int seat = seats_first(club_status(club)->turn_seats);
    assert_int_equal(table_end_turn(club->table, seat, club->now, &club->error), TABLE_OK);
}

static void finish_call(Club *club) {
    club_wait(club, table_next_tick(club->table) - club->now);
}

static void reach_news_call(Club *club, const char *first_night) {
    club_play(club, first_night);
    club_reach(club, STEP_VOTE);
    club_reach(club, STEP_NIGHTFALL);
}

static void news_is_called_for_whether_or_not_its_holder_lives(void **state) {
    (void)state;
    Millis lengths[2];
    for (int dead = 0; dead < 2; dead++) {
        Club club = start(NULL, SEATING_CALLED, CHILD_DECK);
        reach_news_call(&club, dead ? "4 model 5; 1 kill 4" : "4 model 5; 1 kill 5");
        assert_int_equal(club_status(&club)->news_call, ROLE_HIDDEN_WOLF);
        assert_int_equal(table_at_screen(club.table), seat_bit(2));
        ScriptPlace place = script_end(club.table);
        finish_call(&club);
        assert_said(&club, &place,
                    "Hidden wolf, close your eyes.|"
                    "Wild child, open your eyes, and see whether you now wake with the wolves.|");
        assert_int_equal(table_at_screen(club.table), dead ? 0 : seat_bit(4));
        lengths[dead] = table_next_tick(club.table) - club.now;
        assert_in_range(lengths[dead], CALL_MS, 2 * CALL_MS);
        finish_call(&club);
        assert_said(&club, &place,
                    "Wild child, close your eyes.|Wolves, open your eyes. Whom will you attack?|");
        assert_int_equal(table_at_screen(club.table), seat_bit(1) | (dead ? 0 : seat_bit(4)));
        table_close(club.table);
    }
    assert_int_equal(lengths[0], lengths[1]);
}

static void a_call_for_news_is_saved_and_reaches_phones(void **state) {
    Club club = start(((Scratch *)*state)->store, SEATING_PHONES, CHILD_DECK);
    reach_news_call(&club, "4 model 5; 1 kill 5");
    finish_call(&club);
    Millis length = table_next_tick(club.table) - club.now;
    club_wait(&club, length / 2);
    club_resume(&club);
    assert_int_equal(club_status(&club)->news_call, ROLE_WILD_CHILD);
    assert_int_equal(table_next_tick(club.table) - club.now, length);
    assert_said(&club, &(ScriptPlace){0},
                "Wild child, open your eyes, and see whether you now wake with the wolves.|");
    assert_int_equal(secrets_news(club.table, seat_bit(4), &(size_t){0})->kind, EVENT_PACKMATE);
    assert_null(secrets_news(club.table, seat_bit(2), &(size_t){0}));
    table_close(club.table);
}

static void open_eyes_need_no_extra_call(void **state) {
    (void)state;
    for (Seating seating = 0; seating < DEALT_SEATINGS; seating++) {
        Club club = start(NULL, seating, CHILD_DECK);
        club_play(&club, "4 model 5; 1 kill 6; 1 kill 7");
        bool closed = seating == SEATING_PHONES || seating == SEATING_CALLED;
        assert_int_equal(club_count_notices(&club, NOTICE_NEWS_CALL), closed ? 2 : 0);
        table_close(club.table);
    }
}

static void everyone_looks_for_the_lovers(void **state) {
    (void)state;
    Club club = start(NULL, SEATING_CALLED, CUPID_DECK);
    club_play(&club, "4 link 1 5");
    ScriptPlace place = script_end(club.table);
    club_reach(&club, STEP_LOVERS);
    assert_said(&club, &place,
                "Cupid, close your eyes.|Everyone, open your eyes. "
                "Pass the screen round, to learn whether you are in love.|");
    for (int seat = 1; seat <= 7; seat++) {
        const Prompt *prompt = table_prompt(club.table, seat);
        assert_int_equal(club_status(&club)->turn, TURN_CALL);
        assert_int_equal(club_status(&club)->turn_seats, seat_bit(seat));
        assert_true(prompt->ends_with_news && !prompt->dummy);
        end_turn(&club);
    }
    assert_said(&club, &place,
                "Everyone, close your eyes.|Wolves, open your eyes. Whom will you attack?|");
    table_close(club.table);

    club = start(NULL, SEATING_PHONES, CUPID_DECK);
    club_reach(&club, STEP_CUPID);
    club_play(&club, "4 link 1 5");
    club_reach(&club, STEP_LOVERS);
    assert_said(
        &club, &(ScriptPlace){0},
        "Everyone, open your eyes, and check your own phone to learn whether you are in love.|");
    table_close(club.table);
}

// No deck may double a god, so no table can be dealt for this.
static void two_seers_never_meet(void **state) {
    (void)state;
    Setup setup = {.deck = {[ROLE_SEER] = 2, [ROLE_GUARD] = 1, [ROLE_WEREWOLF] = 2}};
    assert_true(call_goes_round(&setup, STEP_SEER));
    assert_false(call_goes_round(&setup, STEP_GUARD));
    assert_false(call_goes_round(&setup, STEP_PACK));
    Seats both = seat_bit(3) | seat_bit(5);
    assert_int_equal(call_first_group(STEP_SEER, both), seat_bit(3));
    assert_int_equal(call_first_group(STEP_PACK, both), both);
    assert_int_equal(call_first_group(STEP_VOTE, both), both);
}

static void a_call_lasts_until_its_screen_is_hidden_and_reminds(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_CALLED);
    Club club = club_start(NULL, &config);
    club_reach(&club, STEP_SEER);
    assert_int_equal(table_hide_call(club.table, club.now, &club.error), TABLE_REFUSED);
    club_play(&club, "4 check 1");
    ScriptPlace place = script_end(club.table);
    club_wait(&club, (Millis)2 * CALL_MS);
    assert_said(&club, &place, "");
    club_wait(&club, (Millis)2 * CALL_MS);
    assert_said(&club, &place,
                "We are still waiting. Answer if you have not, and then hide the screen.|"
                "Seer, open your eyes. Whom will you check?|");
    assert_int_equal(table_at_screen(club.table), seat_bit(4));
    assert_said(
        &club, &(ScriptPlace){0},
        "Night falls. Everyone, close your eyes.|Seer, open your eyes. Whom will you check?|");
    assert_int_equal(table_hide_call(club.table, club.now, &club.error), TABLE_OK);
    assert_int_equal(club_view(&club, VIEWER_PUBLIC).step, STEP_HUNTER);
    table_close(club.table);
}

static void only_the_pack_ever_shares_the_screen_at_night(void **state) {
    (void)state;
    int shared = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        TableConfig config = club_config("std9", SEATING_CALLED);
        config.board = club_random_board(&(Rng){seed});
        config.board.setup.rules.max_days = 4;
        Club club = club_start(NULL, &config);
        club.seed = seed;
        do {
            Seats seats = table_at_screen(club.table);
            if (table_public_view(club.table)->night && seats_several(seats)) {
                assert_int_equal(seats & ~club_view(&club, seats_first(seats)).pack, 0);
                shared++;
            }
        } while (club_step(&club));
        table_close(club.table);
    }
    assert_true(shared > 100);
}

static int count_recalled(const Club *club, int seat, EventKind kind) {
    int count = 0;
    Recollection place = {0};
    for (const Event *event; (event = secrets_recall(club->table, seat, &place));) {
        count += event->kind == kind;
    }
    return count;
}

static void the_pack_is_shown_only_what_all_of_it_knows(void **state) {
    (void)state;
    Club club = start(NULL, SEATING_CALLED, CUPID_DECK);
    club_play(&club, "4 link 1 5; 1 kill 6; 2 kill 6");
    Seats pack = table_at_screen(club.table);
    assert_int_equal(pack, seat_bit(1) | seat_bit(2));
    size_t position = 0;
    const EventKind shown[] = {EVENT_PACKMATE, EVENT_PACKMATE, EVENT_KNIFE};
    for (size_t i = 0; i < sizeof shown / sizeof *shown; i++) {
        assert_int_equal(secrets_news(club.table, pack, &position)->kind, shown[i]);
    }
    assert_null(secrets_news(club.table, pack, &position));
    assert_null(secrets_news(club.table, pack | seat_bit(3), &(size_t){0}));
    assert_int_equal(count_recalled(&club, 1, EVENT_PACKMATE), 2);
    club_reach(&club, STEP_VOTE);
    assert_int_equal(count_recalled(&club, 1, EVENT_PACKMATE), 0);
    assert_int_equal(count_recalled(&club, 1, EVENT_LOVER), 1);
    assert_int_equal(count_recalled(&club, 2, EVENT_LOVER), 0);
    Buffer story = {0};
    assert_false(secrets_tell_night(&story, club.table, LANG_EN, 1));
    club_finish(&club);
    assert_true(secrets_tell_night(&story, club.table, LANG_EN, 1));
    assert_non_null(strstr(story.data, "seat 6 (villager)"));
    buffer_free(&story);
    table_close(club.table);
}

// The witch's two answers, the seer's one and a villager's none.
static void every_turn_takes_two_lines_of_typing(void **state) {
    (void)state;
    TableConfig config = club_nine(SEATING_ROUND);
    Club club = club_start(NULL, &config);
    int turns[TURN_CALL + 1] = {0};
    int dummies = 0;
    do {
        while (club_status(&club)->turn != TURN_NONE) {
            int seat = seats_first(club_status(&club)->turn_seats);
            const Prompt *prompt = table_prompt(club.table, seat);
            int lines = 0;
            for (; prompt->decision.awaited; lines++) {
                assert_false(prompt->dummy);
                club_step(&club);
            }
            assert_int_equal(lines + prompt->dummy + prompt->ends_with_news, 2);
            turns[club_status(&club)->turn]++;
            dummies += prompt->dummy;
            end_turn(&club);
        }
    } while (club_step(&club));
    assert_true(turns[TURN_NIGHT] > dummies && dummies > turns[TURN_SHOT] && turns[TURN_SHOT] > 0);
    table_close(club.table);
}

static void time_is_called_once_by_day_wherever_people_sit(void **state) {
    (void)state;
    for (Seating seating = 0; seating < DEALT_SEATINGS; seating++) {
        TableConfig config = club_nine(seating);
        config.pace.seconds[CLOCK_SPEECH] = 30;
        Club club = club_start(NULL, &config);
        club_reach(&club, STEP_DISCUSSION);
        ScriptPlace place = script_end(club.table);
        club_wait(&club, 29999);
        assert_said(&club, &place, "");
        club_wait(&club, 1);
        assert_said(&club, &place, "Time is up.|");
        club_wait(&club, 100000);
        assert_said(&club, &place, "");
        table_close(club.table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(news_is_called_for_whether_or_not_its_holder_lives),
        SCRATCH_TEST(a_call_for_news_is_saved_and_reaches_phones),
        cmocka_unit_test(open_eyes_need_no_extra_call),
        cmocka_unit_test(everyone_looks_for_the_lovers),
        cmocka_unit_test(two_seers_never_meet),
        cmocka_unit_test(a_call_lasts_until_its_screen_is_hidden_and_reminds),
        cmocka_unit_test(only_the_pack_ever_shares_the_screen_at_night),
        cmocka_unit_test(the_pack_is_shown_only_what_all_of_it_knows),
        cmocka_unit_test(every_turn_takes_two_lines_of_typing),
        cmocka_unit_test(time_is_called_once_by_day_wherever_people_sit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
