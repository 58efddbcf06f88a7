// A judge with real cards, who tells the table what it asks and nothing more.
#include "match/dealer.h"
#include "support/playout.h"
#include "support/test.h"
#include "table/club.h"
#include "table/scene.h"
#include "table/script.h"
#include "table/secrets.h"
#include "table/sight.h"

#include <string.h>

enum {
    GAMES = 150
};

static PromptId moment(const Club *club) {
    return club_status(club)->moment;
}

static SceneKind scene(const Club *club) {
    return scene_now(club->table).kind;
}

static TableResult name(Club *club, const int *choices, int count) {
    return table_name_cards(club->table, choices, count, moment(club), club->now, &club->error);
}

static void go_on(Club *club) {
    assert_int_equal(table_go_on(club->table, moment(club), club->now, &club->error), TABLE_OK);
}

static void undo(Club *club) {
    assert_int_equal(table_undo(club->table, moment(club), club->now, &club->error), TABLE_OK);
}

static void tell_truth(Club *club, const Deal *truth) {
    CardQuestion asked = club_status(club)->cards_wanted;
    int choices[MAX_SEATS] = {truth->spare[0], truth->spare[1]};
    int count = asked.seats ? 0 : SPARE_CARDS;
    FOR_EACH_SEAT (seat, asked.seats) {
        if (!asked.role || truth->role[seat] == asked.role) {
            choices[count++] = asked.role ? seat : truth->role[seat];
        }
    }
    assert_int_equal(name(club, choices, count), TABLE_OK);
}

// False once the game is over.
static bool judge_step(Club *club, const Deal *truth) {
    if (scene(club) == SCENE_CARDS) {
        tell_truth(club, truth);
    } else if (scene(club) == SCENE_GO_ON) {
        go_on(club);
    } else {
        return club_step(club);
    }
    return true;
}

static bool is_in(const Log *log, const Event *event) {
    for (size_t i = 0; i < log->count; i++) {
        if (sight_of_event(&log->entries[i].event) == sight_of_event(event)) {
            return true;
        }
    }
    return false;
}

static void note_all_shown(const Club *club, Log *shown) {
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(club->table, VIEWER_JUDGE, &cursor));) {
        if (!item->notice && !is_in(shown, &item->event)) {
            log_insert(shown, shown->count, &item->event, EVERYONE);
        }
    }
}

static Buffer lines_to_say(const Club *club) {
    Script script = script_of_notebook(club->table, LANG_EN);
    Buffer text = {0};
    for (size_t i = 0; i < script.count; i++) {
        buffer_printf(&text, "%s%s", i ? " " : "", script.lines[i].text.data);
    }
    script_free(&script);
    return text;
}

static void assert_says(const Club *club, const char *expected) {
    Buffer text = lines_to_say(club);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

// After a slip and its undo he stands where he stood.
static void slip_and_undo(Club *club, const Deal *truth) {
    SceneKind before = scene(club);
    Buffer said = lines_to_say(club);
    judge_step(club, truth);
    if (!club_status(club)->over) {
        undo(club);
        assert_int_equal(scene(club), before);
        assert_says(club, buffer_text(&said));
    }
    buffer_free(&said);
}

static void all_that_he_is_shown_is_true_of_any_deck(void **state) {
    (void)state;
    int looks = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Rng rng = {seed};
        TableConfig config = club_config("std9", SEATING_NOTEBOOK);
        config.board = (Board){.setup = playout_board_or_setup(seed, &rng)};
        Deal truth;
        dealer_deal_seeded(&truth, &config.board.setup, &rng);
        Club club = club_start(NULL, &config);
        club.seed = seed;
        club.silent = true;
        Log shown = log_new();
        int wakings[ROLE_COUNT] = {0};
        do {
            CardQuestion asked = club_status(&club)->cards_wanted;
            looks += asked.count && !asked.role && asked.seats;
            assert_true(!asked.role || ++wakings[asked.role] == 1);
            if (table_public_view(club.table)->day == 1 && table_public_view(club.table)->night) {
                note_all_shown(&club, &shown);
            }
            if ((scene(&club) == SCENE_CARDS || scene(&club) == SCENE_GO_ON) && rng_coin(&rng)) {
                slip_and_undo(&club, &truth);
            }
        } while (!club_status(&club)->over && judge_step(&club, &truth));

        Buffer text = club_record(&club);
        const Record *record = NULL;
        assert_int_equal(playout_read(text.data, &record, &club.error), RECORD_AGREES);
        assert_memory_equal(&record->deal, &truth, sizeof truth);
        for (size_t i = 0; i < shown.count; i++) {
            assert_true(is_in(&record->log, &shown.entries[i].event));
        }
        buffer_free(&text);
        log_free(&shown);
        table_close(club.table);
    }
    assert_true(looks > 0); // some answer rested on a card whose holder had yet to wake
}

static void enter(Club *club, const char *line) {
    assert_int_equal(club_try(club, line), TABLE_OK);
}

// Wolves 1 to 4, witch 5, seer 6, idiot 7 and hunter 8. The pack has killed 9.
static Club first_morning(void) {
    TableConfig config = club_config("std12", SEATING_NOTEBOOK);
    Club club = club_start(NULL, &config);
    assert_says(&club, "Night falls. Everyone, close your eyes. "
                       "Wolves, open your eyes. Whom will you attack?");
    assert_int_equal(name(&club, (int[]){1, 2, 3}, 3), TABLE_REFUSED);
    assert_int_equal(name(&club, (int[]){1, 2, 3, 3}, 4), TABLE_REFUSED);
    assert_int_equal(name(&club, (int[]){1, 2, 3, 4}, 4), TABLE_OK);
    club_play(&club, "1 kill 9; 2 kill 9; 3 kill 9; 4 kill 9");
    assert_int_equal(name(&club, (int[]){4}, 1), TABLE_REFUSED);
    assert_string_equal(club.error.key, "table.card_known");
    assert_string_equal(club.error.texts[1], "role.werewolf");
    assert_int_equal(name(&club, (int[]){5}, 1), TABLE_OK);
    club_play(&club, "5 heal none; 5 poison none");
    assert_int_equal(name(&club, (int[]){6}, 1), TABLE_OK);
    enter(&club, "6 check 2");
    assert_int_equal(secrets_to_show(club.table, &(size_t){0})->value, SIDE_WOLF);
    go_on(&club);
    assert_says(&club, "Seer, close your eyes. Idiot, open your eyes, so that I know you.");
    assert_int_equal(name(&club, (int[]){7}, 1), TABLE_OK);
    assert_int_equal(name(&club, (int[]){8}, 1), TABLE_OK);
    go_on(&club);
    assert_int_equal(scene(&club), SCENE_HANDS);
    return club;
}

static TableResult show_hands(Club *club, const int choices[static SEAT_SLOTS]) {
    return table_show_hands(club->table, choices, moment(club), club->now, &club->error);
}

static TableResult note_result(Club *club, int first, int second) {
    return table_note_result(club->table, (int[MAX_NAMED]){first, second}, moment(club), club->now,
                             &club->error);
}

static void skip_speeches(Club *club) {
    assert_int_equal(table_skip_speeches(club->table, moment(club), club->now, &club->error),
                     TABLE_OK);
}

static void a_day_takes_few_entries(void **state) {
    (void)state;
    Club club = first_morning();
    assert_int_equal(show_hands(&club, (int[SEAT_SLOTS]){[2] = YES, [6] = YES}), TABLE_OK);
    skip_speeches(&club);
    assert_int_equal(show_hands(&club, (int[SEAT_SLOTS]){0}), TABLE_OK);
    assert_int_equal(show_hands(&club, (int[SEAT_SLOTS]){[1] = 6, [3] = 5}), TABLE_REFUSED);
    assert_int_equal(note_result(&club, 5, NO_SEAT), TABLE_REFUSED); // no candidate
    assert_int_equal(note_result(&club, 6, NO_SEAT), TABLE_OK);
    assert_int_equal(table_public_view(club.table)->sheriff, 6);
    assert_int_equal(scene(&club), SCENE_GO_ON); // a villager has died, who might be the hunter
    go_on(&club);
    skip_speeches(&club);
    enter(&club, "6 order up");
    skip_speeches(&club);
    assert_int_equal(show_hands(&club, (int[SEAT_SLOTS]){[1] = 6, [5] = 2, [6] = 2}), TABLE_OK);
    assert_says(&club, "2.5 votes for seat 2, from 5 and 6. 1 vote for seat 6, from 1. "
                       "Abstained: 2, 3, 4, 7, 8, 10, 11 and 12. Seat 2 is exiled. "
                       "If the dead have an ability to use, now is the time.");
    undo(&club);
    assert_int_equal(table_awaited(club.table), table_public_view(club.table)->alive);
    assert_int_equal(note_result(&club, 2, 6), TABLE_OK);
    assert_int_equal(table_public_view(club.table)->step, STEP_PK);
    table_close(club.table);
}

static TableResult swap(Club *club, int seat, int other) {
    return table_swap_cards(club->table, seat, other, moment(club), club->now, &club->error);
}

static void cards_are_corrected_with_what_they_did(void **state) {
    (void)state;
    Club club = first_morning();
    assert_int_equal(show_hands(&club, (int[SEAT_SLOTS]){0}), TABLE_OK);
    assert_int_equal(swap(&club, 6, 10), TABLE_OK);
    assert_int_equal(swap(&club, 10, 1), TABLE_OK);
    assert_int_equal(swap(&club, 11, 1), TABLE_OK);
    View view = club_view(&club, VIEWER_JUDGE);
    assert_int_equal(view.role[11], ROLE_SEER);
    assert_int_equal(view.role[10], ROLE_WEREWOLF);
    assert_int_equal(view.role[6], ROLE_VILLAGER);
    assert_int_equal(club_view(&club, 11).side[2], SIDE_WOLF);
    undo(&club); // takes back the sign-up, and not the corrections
    assert_int_equal(club_view(&club, VIEWER_JUDGE).role[11], ROLE_SEER);
    table_close(club.table);
}

static void a_correction_cannot_change_who_died(void **state) {
    (void)state;
    Club club = first_morning();
    assert_int_equal(show_hands(&club, (int[SEAT_SLOTS]){0}), TABLE_OK);
    go_on(&club);
    skip_speeches(&club);
    skip_speeches(&club);
    assert_int_equal(note_result(&club, 7, NO_SEAT), TABLE_OK);
    assert_int_equal(swap(&club, 7, 12), TABLE_REFUSED); // 7 has been seen to survive
    assert_int_equal(club_view(&club, VIEWER_JUDGE).role[7], ROLE_IDIOT);
    table_close(club.table);
}

static void the_entry_that_ends_the_game_can_be_taken_back(void **state) {
    (void)state;
    TableConfig config = club_config("mini4", SEATING_NOTEBOOK);
    Club club = club_start(NULL, &config);
    Deal truth;
    dealer_deal_seeded(&truth, &config.board.setup, &(Rng){1});
    while (!club_status(&club)->ends_with) {
        assert_true(judge_step(&club, &truth));
    }
    assert_false(club_status(&club)->over);
    undo(&club);
    assert_int_equal(club_status(&club)->ends_with, RESULT_NONE);
    table_close(club.table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_he_is_shown_is_true_of_any_deck),
        cmocka_unit_test(a_day_takes_few_entries),
        cmocka_unit_test(cards_are_corrected_with_what_they_did),
        cmocka_unit_test(a_correction_cannot_change_who_died),
        cmocka_unit_test(the_entry_that_ends_the_game_can_be_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
