// gavel stats: wins by player, role and board, over the finished games.
#include "base/memory.h"
#include "cli/grid.h"
#include "cli/output.h"
#include "cli/saved_games.h"
#include "narration/narrator.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char *key; // equal keys share a row
    char *label;
    long long games;
    long long wins;
    long long results[RESULT_COUNT];
} StatsRow;

// Sorted by key while they are being counted.
typedef struct {
    StatsRow *rows;
    size_t count;
    size_t capacity;
} Rows;

typedef struct {
    Rows players;
    Rows roles;
    Rows boards;
    long long finished;
    long long unfinished;
} Stats;

static StatsRow *row_for(Rows *rows, const char *key, const char *label) {
    size_t low = 0;
    for (size_t high = rows->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = strcmp(key, rows->rows[middle].key);
        if (order == 0) {
            return &rows->rows[middle];
        }
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle : high;
    }
    rows->rows = memory_grow(rows->rows, &rows->capacity, rows->count + 1, sizeof(StatsRow));
    memmove(&rows->rows[low + 1], &rows->rows[low], (rows->count++ - low) * sizeof(StatsRow));
    rows->rows[low] = (StatsRow){.key = memory_copy_text(key), .label = memory_copy_text(label)};
    return &rows->rows[low];
}

static void count_in(StatsRow *row, const SavedGame *game, int seat) {
    row->games++;
    row->wins += seats_has(game->view.winners, seat);
    row->results[game->view.result]++;
}

static StatsRow *player_row(Stats *stats, Lang lang, const SavedGame *game, int seat) {
    // A name's key has no blanks, so nobody shares these two rows.
    if (!seats_has(game->people, seat)) {
        return row_for(&stats->players, " bots", catalog_text(lang, "stats.bots"));
    }
    if (!*game->names[seat]) {
        return row_for(&stats->players, " unnamed", catalog_text(lang, "stats.unnamed"));
    }
    Buffer key = {0};
    name_key(&key, game->names[seat]);
    StatsRow *row = row_for(&stats->players, buffer_text(&key), game->names[seat]);
    buffer_free(&key);
    return row;
}

static void count_game(const Call *call, const SavedGame *game, void *context) {
    Stats *stats = context;
    if (!game->over) {
        stats->unfinished++;
        return;
    }
    stats->finished++;
    for (int seat = 1; seat <= game->deal.seat_count; seat++) {
        Role role = game->deal.role[seat];
        count_in(player_row(stats, call->lang, game, seat), game, seat);
        count_in(row_for(&stats->roles, ROLES[role].key, narrate_role_name(call->lang, role)), game,
                 seat);
    }
    Buffer board = {0};
    saved_games_board(&board, call->lang, &game->board);
    count_in(row_for(&stats->boards, board.data, board.data), game, NO_SEAT);
    buffer_free(&board);
}

static int most_played_first(const void *left, const void *right) {
    const StatsRow *a = left;
    const StatsRow *b = right;
    if (a->games != b->games) {
        return a->games > b->games ? -1 : 1;
    }
    if (a->wins != b->wins) {
        return a->wins > b->wins ? -1 : 1;
    }
    return strcmp(a->key, b->key);
}

static void add_heading(Grid *grid, Lang lang, const char *name) {
    grid_add(grid, catalog_text(lang, key_of("stats.heading", name, NULL).text));
}

static void print_wins(const Rows *rows, Lang lang, const char *subject) {
    Grid grid = {.layout = "lrrr"};
    add_heading(&grid, lang, subject);
    add_heading(&grid, lang, "played");
    add_heading(&grid, lang, "won");
    add_heading(&grid, lang, "rate");
    for (const StatsRow *row = rows->rows; row < rows->rows + rows->count; row++) {
        char rate[24];
        snprintf(rate, sizeof rate, "%lld%%", (row->wins * 100 + row->games / 2) / row->games);
        grid_add(&grid, row->label);
        grid_add_number(&grid, row->games);
        grid_add_number(&grid, row->wins);
        grid_add(&grid, rate);
    }
    grid_print(&grid);
}

static void print_results(const Rows *rows, Lang lang) {
    Grid grid = {.layout = "lrrrrr"};
    _Static_assert(RESULT_COUNT == 5, "the layout has a column for each result");
    add_heading(&grid, lang, "board");
    add_heading(&grid, lang, "played");
    for (Result result = RESULT_NONE + 1; result < RESULT_COUNT; result++) {
        add_heading(&grid, lang, RESULT_KEYS[result]);
    }
    for (const StatsRow *row = rows->rows; row < rows->rows + rows->count; row++) {
        grid_add(&grid, row->label);
        grid_add_number(&grid, row->games);
        for (Result result = RESULT_NONE + 1; result < RESULT_COUNT; result++) {
            grid_add_number(&grid, row->results[result]);
        }
    }
    grid_print(&grid);
}

static void print_stats(Stats *stats, Lang lang) {
    qsort(stats->players.rows, stats->players.count, sizeof(StatsRow), most_played_first);
    qsort(stats->roles.rows, stats->roles.count, sizeof(StatsRow), most_played_first);
    qsort(stats->boards.rows, stats->boards.count, sizeof(StatsRow), most_played_first);
    putchar('\n');
    print_wins(&stats->players, lang, "player");
    putchar('\n');
    print_wins(&stats->roles, lang, "role");
    putchar('\n');
    print_results(&stats->boards, lang);
}

static void free_rows(Rows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        free(rows->rows[i].key);
        free(rows->rows[i].label);
    }
    free(rows->rows);
}

static Status run_stats(const Call *call) {
    Stats stats = {0};
    Status status = saved_games_walk(&(GameWalk){call, false, count_game, &stats}, NULL, 0);
    if (stats.finished || stats.unfinished) {
        output_line(
            call, stats.unfinished ? "stats.with_unfinished" : "stats.total",
            ARGS(NUMBER_ARG("count", stats.finished), NUMBER_ARG("unfinished", stats.unfinished)));
    }
    if (stats.finished) {
        print_stats(&stats, call->lang);
    }
    free_rows(&stats.players);
    free_rows(&stats.roles);
    free_rows(&stats.boards);
    return status;
}

const Command STATS_COMMAND = {.name = "stats", .run = run_stats};
