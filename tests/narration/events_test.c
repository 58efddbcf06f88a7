#include "narration/events.h"

#include "match/dealer.h"
#include "narration/prompts.h"
#include "narration/setup.h"
#include "narration/talk.h"
#include "support/playout.h"
#include "support/test.h"

#include <string.h>

static const char *const NAMES[SEAT_SLOTS] = {[1] = "ann", [2] = "小明", [3] = "{target}"};

static void assert_told(Narrator narrator, Event event, const char *expected) {
    Buffer text = {0};
    assert_int_equal(narrate_event(&text, &narrator, &event), *expected != '\0');
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void the_viewer_is_you(void **state) {
    (void)state;
    Event shot = {.kind = EVENT_SHOT, .seat = 4, .target = 5};
    assert_told((Narrator){.viewer = 4}, shot, "You shoot seat 5.");
    assert_told((Narrator){.viewer = 5}, shot, "Seat 4 shoots you.");
    assert_told((Narrator){.viewer = VIEWER_PUBLIC}, shot, "Seat 4 shoots seat 5.");
    assert_told((Narrator){.lang = LANG_ZH, .viewer = 5}, shot, "4号开枪带走了你。");
    Event guard = {.kind = EVENT_MOVE, .seat = 4, .move = move_of(4, VERB_GUARD, 4)};
    assert_told((Narrator){.viewer = 4}, guard, "You guard yourself.");
}

static void a_duel_and_a_dawn_are_told_to_their_victim(void **state) {
    (void)state;
    Narrator chinese = {.lang = LANG_ZH, .viewer = 5};
    Event duel = {.kind = EVENT_DUEL, .seat = 3, .target = 5, .value = true};
    assert_told(chinese, duel, "3号翻牌骑士，向你发起决斗：你是狼人，当场出局。");
    assert_told((Narrator){.viewer = 5}, duel,
                "Seat 3 shows the knight's card and duels you: you are a wolf, and die.");
    assert_told((Narrator){.lang = LANG_ZH, .viewer = 3}, duel,
                "你翻牌骑士，向5号发起决斗：对方是狼人，当场出局。");
    duel.value = false;
    assert_told(chinese, duel, "3号翻牌骑士，向你发起决斗：你不是狼人，骑士以死谢罪。");
    assert_told((Narrator){.viewer = 3}, duel,
                "You show the knight's card and duel seat 5: not a wolf, so you die.");
    assert_told(chinese, (Event){.kind = EVENT_NIGHT_DEAD, .seats = seat_bit(5)}, "昨夜你出局了。");
    assert_told(chinese, (Event){.kind = EVENT_NIGHT_DEAD, .seats = seat_bit(4)},
                "昨夜死亡的是4号。");
}

static void names_stay_as_they_were_typed(void **state) {
    (void)state;
    Narrator narrator = {.names = NAMES};
    assert_told(narrator, (Event){.kind = EVENT_EXILED, .seat = 1}, "ann (1) is exiled.");
    assert_told(narrator, (Event){.kind = EVENT_EXILED, .seat = 3}, "{target} (3) is exiled.");
    assert_told(narrator, (Event){.kind = EVENT_NIGHT_DEAD, .seats = seat_bit(2) | seat_bit(7)},
                "小明 (2) and seat 7 died in the night.");
}

static void a_brief_telling_leaves_out_noise(void **state) {
    (void)state;
    Event decline = {.kind = EVENT_MOVE, .seat = 4, .move = move_of(4, VERB_POISON, DECLINE)};
    Event floor = {.kind = EVENT_FLOOR, .seat = 4, .value = STEP_DISCUSSION};
    assert_told((Narrator){.viewer = VIEWER_JUDGE}, decline, "Seat 4 uses no poison.");
    assert_told((Narrator){.viewer = VIEWER_JUDGE, .brief = true}, decline, "");
    assert_told((Narrator){.viewer = VIEWER_JUDGE}, floor, "Seat 4 has the floor.");
    assert_told((Narrator){.viewer = VIEWER_JUDGE, .brief = true}, floor, "");
}

static void an_unknown_reason_is_left_unsaid(void **state) {
    (void)state;
    Talk talk = {.seat = 2, .kind = TALK_SUSPECT, .target = 7, .text = "no_such_reason"};
    assert_told((Narrator){0}, (Event){.kind = EVENT_TALK, .talk = talk},
                "Seat 2: I suspect seat 7.");
}

static void assert_whole_sentence(const char *text) {
    assert_true(*text);
    if (strpbrk(text, "{}_|") || strstr(text, "  ") || strstr(text, " .")) {
        fail_msg("a broken sentence: %s", text);
    }
}

static void every_reason_makes_a_sentence(void **state) {
    (void)state;
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        size_t count = 0;
        const CatalogEntry *reasons = catalog_entries(lang, "because.", &count);
        assert_true(count > 0);
        for (size_t i = 0; i < count; i++) {
            Talk talk = {1, TALK_URGE, 2, 0, {3, 4, 5, 6}, reasons[i].key + strlen("because.")};
            Buffer text = {0};
            narrate_words(&text, &(Narrator){.lang = lang}, &talk);
            assert_whole_sentence(text.data);
            assert_true(text.length > strlen("Vote for seat 2."));
            buffer_free(&text);
        }
    }
}

static void every_kind_of_talk_makes_a_sentence(void **state) {
    (void)state;
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        for (int kind = 0; kind < TALK_KIND_COUNT; kind++) {
            for (uint8_t target = 1; target <= 2; target++) {
                Talk talk = {1,      (uint8_t)kind,
                             target, talk_takes_role(kind) ? ROLE_SEER : SIDE_WOLF,
                             {0},    target == 1 ? NULL : "uncontested"};
                Buffer text = {0};
                narrate_words(&text, &(Narrator){.lang = lang}, &talk);
                assert_whole_sentence(text.data);
                assert_null(strstr(text.data, "alk."));
                buffer_free(&text);
            }
        }
    }
}

// Only a day's move may go unsaid, since an event tells what came of it.
static void check_event(Narrator *judge, const Event *event) {
    Buffer text = {0};
    if (event->kind != EVENT_MOVE || event->move.verb < NIGHT_VERB_COUNT) {
        assert_true(narrate_event(&text, judge, event));
        assert_whole_sentence(text.data);
    }
    if (event->kind == EVENT_STEP) {
        assert_whole_sentence(prompt_step(judge->lang, (Step)event->value));
        assert_true(narrate_aloud(&text, judge, event));
        assert_int_equal(narrate_closing(&text, judge->lang, (Step)event->value),
                         step_is_night((Step)event->value));
        assert_whole_sentence(text.data);
    }
    if (event->kind == EVENT_MOVE && event->move.seat != LOT && event->move.seat != JUDGE) {
        assert_non_null(
            catalog_find(judge->lang, key_of("verb", VERBS[event->move.verb].key, "ask").text));
    }
    if (event->kind >= EVENT_CARD) {
        assert_false(narrate_aloud(&text, judge, event));
    }
    buffer_free(&text);
}

static void every_event_of_every_role_has_its_words(void **state) {
    (void)state;
    Rng rng = {1};
    bool seen[EVENT_KIND_COUNT] = {[EVENT_TALK] = true};
    for (size_t i = 0; i < 400; i++) {
        Setup setup = playout_board_or_setup(i, &rng);
        Deal deal;
        dealer_deal_seeded(&deal, &setup, &rng);
        Game game;
        Log log = log_new();
        for (game_start(&game, &deal, &log.sink); !game_is_over(&game);) {
            game_apply(&game, playout_move(&game, &rng), &log.sink);
        }
        Narrator judge = {.lang = i % LANG_COUNT, .viewer = VIEWER_JUDGE};
        for (size_t j = 0; j < log.count; j++) {
            check_event(&judge, &log.entries[j].event);
            seen[log.entries[j].event.kind] = true;
        }
        Buffer text = {0};
        narrate_deck(&text, judge.lang, &setup);
        narrate_rules(&text, judge.lang, &setup);
        assert_whole_sentence(text.data);
        buffer_free(&text);
        log_free(&log);
    }
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        assert_true(seen[kind]);
    }
}

static void a_night_is_retold_with_its_secrets(void **state) {
    (void)state;
    const Record *record = NULL;
    Error error;
    assert_int_equal(
        playout_read("gavel 1\nseat 1 werewolf\nseat 2 witch\nseat 3 seer\n"
                     "seat 4 villager\nseat 5 villager\nnight 1\nwolves kill 4\n2 heal 4\n"
                     "day 1\nnight 2\nwolves kill 5\n3 check 1\ndead 5\n",
                     &record, &error),
        RECORD_AGREES);
    Buffer text = {0};
    assert_true(narrate_night(&text, &(Narrator){0}, &record->log, 1));
    assert_true(narrate_night(&text, &(Narrator){0}, &record->log, 2));
    assert_false(narrate_night(&text, &(Narrator){0}, &record->log, 3));
    assert_string_equal(text.data, "The pack attacks seat 4 (villager).\n"
                                   "Seat 2 (witch) heals seat 4 (villager).\n"
                                   "Nobody dies.\n"
                                   "The pack attacks seat 5 (villager).\n"
                                   "Seat 3 (seer) learns that seat 1 (werewolf) is a wolf.\n"
                                   "Seat 5 (villager) dies of the pack's attack.\n");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_viewer_is_you),
        cmocka_unit_test(a_duel_and_a_dawn_are_told_to_their_victim),
        cmocka_unit_test(names_stay_as_they_were_typed),
        cmocka_unit_test(a_brief_telling_leaves_out_noise),
        cmocka_unit_test(an_unknown_reason_is_left_unsaid),
        cmocka_unit_test(every_reason_makes_a_sentence),
        cmocka_unit_test(every_kind_of_talk_makes_a_sentence),
        cmocka_unit_test(every_event_of_every_role_has_its_words),
        cmocka_unit_test(a_night_is_retold_with_its_secrets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
