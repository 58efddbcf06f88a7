// gavel review: why a game went as it did, for records and saved games.
#include "cli/game_options.h"
#include "cli/output.h"
#include "cli/play_on.h"
#include "cli/record_input.h"
#include "cli/saved_games.h"
#include "review/lines.h"
#include "review/page.h"
#include "review/recent.h"
#include "system/console.h"
#include "text/fold.h"

#include <string.h>

typedef struct {
    const Call *call;
    int viewer;
    long games; // read from records so far, bad ones included
    long shown;
    const char *page_path; // or NULL
    FILE *page;            // opened for the first game, so that bad input overwrites nothing
    bool stopped;
    Buffer text;
    RecentAnalyses analyses;
} Reviewer;

static bool write_page(Reviewer *reviewer, const Review *review) {
    ReviewPage page = {.lang = reviewer->call->lang};
    if (!reviewer->page) {
        reviewer->page = output_open(reviewer->call, reviewer->page_path);
        if (!reviewer->page) {
            return false;
        }
        review_page_open(&reviewer->text, &page);
    }
    review_page_add(&reviewer->text, &page, review);
    fwrite(reviewer->text.data, 1, reviewer->text.length, reviewer->page);
    buffer_truncate(&reviewer->text, 0);
    return !ferror(reviewer->page);
}

static bool close_page(Reviewer *reviewer) {
    review_page_close(&reviewer->text, &(ReviewPage){.lang = reviewer->call->lang});
    fputs(reviewer->text.data, reviewer->page);
    bool to_file = reviewer->page != stdout;
    bool saved = output_close(reviewer->call, reviewer->page_path, reviewer->page);
    if (saved && to_file) {
        output_note(reviewer->call, "review.wrote", ARGS(TEXT_ARG("path", reviewer->page_path)));
    }
    return saved;
}

static void print(Reviewer *reviewer, const Review *review) {
    if (call_has(reviewer->call, "json")) {
        review_json(&reviewer->text, review);
    } else if (!reviewer->page_path) {
        buffer_add(&reviewer->text, reviewer->shown > 0 ? "\n" : "");
        review_text(&reviewer->text, review, reviewer->call->lang, console_size(stdout).columns,
                    console_has_colour(stdout));
    }
    reviewer->stopped = !output_flush(&reviewer->text);
}

// One game to review, and where it came from.
typedef struct {
    long number; // its place among the games read, or a saved game's id
    const char *file;
    long line;
    PlayedGame game; // whose log and deal are whole only if it is over
    Date date;
    const char *title;
} Subject;

static Status show(Reviewer *reviewer, const Subject *subject) {
    const PlayedGame *game = &subject->game;
    int seat_count = setup_seat_count(&game->board.setup);
    if (reviewer->viewer > seat_count) {
        Error error;
        error_set(&error, subject->line, "review.no_such_seat",
                  ARGS(NUMBER_ARG("seat", reviewer->viewer), NUMBER_ARG("count", seat_count)));
        return output_error(reviewer->call, subject->file, &error);
    }
    const char *names[SEAT_SLOTS];
    names_list(names, game->names);
    ReviewSource source = {game->board.setup, names,         game->log, NULL,
                           subject->date,     subject->title};
    if (reviewer->page_path || !call_has(reviewer->call, "json")) {
        source.analysis = recent_analysis(&reviewer->analyses, game->deal, game->log);
    }
    if (call_has(reviewer->call, "play-on")) {
        reviewer->stopped = true;
        return play_on_here(reviewer->call, game, source.analysis, reviewer->viewer);
    }
    Review *review = review_new(&source, reviewer->viewer);
    review->number = subject->number;
    print(reviewer, review);
    bool saved = !reviewer->page_path || write_page(reviewer, review);
    reviewer->stopped |= !saved;
    reviewer->shown++;
    review_free(review);
    return saved ? STATUS_DONE : STATUS_FAILED;
}

// A faulty game is reported, and reviewed as far as it could be played.
static Status review_records(Reviewer *reviewer, const Input *input) {
    Status worst = STATUS_DONE;
    RecordInput games = record_input_open(reviewer->call, input);
    while (!reviewer->stopped && record_input_next(&games)) {
        const Record *record = games.record;
        reviewer->games++;
        if (record->started) {
            PlayedGame game = {
                {.setup = deal_setup(&record->deal)}, &record->deal, record->names, &record->log};
            Subject subject = {reviewer->games,    input->name,        record->line, game,
                               record->label.date, record->label.title};
            worst = status_worse(worst, show(reviewer, &subject));
        }
        if (games.fault) {
            output_error(reviewer->call, input->name, games.fault);
        }
    }
    return status_worse(worst, record_input_close(&games));
}

static Status review_file(Reviewer *reviewer, const char *path) {
    Input input;
    if (!input_open(reviewer->call, path, &input)) {
        return STATUS_FAILED;
    }
    Status status = review_records(reviewer, &input);
    input_close(&input);
    return status;
}

static Status review_saved(Reviewer *reviewer, GameId id) {
    const Call *call = reviewer->call;
    Store *store = saved_games_open(call);
    if (!store) {
        return STATUS_FAILED;
    }
    bool secret = reviewer->viewer != VIEWER_PUBLIC;
    bool reveal = secret && call_has(call, "reveal");
    SavedGame game;
    Error error;
    bool loaded = (reveal ? saved_reveal : saved_load)(store, id, &game, &error);
    store_close(store);
    if (!loaded) {
        return output_error(call, NULL, &error);
    }
    const SavedGame *saved = &game;
    Subject subject = {(long)id, NULL, 0, saved_as_played(saved), saved->date, saved->title};
    Status status = secret && !reveal && !saved->over
                        ? output_fail(call, "review.secret", ARGS(NUMBER_ARG("id", id)))
                        : show(reviewer, &subject);
    saved_free(&game);
    return status;
}

// A number names a saved game; a file of that name is ./12.
static Status review_operand(Reviewer *reviewer, const char *operand) {
    uint64_t id;
    if (operand && fold_unsigned(operand, &id) && id <= INT64_MAX) {
        return review_saved(reviewer, (GameId)id);
    }
    return review_file(reviewer, operand);
}

// `gavel review --html game.ww` is an easy slip, and must not cost the record.
static bool check_page_path(const Call *call, const char *path) {
    const char *suffix = strrchr(path, '.');
    bool is_record = suffix && fold_equal(suffix, ".ww");
    bool is_output = strcmp(path, "-") == 0;
    for (int i = 0; i < call->operand_count; i++) {
        is_record |= !is_output && strcmp(path, call->operands[i]) == 0;
    }
    if (is_record) {
        output_fail(call, "review.page_over_record", ARGS(TEXT_ARG("path", path)));
    }
    return !is_record && (!is_output || call_excludes(call, "json", "html"));
}

static Status run(const Call *call) {
    Reviewer reviewer = {.call = call, .page_path = call_value(call, "html")};
    if (!game_options_viewer(call, &reviewer.viewer) || !call_excludes(call, "play-on", "json") ||
        !call_excludes(call, "play-on", "html") || !call_excludes(call, "play-on", "reveal") ||
        (reviewer.page_path && !check_page_path(call, reviewer.page_path))) {
        return STATUS_FAILED;
    }
    Status worst = call->operand_count == 0 ? review_operand(&reviewer, NULL) : STATUS_DONE;
    for (int i = 0; i < call->operand_count && !reviewer.stopped; i++) {
        worst = status_worse(worst, review_operand(&reviewer, call->operands[i]));
    }
    if (reviewer.page && !close_page(&reviewer)) {
        worst = STATUS_FAILED;
    }
    buffer_free(&reviewer.text);
    recent_free(&reviewer.analyses);
    return worst;
}

const Command REVIEW_COMMAND = {
    .name = "review",
    .operands = "[FILE|ID…]",
    .max_operands = ANY_NUMBER,
    .options = (const CommandOption[]){{.name = "seat", .value = "N|public"},
                                       {.name = "json"},
                                       {.name = "html", .value = "FILE"},
                                       {.name = "reveal"},
                                       {.name = "play-on", .value = "POINT"},
                                       {0}},
    .run = run,
};
