// gavel season: names a span of days, and lists those that have names.
#include "cli/club_call.h"
#include "cli/grid.h"
#include "cli/output.h"

static bool amend(ClubCall *open) {
    const Call *call = open->call;
    Amendment amendment = {.kind = call_has(call, "forget") ? AMEND_FORGET_SEASON : AMEND_SEASON};
    Error error;
    const NamedSeason *known = book_season(&open->club.book, call->operands[0], &error);
    if (known) {
        amendment.period = known->period;
    }
    if (!name_clean(amendment.name, call->operands[0], &error) ||
        !period_read(&amendment.period, call_value(call, "from"), call_value(call, "to"), &error)) {
        output_error(call, NULL, &error);
        return false;
    }
    return club_call_amend(open, &amendment) && club_call_save(open);
}

static void list(const Call *call, const ClubBook *book) {
    if (book->season_count == 0) {
        output_note(call, "season.none", NULL);
        return;
    }
    Grid grid = {.layout = "lll"};
    grid_add(&grid, catalog_text(call->lang, "season.heading.name"));
    grid_add(&grid, catalog_text(call->lang, "season.heading.from"));
    grid_add(&grid, catalog_text(call->lang, "season.heading.to"));
    for (size_t i = 0; i < book->season_count; i++) {
        grid_add(&grid, book->seasons[i].name);
        grid_add(&grid, date_text(book->seasons[i].period.from).text);
        grid_add(&grid, date_text(book->seasons[i].period.to).text);
    }
    grid_print(&grid);
}

static Status run(const Call *call) {
    bool has_days = call_has(call, "from") || call_has(call, "to");
    if (has_days + call_has(call, "forget") != call->operand_count) {
        return output_fail(call, "season.usage", NULL);
    }
    ClubCall open;
    bool done = club_call_open(&open, call, NO_GAMES) && (!call->operand_count || amend(&open));
    if (done) {
        list(call, &open.club.book);
    }
    club_call_close(&open);
    return done ? STATUS_DONE : STATUS_FAILED;
}

static const CommandOption OPTIONS[] = {
    {.name = "from", .value = "DATE"},
    {.name = "to", .value = "DATE"},
    {.name = "forget"},
    {0},
};

const Command SEASON_COMMAND = {
    .name = "season", .operands = "[NAME]", .max_operands = 1, .options = OPTIONS, .run = run};
