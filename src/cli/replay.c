// gavel replay: referees records, and tells each game.
#include "cli/game_options.h"
#include "cli/output.h"
#include "cli/record_input.h"
#include "narration/setup.h"
#include "review/retelling.h"
#include "text/escape.h"
#include "json/forms.h"

typedef struct {
    int viewer;
    long long games;
    long long agree;
    Buffer text;
} Replay;

typedef struct {
    const Record *record;
    const char *file;
    const Error *fault; // NULL if the game agrees
} Told;

static void add_styled_line(Buffer *out, Style style, const char *text) {
    buffer_printf(out, "%s%s%s\n", output_style(stdout, style), text,
                  output_style(stdout, STYLE_PLAIN));
}

static void tell_heading(const Call *call, Replay *replay, Told told) {
    Setup setup = deal_setup(&told.record->deal);
    Buffer file = {0};
    escape_terminal(&file, told.file);
    Buffer title = {0};
    catalog_format(&title, call->lang, "replay.game",
                   ARGS(NUMBER_ARG("number", replay->games), TEXT_ARG("file", buffer_text(&file)),
                        NUMBER_ARG("line", told.record->line)));
    add_styled_line(&replay->text, STYLE_BOLD, title.data);
    buffer_free(&title);
    buffer_free(&file);
    const RecordLabel *label = &told.record->label;
    if (label->date.day || *label->title) {
        buffer_printf(&replay->text, "%s%s%s\n", date_text(label->date).text,
                      label->date.day && *label->title ? "  " : "", label->title);
    }
    narrate_deck(&replay->text, call->lang, &setup);
    buffer_add_char(&replay->text, '\n');
    narrate_rules(&replay->text, call->lang, &setup);
    buffer_add(&replay->text, "\n\n");
}

static void tell_in_words(const Call *call, Replay *replay, Told told) {
    const Record *record = told.record;
    Retelling how = {call->lang, replay->viewer, output_style(stdout, STYLE_BOLD),
                     output_style(stdout, STYLE_PLAIN)};
    tell_heading(call, replay, told);
    retell_record(&replay->text, &how, record);
    if (!told.fault && !game_is_over(&record->game)) {
        buffer_printf(&replay->text, "\n%s\n", catalog_text(call->lang, "replay.unfinished"));
    }
    buffer_add_char(&replay->text, '\n');
}

static void add_game_json(json_t *game, const Record *record, int viewer) {
    Setup setup = deal_setup(&record->deal);
    json_t *names = json_array();
    for (int seat = 1; seat <= record->deal.seat_count; seat++) {
        json_array_append_new(names, record->names[seat][0] ? json_string(record->names[seat])
                                                            : json_null());
    }
    json_t *events = json_array();
    size_t position = 0;
    for (const Event *event;
         (event = log_next(&record->log, viewer, &position, record->log.count));) {
        json_array_append_new(events, event_to_json(event));
    }
    json_object_set_new(game, "winner", json_string(RESULT_KEYS[record->game.result]));
    json_object_set_new(game, "setup", setup_to_json(&setup));
    json_object_set_new(game, "names", names);
    json_object_set_new(game, "events", events);
}

static void tell_as_json(const Call *call, Replay *replay, Told told, bool with_game) {
    json_t *game = json_pack("{sIsIsb}", "game", (json_int_t)replay->games, "line",
                             (json_int_t)told.record->line, "agrees", !told.fault);
    if (told.fault) {
        Buffer message = {0};
        catalog_format_error(&message, call->lang, told.fault);
        json_object_set_new(
            game, "fault",
            json_pack("{sIss?}", "line", (json_int_t)told.fault->line, "message", message.data));
        buffer_free(&message);
    }
    if (with_game) {
        add_game_json(game, told.record, replay->viewer);
    }
    buffer_add_json_line(&replay->text, game);
}

static Status replay_game(const Call *call, Replay *replay, Told told) {
    const Record *record = told.record;
    bool is_seated = replay->viewer == VIEWER_JUDGE || replay->viewer <= record->deal.seat_count;
    replay->games++;
    replay->agree += !told.fault;
    if (!call_has(call, "quiet")) {
        if (call_has(call, "json")) {
            tell_as_json(call, replay, told, record->started && is_seated);
        } else if (record->started && is_seated) {
            tell_in_words(call, replay, told);
        }
        output_flush(&replay->text);
    }
    if (told.fault) {
        output_error(call, told.file, told.fault);
    }
    if (record->started && !is_seated) {
        Error error;
        error_set(&error, record->line, "replay.no_seat", ARGS(NUMBER_ARG("seat", replay->viewer)));
        return output_error(call, told.file, &error);
    }
    return STATUS_DONE;
}

static Status replay_file(const Call *call, Input *input, void *context) {
    Status worst = STATUS_DONE;
    RecordInput games = record_input_open(call, input);
    while (!ferror(stdout) && record_input_next(&games)) {
        Told told = {games.record, input->name, games.fault};
        worst = status_worse(worst, replay_game(call, context, told));
    }
    return status_worse(worst, record_input_close(&games));
}

static Status run(const Call *call) {
    Replay replay = {.viewer = VIEWER_JUDGE};
    if (!call_excludes(call, "json", "quiet") || !game_options_viewer(call, &replay.viewer)) {
        return STATUS_FAILED;
    }
    Status status = input_each(call, replay_file, &replay);
    if (call_has(call, "quiet") || (!call_has(call, "json") && replay.games > 1)) {
        output_line(call, "replay.count",
                    ARGS(NUMBER_ARG("games", replay.games), NUMBER_ARG("agree", replay.agree)));
    }
    buffer_free(&replay.text);
    return status;
}

static const CommandOption OPTIONS[] = {
    {.name = "seat", .value = "N|public"},
    {.name = "json"},
    {.name = "quiet"},
    {0},
};

const Command REPLAY_COMMAND = {
    .name = "replay",
    .operands = "[FILE…]",
    .max_operands = ANY_NUMBER,
    .options = OPTIONS,
    .run = run,
};
