// gavel import: saves finished records as games.
#include "season/import.h"

#include "cli/club_call.h"
#include "cli/output.h"
#include "cli/record_input.h"
#include "cli/saved_games.h"
#include "store/games.h"
#include "system/clock.h"
#include "text/escape.h"

enum {
    GAMES_A_COMMIT = 200 // few enough that a game in progress does not wait long for the store
};

typedef struct {
    Importer importer;
    Buffer news; // to be told once it is true
    int waiting;
    int added;
    int known;
    bool failed;
} ImportRun;

static void commit(const Call *call, ImportRun *run) {
    Error error;
    if (store_commit_games(run->importer.store, &error)) {
        run->added += run->waiting;
        output_flush(&run->news);
    } else {
        output_error(call, NULL, &error);
        run->failed = true;
    }
    run->waiting = 0;
}

static Status import_game(const Call *call, const Input *input, const Record *record,
                          ImportRun *run) {
    ImportNews news;
    Error error;
    ImportResult result = importer_add(&run->importer, record, &news, &error);
    if (result == IMPORT_REFUSED) {
        output_error(call, input->name, &error);
        return STATUS_WRONG;
    }
    const char *added = record->label.date.day ? "import.added" : "import.added_undated";
    escape_terminal(&run->news, input->name);
    buffer_printf(&run->news, ":%ld: ", record->line);
    catalog_format(&run->news, call->lang, result == IMPORT_KNOWN ? "import.known" : added,
                   ARGS(NUMBER_ARG("game", news.id)));
    if (news.took || news.declined) {
        catalog_format(&run->news, call->lang, news.declined ? "import.declined" : "import.took",
                       ARGS(NUMBER_ARG("game", news.id)));
    }
    buffer_add_char(&run->news, '\n');
    run->known += result == IMPORT_KNOWN;
    run->waiting += result == IMPORT_ADDED;
    // A pipe may be slow, and the store must not stay locked while it is.
    if (run->waiting == GAMES_A_COMMIT || input->file == stdin) {
        commit(call, run);
    }
    return STATUS_DONE;
}

static Status import_file(const Call *call, Input *input, void *context) {
    ImportRun *run = context;
    Status status = STATUS_DONE;
    importer_watch(&run->importer, input->source);
    RecordInput games = record_input_open(call, input);
    while (!run->failed && record_input_next(&games)) {
        if (games.fault) {
            output_error(call, input->name, games.fault);
        } else {
            status = status_worse(status, import_game(call, input, games.record, run));
        }
    }
    if (!run->failed) {
        commit(call, run);
    }
    return status_worse(status, record_input_close(&games));
}

static bool ask_about_names(const Call *call) {
    ClubCall open;
    bool done = club_call_open(&open, call, (GameChoice){0});
    if (done && call->operand_count > 0) {
        done = club_call_ask_doubts(&open);
    } else if (done) {
        club_call_note_doubts(&open); // standard input has been used up
    }
    club_call_close(&open);
    return done;
}

static Status run_import(const Call *call) {
    Store *store = saved_games_open(call);
    if (!store) {
        return STATUS_FAILED;
    }
    ImportRun run = {0};
    Error error;
    Status status = importer_open(&run.importer, store, clock_wall_seconds(), &error)
                        ? input_each(call, import_file, &run)
                        : output_error(call, NULL, &error);
    importer_free(&run.importer);
    buffer_free(&run.news);
    store_close(store);
    if (run.added + run.known > 1) {
        output_line(call, "import.total",
                    ARGS(NUMBER_ARG("added", run.added), NUMBER_ARG("known", run.known)));
    }
    return run.failed || (run.added > 0 && !ask_about_names(call)) ? STATUS_FAILED : status;
}

const Command IMPORT_COMMAND = {
    .name = "import", .operands = "[FILE…]", .max_operands = ANY_NUMBER, .run = run_import};
