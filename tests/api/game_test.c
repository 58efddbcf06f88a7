#include "base/rng.h"
#include "gavel/gavel.h"
#include "record/record.h"
#include "support/test.h"

#include <string.h>

static GavelGame *new_game(const char *board, uint64_t seed) {
    GavelGame *game = gavel_game_new(board, "en", seed, NULL, 0);
    assert_non_null(game);
    return game;
}

static void assert_record_agrees(GavelGame *game) {
    const char *text = gavel_game_record(game);
    Source *source = source_from_memory(text, strlen(text), ENCODING_AUTO);
    RecordReader *reader = record_reader_new(source);
    const Record *record;
    Error error;
    assert_int_equal(record_read(reader, &record, &error), RECORD_AGREES);
    assert_string_equal(RESULT_KEYS[record->game.result], gavel_game_winner(game));
    record_reader_free(reader);
    source_free(source);
}

static void listed_moves_and_bots_play_every_board_to_its_end(void **state) {
    (void)state;
    Rng rng = {1};
    for (size_t board = 0; board_built_in_id(board); board++) {
        GavelGame *game = new_game(board_built_in_id(board), board);
        for (int seat; (seat = gavel_game_awaited(game, 0));) {
            uint32_t count = 1;
            while (gavel_game_legal_move(game, seat, count)) {
                count++;
            }
            const char *move = gavel_game_legal_move(game, seat, rng_below(&rng, count));
            assert_true(rng_coin(&rng) ? gavel_game_play(game, move)
                                       : gavel_game_play_bot(game, seat, "random"));
        }
        assert_record_agrees(game);
        gavel_game_free(game);
    }
}

static void a_refusal_says_why_and_changes_nothing(void **state) {
    (void)state;
    GavelGame *game = new_game("gavel 1\ndeck werewolf 3 villager seer\n", 7);
    assert_int_equal(gavel_game_seat_count(game), 5);
    int wolf = gavel_game_awaited(game, 0);
    assert_string_equal(gavel_game_role(game, wolf), "werewolf");
    assert_int_equal(gavel_game_awaited(game, wolf), 0);
    Buffer before = {0};
    buffer_add(&before, gavel_game_record(game));
    assert_false(gavel_game_play(game, "1 vote 2"));
    assert_string_not_equal(gavel_game_error(game), "");
    assert_false(gavel_game_play(game, "nonsense") || gavel_game_play_bot(game, 99, "random"));
    assert_false(gavel_game_play_bot(game, wolf, "clever"));
    assert_string_equal(gavel_game_error(game), "there is no bot \"clever\"");
    assert_string_equal(gavel_game_record(game), before.data);
    assert_null(gavel_game_role(game, 6));
    assert_null(gavel_game_legal_move(game, -1, 0));
    assert_null(gavel_game_winner(game));
    buffer_free(&before);
    gavel_game_free(game);
}

static int count_cards_shown(GavelGame *game, int viewer) {
    int count = 0;
    for (const char *event; (event = gavel_game_next_event(game, viewer, GAVEL_JSON));) {
        count += strstr(event, "\"event\":\"card\"") != NULL;
    }
    return count;
}

static void each_viewer_gets_its_own_events_once(void **state) {
    (void)state;
    GavelGame *game = new_game("std9", 3);
    assert_int_equal(count_cards_shown(game, GAVEL_PUBLIC), 0);
    assert_int_equal(count_cards_shown(game, 4), 1);
    assert_int_equal(count_cards_shown(game, 4), 0);
    assert_int_equal(count_cards_shown(game, GAVEL_JUDGE), 9);
    assert_null(gavel_game_next_event(game, VIEWER_JUDGE, GAVEL_JSON));
    gavel_game_free(game);
}

static void a_bad_board_is_explained_within_the_buffer(void **state) {
    (void)state;
    char error[200];
    assert_null(gavel_game_new("gavel 1\ndeck 3 warewolf\n", "en", 0, error, sizeof error));
    assert_memory_equal(error, "line 2: ", 8);
    assert_null(gavel_game_new("gavel 1\ndeck 3 warewolf\n", "zh", 0, error, 9));
    assert_string_equal(error, "第 2 ");
    assert_null(gavel_game_new("std9", "fr", 0, NULL, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listed_moves_and_bots_play_every_board_to_its_end),
        cmocka_unit_test(a_refusal_says_why_and_changes_nothing),
        cmocka_unit_test(each_viewer_gets_its_own_events_once),
        cmocka_unit_test(a_bad_board_is_explained_within_the_buffer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
