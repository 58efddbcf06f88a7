// A bare `gavel` on a terminal: the menu, and what each of its choices runs.
#include "terminal/menu.h"

#include "cli/output.h"
#include "cli/play.h"
#include "cli/run.h"
#include "system/files.h"

enum {
    DEMO_PLAYERS = 9
};

// A user who has never played gets no data folder from merely looking at the menu.
static bool find_unfinished(const Call *call, GameId *id, Buffer descriptions[static LANG_COUNT],
                            Error *error) {
    Buffer folder = {0};
    bool exists = call_data_folder(call, &folder) && folder_exists(folder.data);
    Store *store = exists ? store_open(folder.data, error) : NULL;
    bool readable = !exists || store;
    for (Lang lang = 0; store && readable && lang < LANG_COUNT; lang++) {
        readable = evening_find_unfinished(store, lang, id, &descriptions[lang], error);
    }
    store_close(store);
    buffer_free(&folder);
    return readable;
}

static Status run_choice(const Call *call, MenuChoice choice, GameId unfinished) {
    Evening evening = {.plan = plan_new(), .asks_names = choice == MENU_HERE};
    Error error;
    switch (choice) {
    case MENU_PHONES:
        return cli_run_from(call, (const char *const[]){"serve", NULL});
    case MENU_CREDIBILITY:
        return cli_run_from(call,
                            (const char *const[]){"credibility", "--example", "--trace", NULL});
    case MENU_WARCRAFT:
        return cli_run_from(call, (const char *const[]){"warcraft", "4", "--example", NULL});
    case MENU_DEMO:
        evening.plan.paced_show = evening.plan.has_board = true;
        return board_usual(DEMO_PLAYERS, &evening.plan.board, &error)
                   ? play_evening(call, &evening, false)
                   : output_error(call, NULL, &error);
    case MENU_LEAVE:
        return STATUS_DONE;
    default:
        evening.plan.people = choice == MENU_ALONE;
        evening.resumes = choice == MENU_RESUME;
        evening.resume_id = unfinished;
        return play_evening(call, &evening, true);
    }
}

static Status run(const Call *call) {
    Call chosen = *call;
    Buffer descriptions[LANG_COUNT] = {0};
    GameId unfinished = 0;
    Error error;
    bool readable = find_unfinished(call, &unfinished, descriptions, &error);
    MenuChoice choice = menu_choose(&chosen.lang, descriptions, readable ? NULL : &error);
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        buffer_free(&descriptions[lang]);
    }
    return run_choice(&chosen, choice, unfinished);
}

const Command MENU_COMMAND = {.name = "menu", .run = run};
