// gavel export: prints saved games as records.
#include "season/export.h"
#include "base/memory.h"
#include "cli/output.h"
#include "cli/saved_games.h"
#include "narration/events.h"
#include "narration/setup.h"
#include "text/escape.h"

#include <stdlib.h>

typedef struct {
    ClubBook book;
    bool follows_another;
} ExportRun;

// Moves the line into a comment.
static void add_comment(Buffer *out, Buffer *line) {
    buffer_add(out, "# ");
    escape_terminal(out, buffer_text(line));
    buffer_add_char(out, '\n');
    buffer_truncate(line, 0);
}

// A record needs the deal, so without it the public story is told in comments.
static void add_public_story(Buffer *out, Lang lang, const SavedGame *game) {
    const char *names[SEAT_SLOTS];
    names_list(names, game->names);
    Narrator narrator = {.lang = lang, .viewer = VIEWER_PUBLIC, .names = names, .brief = true};
    Buffer line = {0};
    narrate_deck(&line, lang, &game->board.setup);
    add_comment(out, &line);
    narrate_rules(&line, lang, &game->board.setup);
    add_comment(out, &line);
    size_t position = 0;
    for (const Event *event;
         (event = log_next(&game->log, VIEWER_PUBLIC, &position, game->log.count));) {
        if (narrate_event(&line, &narrator, event)) {
            add_comment(out, &line);
        }
    }
    buffer_free(&line);
}

static void export_game(const Call *call, const SavedGame *game, void *context) {
    ExportRun *run = context;
    bool whole = game->over || call_has(call, "reveal");
    DateText date = date_text(saved_date(game));
    const Arg *args = ARGS(NUMBER_ARG("game", game->id), TEXT_ARG("date", date.text));
    Buffer out = {0};
    Buffer line = {0};
    buffer_add(&out, run->follows_another ? "\n" : "");
    run->follows_another = true;
    catalog_format(&line, call->lang, whole ? "export.title" : "export.public_title", args);
    add_comment(&out, &line);
    if (game->revealed) {
        catalog_format(&line, call->lang, "export.revealed", NULL);
        add_comment(&out, &line);
    }
    if (whole) {
        export_record(&out, game, &run->book);
    } else {
        add_public_story(&out, call->lang, game);
        output_note(call, "export.unfinished", args);
    }
    output_flush(&out);
    buffer_free(&out);
    buffer_free(&line);
}

static Status run_export(const Call *call) {
    bool all = call_has(call, "all");
    if (all == (call->operand_count > 0)) {
        return output_fail(call, "export.which", NULL);
    }
    ExportRun run = {0};
    GameWalk walk = {call, call_has(call, "reveal"), export_game, &run, &run.book};
    GameId *ids = memory_new((size_t)call->operand_count + 1, sizeof *ids);
    Status status = saved_games_ids(call, ids)
                        ? saved_games_walk(&walk, all ? NULL : ids, (size_t)call->operand_count)
                        : STATUS_FAILED;
    if (all && export_leaves_some(&run.book)) {
        output_note(call, "export.left", NULL);
    }
    book_free(&run.book);
    free(ids);
    return status;
}

const Command EXPORT_COMMAND = {
    .name = "export",
    .operands = "[ID…]",
    .max_operands = ANY_NUMBER,
    .options = (const CommandOption[]){{.name = "all"}, {.name = "reveal"}, {0}},
    .run = run_export,
};
