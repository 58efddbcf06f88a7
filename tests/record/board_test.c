// Boards, decks, and the words for roles and rules.
#include "base/embedded.h"
#include "base/memory.h"
#include "record/board.h"
#include "record/words.h"
#include "support/test.h"

#include <string.h>

static bool read_board(const char *text, Board *board, Error *error) {
    Source *source = source_from_memory(text, strlen(text), ENCODING_AUTO);
    bool playable = board_read(source, board, error);
    source_free(source);
    return playable;
}

static void every_board_file_is_listed_and_survives_being_printed(void **state) {
    (void)state;
    size_t files = 0;
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++) {
        files += strncmp(file->path, "boards/", strlen("boards/")) == 0;
    }
    assert_null(board_built_in_id(files));
    for (size_t i = 0; i < files; i++) {
        Board board;
        Board again;
        Error error;
        Buffer text = {0};
        assert_true(board_built_in(i, &board));
        assert_true(board.title[LANG_EN][0] && board.title[LANG_ZH][0]);
        board_write(&text, &board);
        assert_true(read_board(text.data, &again, &error));
        assert_memory_equal(&again.setup, &board.setup, sizeof board.setup);
        assert_string_equal(again.title[LANG_ZH], board.title[LANG_ZH]);
        buffer_free(&text);
    }
}

// Spares that it lacks are tried too, and would leave more cards than there are seats.
static void the_largest_table_may_have_a_thief(void **state) {
    (void)state;
    Board board;
    Error error;
    assert_true(read_board("gavel 1\ndeck 8 werewolf seer thief 16 villager\n", &board, &error));
    assert_int_equal(setup_seat_count(&board.setup), MAX_SEATS);
    assert_false(read_board("gavel 1\ndeck 24 werewolf seer thief\n", &board, &error));
}

static void each_size_from_4_to_18_has_its_usual_board(void **state) {
    (void)state;
    static const char *const USUAL[] = {"mini4", "mini5", "witch6", "std7",  "std8",
                                        "std9",  "std10", "std11",  "std12", "std13",
                                        "std14", "std15", "std16",  "big17", "big18"};
    Board board;
    Error error;
    for (size_t i = 0; i < COUNT_OF(USUAL); i++) {
        assert_true(board_usual(4 + (int)i, &board, &error));
        assert_string_equal(board.id, USUAL[i]);
    }
    assert_false(board_usual(19, &board, &error));
    assert_string_equal(error.key, "record.no_usual_board");
}

static void a_board_that_cannot_be_played_is_refused_with_the_reason(void **state) {
    (void)state;
    static const struct {
        const char *lines;
        const char *key;
    } CASES[] = {
        {"deck werewolf seer villager", "deck.size"},
        {"deck 5 werewolf seer 19 villager", "deck.size"},
        {"deck werewolf seer 999999999999 villager", "record.seat_limit"},
        {"deck werewolf seer 2 villager thief", "deck.size_with_thief"},
        {"deck werewolf 2 seer villager", "deck.doubled"},
        {"deck white_wolf_king seer 2 villager\nrule explode off", "deck.needs_explode"},
        {"deck gargoyle seer 2 villager", "deck.no_pack"},
        {"deck werewolf 4 villager", "deck.no_god"},
        {"deck werewolf seer witch hunter", "deck.no_villager"},
        {"deck 4 werewolf seer 3 villager\nrule win_rule parity", "deck.too_many_wolves"},
        {"deck werewolf seer villager cupid thief gargoyle\nrule win_rule parity",
         "deck.no_spares_work"},
        {"deck werewolf sear 2 villager", "record.unknown_near"},
        {"deck werewolf seer 2", "record.missing"},
        {"rule tie lot", "record.no_deck"},
        {"seat 1 werewolf", "record.not_in_board"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        buffer_printf(&text, "gavel 1\n%s\n", CASES[i].lines);
        Board board;
        Error error;
        assert_false(read_board(text.data, &board, &error));
        assert_string_equal(error.key, CASES[i].key);
        buffer_free(&text);
    }
}

static void a_deck_may_be_typed_on_a_chinese_keyboard(void **state) {
    (void)state;
    Setup typed = {0};
    Error error;
    assert_true(deck_parse("“３狼人，３　村民、预言家 女巫 White-Wolf-King”", &typed, &error));
    Buffer text = {0};
    deck_format(&text, &typed);
    assert_string_equal(text.data, "3 werewolf white_wolf_king 3 villager seer witch");
    buffer_free(&text);
}

static void assert_has_text(const char *area, const char *key, const char *part) {
    char whole[96];
    snprintf(whole, sizeof whole, "%s.%s%s", area, key, part);
    if (!catalog_find(LANG_ZH, whole)) {
        fail_msg("the catalogue lacks %s", whole);
    }
}

static void every_role_and_rule_has_its_words(void **state) {
    (void)state;
    FOR_EACH_ROLE (role) {
        assert_has_text("role", ROLES[role].key, ".ability");
        assert_has_text("role", ROLES[role].key, ".tip");
        char key[ROLE_KEY_SIZE];
        for (Lang lang = 0; lang < LANG_COUNT; lang++) {
            Role parsed = ROLE_NONE;
            Error error;
            assert_true(role_parse(catalog_text(lang, role_name_key(role, key)), &parsed, &error));
            assert_int_equal(parsed, role);
        }
    }
    for (size_t i = 0; i < HOUSE_RULE_COUNT; i++) {
        assert_has_text("rule", HOUSE_RULES[i].key, "");
        assert_has_text("rule", HOUSE_RULES[i].key, ".about");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_file_is_listed_and_survives_being_printed),
        cmocka_unit_test(the_largest_table_may_have_a_thief),
        cmocka_unit_test(each_size_from_4_to_18_has_its_usual_board),
        cmocka_unit_test(a_board_that_cannot_be_played_is_refused_with_the_reason),
        cmocka_unit_test(a_deck_may_be_typed_on_a_chinese_keyboard),
        cmocka_unit_test(every_role_and_rule_has_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
