// A served room's game stays with its room: the terminal neither opens nor offers it.
#include "base/memory.h"
#include "store/games.h"
#include "support/shell.h"
#include "support/test.h"
#include "table/club.h"
#include "table/scratch.h"
#include "table/table.h"
#include "terminal/evening.h"

static Table *deal(const Scratch *scratch, Seating seating) {
    TableConfig config = {.seating = seating};
    Error error;
    assert_true(board_by_id("mini5", &config.board, &error));
    Table *table = table_new(club_services(scratch->store), &config, 0, &error);
    assert_non_null(table);
    return table;
}

static void expect(const Scratch *scratch, const char *command, int status, const char *output,
                   const char *errors) {
    Buffer script = {0};
    buffer_printf(&script, "gavel %s --data '%s' </dev/null", command, scratch->folder.data);
    shell_expect(script.data, status, output, errors);
    buffer_free(&script);
}

static bool count_line(void *context, size_t number, const char *kind, const char *text,
                       Error *error) {
    (void)number, (void)kind, (void)text, (void)error;
    ++*(int *)context;
    return true;
}

static int count_lines(const Scratch *scratch, GameId id) {
    int count = 0;
    Error error;
    assert_true(store_each_line(scratch->store, id, count_line, &count, &error));
    return count;
}

static void a_served_game_is_refused_and_left_as_it_was(void **state) {
    Scratch *scratch = *state;
    Table *running = deal(scratch, SEATING_PHONES);
    expect(scratch, "play --resume 1", 2, "", "game 1 belongs to a served room");
    table_close(running);
    int lines = count_lines(scratch, 1);
    static const char *const WAYS[] = {"play --resume 1", "play --resume 1 --judge",
                                       "play --resume 1 --night round", "play --resume 1 --lang zh",
                                       "play --resume"};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        expect(scratch, WAYS[i], 2, "", "gavel serve");
    }
    assert_int_equal(count_lines(scratch, 1), lines);
    expect(scratch, "games", 0, "mini5", "");
}

static void the_terminals_own_game_is_offered_instead(void **state) {
    Scratch *scratch = *state;
    table_close(deal(scratch, SEATING_ROUND));
    table_close(deal(scratch, SEATING_PHONES));
    GameId on_the_menu = 0;
    Error error;
    assert_true(evening_find_unfinished(scratch->store, LANG_EN, &on_the_menu, NULL, &error));
    assert_int_equal(on_the_menu, 1);
    expect(scratch, "games", 0, NULL, "gavel play --resume 1");
    expect(scratch, "play --resume", 0, "Game 1 goes on", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_served_game_is_refused_and_left_as_it_was),
        SCRATCH_TEST(the_terminals_own_game_is_offered_instead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
