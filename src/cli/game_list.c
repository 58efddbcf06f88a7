#include "cli/game_list.h"

#include "cli/grid.h"
#include "cli/output.h"
#include "narration/narrator.h"
#include "season/book.h"

typedef struct {
    Grid grid;
    ClubBook book;
    GameId to_resume; // the latest unfinished game
} GameListing;

static void add_state(Buffer *out, Lang lang, const SavedGame *game) {
    const View *view = &game->view;
    if (game->over) {
        catalog_format(out, lang, key_of("games.result", RESULT_KEYS[view->result], NULL).text,
                       NULL);
    } else {
        catalog_format(out, lang, view->night ? "games.in_night" : "games.in_day",
                       ARGS(NUMBER_ARG("day", view->day ? view->day : 1)));
    }
    buffer_add(out, game->revealed ? catalog_text(lang, "games.revealed") : "");
}

static void add_players(Buffer *out, Lang lang, const SavedGame *game) {
    const char *separator = catalog_text(lang, "games.separator");
    int unnamed = 0;
    FOR_EACH_SEAT (seat, game->people) {
        unnamed += !*game->names[seat];
        if (*game->names[seat]) {
            buffer_printf(out, "%s%s", out->length ? separator : "", game->names[seat]);
        }
    }
    int bots = game->view.seat_count - seats_count(game->people);
    if (unnamed) {
        buffer_add(out, out->length ? separator : "");
        catalog_format(out, lang, "games.people", ARGS(NUMBER_ARG("count", unnamed)));
    }
    if (bots) {
        buffer_add(out, out->length ? separator : "");
        catalog_format(out, lang, "games.bots", ARGS(NUMBER_ARG("count", bots)));
    }
}

// Moves the text into the grid.
static void add_cell(Grid *grid, Buffer *text) {
    grid_add(grid, buffer_text(text));
    buffer_free(text);
}

static void list_game(const Call *call, const SavedGame *game, void *context) {
    GameListing *listing = context;
    Buffer text = {0};
    grid_add_number(&listing->grid, game->id);
    grid_add(&listing->grid, date_text(saved_date(game)).text);
    saved_board_name(&text, call->lang, &game->board);
    buffer_printf(&text, "%s%s", *game->title ? " " : "", game->title);
    add_cell(&listing->grid, &text);
    add_state(&text, call->lang, game);
    if (book_ruling(&listing->book, game->id).is_void) {
        buffer_add(&text, catalog_text(call->lang, "games.void"));
    }
    add_cell(&listing->grid, &text);
    add_players(&text, call->lang, game);
    add_cell(&listing->grid, &text);
    if (!game->over && !game->of_room) {
        listing->to_resume = game->id;
    }
}

Status game_list_print(const Call *call, const GameId *ids, size_t count, GameId *to_resume) {
    static const char *const HEADINGS[] = {"id", "started", "board", "state", "players"};
    GameListing listing = {.grid = {.layout = "rllll"}};
    for (int i = 0; listing.grid.layout[i]; i++) {
        grid_add(&listing.grid,
                 catalog_text(call->lang, key_of("games.heading", HEADINGS[i], NULL).text));
    }
    int headings = listing.grid.count;
    Status status =
        saved_games_walk(&(GameWalk){call, false, list_game, &listing, &listing.book}, ids, count);
    if (listing.grid.count == headings) {
        listing.grid.count = 0;
    }
    grid_print(&listing.grid);
    book_free(&listing.book);
    *to_resume = listing.to_resume;
    return status;
}
