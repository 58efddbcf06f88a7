// People among bots: the talk that they are offered, how their words are heard, and the skip.
#include "support/test.h"
#include "table/club.h"
#include "table/scratch.h"

#include <stdio.h>

#define KIND(name) (1U << TALK_##name)

// Seats 1 and 2, both wolves, are people.
static Club among_bots(Store *store, Seating seating) {
    TableConfig config = club_nine(seating);
    config.pace.seconds[CLOCK_READING] = 2;
    config.pace.holds_outcomes = true;
    for (int seat = 3; seat <= 9; seat++) {
        config.players[seat].kind = PLAYER_BOT;
    }
    return club_start(store, &config);
}

static int reach_floor(Club *club) {
    club_reach(club, STEP_DISCUSSION);
    while (!table_awaited(club->table)) {
        club_step(club);
    }
    return seats_first(table_awaited(club->table));
}

static TableResult say(Club *club, int seat, const char *text, const Meanings *confirmed,
                       Meanings *said) {
    return table_say(club->table, seat, text, confirmed, said, table_prompt(club->table, seat)->id,
                     club->now, &club->error);
}

static int count_talk(const Club *club) {
    return club_count_events(club, VIEWER_PUBLIC, EVENT_TALK);
}

static void talk_is_offered_where_someone_would_read_it(void **state) {
    (void)state;
    const TalkKinds by_day = KIND(SAY) | KIND(CLAIM) | KIND(REPORT) | KIND(SUSPECT) | KIND(TRUST) |
                             KIND(URGE) | KIND(SIDE) | KIND(SAVED) | KIND(ASK);
    const TalkKinds by_night = KIND(SAY) | KIND(POINT) | KIND(BLUFF) | KIND(CHARGE) | KIND(HIDE);
    for (int phones = 0; phones < 2; phones++) {
        Seating seating = phones ? SEATING_PHONES : SEATING_CALLED;
        Club club = among_bots(NULL, seating);
        club_reach(&club, STEP_PACK);
        assert_int_equal(table_prompt(club.table, 1)->talk, by_night);
        int seat = reach_floor(&club);
        assert_int_equal(table_prompt(club.table, seat)->talk, by_day);
        assert_int_equal(table_prompt(club.table, 3 - seat)->talk, 0);
        table_close(club.table);

        TableConfig config = club_nine(seating);
        club = club_start(NULL, &config);
        club_reach(&club, STEP_PACK);
        assert_int_equal(table_prompt(club.table, 1)->talk, phones ? by_night : 0);
        seat = reach_floor(&club);
        assert_int_equal(table_prompt(club.table, seat)->talk, phones ? by_day : 0);
        assert_int_equal(table_understand(club.table, seat, "I am the seer").count, 0);
        table_close(club.table);
    }
}

static TalkKind last_heard(const Club *club, int seat, const char *text) {
    Meanings heard = table_understand(club->table, seat, text);
    assert_true(heard.count > 0);
    return (TalkKind)heard.each[heard.count - 1].kind;
}

static void a_repeated_or_surplus_check_is_an_opinion(void **state) {
    (void)state;
    Club club = among_bots(NULL, SEATING_PHONES);
    int seer = reach_floor(&club);
    int other = 3 - seer;
    Meanings said = {0};
    assert_int_equal(say(&club, seer, "我是预言家，5号查杀", NULL, &said), TABLE_OK);
    assert_int_equal(said.count, 2);
    assert_int_equal(last_heard(&club, other, "5号是查杀"), TALK_SUSPECT);
    assert_int_equal(last_heard(&club, other, "我才是预言家，5号是查杀"), TALK_REPORT);
    assert_int_equal(last_heard(&club, other, "5号是金水"), TALK_REPORT);
    assert_int_equal(last_heard(&club, seer, "5号是查杀"), TALK_REPORT);
    assert_int_equal(last_heard(&club, seer, "6号抄我的验人，6号是狼"), TALK_SUSPECT);
    table_close(club.table);
}

static void a_speech_is_heard_as_it_was_previewed(void **state) {
    (void)state;
    Club club = among_bots(NULL, SEATING_PHONES);
    int seat = reach_floor(&club);
    int before = count_talk(&club);
    Meanings preview = table_understand(club.table, seat, "I am the seer");
    assert_int_equal(preview.count, 1);
    assert_int_equal(preview.each[0].kind, TALK_CLAIM);
    assert_int_equal(preview.each[0].value, ROLE_SEER);
    assert_int_equal(count_talk(&club), before);
    Meanings said;
    assert_int_equal(say(&club, seat, "I am the seer", NULL, &said), TABLE_OK);
    assert_int_equal(said.count, 1);
    assert_int_equal(said.each[0].value, ROLE_SEER);
    assert_int_equal(count_talk(&club), before + 2);
    table_close(club.table);
}

static void confirmed_meanings_replace_the_hearing_all_or_none(void **state) {
    (void)state;
    Club club = among_bots(NULL, SEATING_ROUND);
    uint8_t seat = (uint8_t)reach_floor(&club);
    int before = count_talk(&club);
    Talk trust = {.seat = seat, .kind = TALK_TRUST, .target = (uint8_t)(3 - seat)};
    const Talk wrong[] = {{.seat = seat, .kind = TALK_TRUST, .target = 20},
                          {.seat = 5, .kind = TALK_TRUST, .target = 4},
                          {.seat = seat, .kind = TALK_SAY, .text = "more"}};
    Meanings said;
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        assert_int_equal(say(&club, seat, "hello", &(Meanings){2, {trust, wrong[i]}}, &said),
                         TABLE_REFUSED);
    }
    assert_int_equal(say(&club, seat, "I am the seer", &(Meanings){0}, &said), TABLE_OK);
    assert_int_equal(count_talk(&club), before + 1);
    assert_int_equal(say(&club, seat, "I am the seer", &(Meanings){1, {trust}}, &said), TABLE_OK);
    assert_int_equal(said.count, 1);
    assert_int_equal(said.each[0].kind, TALK_TRUST);
    assert_int_equal(count_talk(&club), before + 3);
    table_close(club.table);
}

static void a_move_outlasts_ones_own_talk_but_more_talk_does_not(void **state) {
    (void)state;
    Club club = among_bots(NULL, SEATING_PHONES);
    int seat = reach_floor(&club);
    PromptId first = table_prompt(club.table, seat)->id;
    Act talk = {.is_talk = true, .talk = {(uint8_t)seat, TALK_SAY, .text = "I am the seer"}};
    Act done = {.move = move_of(seat, VERB_DONE, YES)};
    assert_int_equal(table_play(club.table, &talk, first, club.now, &club.error), TABLE_OK);
    assert_int_equal(table_play(club.table, &talk, first, club.now, &club.error), TABLE_STALE);
    assert_int_equal(table_play(club.table, &done, first - 1, club.now, &club.error), TABLE_STALE);
    assert_int_equal(table_play(club.table, &done, first, club.now, &club.error), TABLE_OK);
    assert_int_equal(table_play(club.table, &done, first, club.now, &club.error), TABLE_STALE);
    table_close(club.table);
}

static void the_pack_sees_a_pick_over_a_finger_over_talk(void **state) {
    (void)state;
    Club club = among_bots(NULL, SEATING_PHONES);
    club_reach(&club, STEP_PACK);
    assert_int_equal(club_try(&club, "1 point 4"), TABLE_OK);
    assert_int_equal(table_pointers(club.table, 2).at[1], 4);
    table_point(club.table, 1, &(Pick){.seats = {5}}, club_status(&club)->moment, club.now,
                &club.error);
    assert_int_equal(table_pointers(club.table, 2).at[1], 5);
    assert_int_equal(table_pointers(club.table, 2).picked, 0);
    club_play(&club, "1 kill 6; 2 kill 6");
    assert_int_equal(table_pointers(club.table, 2).at[1], 6);
    assert_int_equal(table_pointers(club.table, 2).picked, seats_up_to(3));
    assert_int_equal(table_pointers(club.table, 4).pointing, 0);
    assert_int_equal(table_pointers(club.table, VIEWER_PUBLIC).pointing, 0);
    table_close(club.table);
}

static void a_skip_waits_for_the_last_death_and_outlasts_a_restart(void **state) {
    Club club = among_bots(((Scratch *)*state)->store, SEATING_PHONES);
    int seat = reach_floor(&club);
    assert_int_equal(table_skip(club.table, club.now, &club.error), TABLE_REFUSED);
    assert_int_equal(
        table_hand_over(club.table, 3 - seat, (Player){.kind = PLAYER_BOT}, club.now, &club.error),
        TABLE_OK);
    club_play(&club, seat == 1 ? "1 explode" : "2 explode");
    assert_true(club_status(&club)->outcome && !club_status(&club)->left_to_bots);
    club_reach(&club, STEP_LAST_WORDS);
    assert_true(club_status(&club)->can_skip && club_status(&club)->can_undo);
    assert_false(club_status(&club)->left_to_bots);
    assert_int_equal(table_skip(club.table, club.now, &club.error), TABLE_OK);
    club_resume(&club);
    assert_true(club_status(&club)->skipped);
    assert_int_equal(table_undo(club.table, club_status(&club)->moment, club.now, &club.error),
                     TABLE_REFUSED);
    assert_int_equal(table_hand_over(club.table, 9, (Player){0}, club.now, &club.error),
                     TABLE_REFUSED);
    assert_int_equal(club_try(&club, seat == 1 ? "1 done" : "2 done"), TABLE_OK);
    assert_true(club_status(&club)->over);
    table_close(club.table);
}

static void a_bot_cuts_in_on_the_last_speaker_who_frames_it(void **state) {
    (void)state;
    Deal deal;
    TableConfig config = club_nine(SEATING_PHONES);
    club_fix_deal(&config, &deal,
                  "werewolf werewolf werewolf seer witch knight villager villager villager");
    config.players[6].kind = PLAYER_BOT;
    Club club = club_start(NULL, &config);
    int seat = reach_floor(&club);
    char line[64];
    for (int spoken = 1; spoken < 8; spoken++) {
        snprintf(line, sizeof line, "%d done", seat);
        assert_int_equal(club_try(&club, line), TABLE_OK);
        seat = reach_floor(&club);
    }
    assert_int_equal(club_count_events(&club, VIEWER_PUBLIC, EVENT_DUEL), 0);
    Meanings said;
    assert_int_equal(say(&club, seat, "I am the seer. I checked 6: wolf.", NULL, &said), TABLE_OK);
    assert_int_equal(club_count_events(&club, VIEWER_PUBLIC, EVENT_DUEL), 1);
    table_close(club.table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(talk_is_offered_where_someone_would_read_it),
        cmocka_unit_test(a_repeated_or_surplus_check_is_an_opinion),
        cmocka_unit_test(a_speech_is_heard_as_it_was_previewed),
        cmocka_unit_test(confirmed_meanings_replace_the_hearing_all_or_none),
        cmocka_unit_test(a_move_outlasts_ones_own_talk_but_more_talk_does_not),
        cmocka_unit_test(the_pack_sees_a_pick_over_a_finger_over_talk),
        cmocka_unit_test(a_bot_cuts_in_on_the_last_speaker_who_frames_it),
        SCRATCH_TEST(a_skip_waits_for_the_last_death_and_outlasts_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
