// gavel stats: the club's standings.
#include "cli/club_call.h"
#include "cli/grid_sink.h"
#include "cli/output.h"
#include "json/writer.h"

static const char *const FORMS[] = {"player", "json", "csv", "html"};

static bool asks_for_one_form(const Call *call) {
    for (size_t i = 1; i < sizeof FORMS / sizeof *FORMS; i++) {
        for (size_t j = 0; j < i; j++) {
            if (!call_excludes(call, FORMS[j], FORMS[i])) {
                return false;
            }
        }
    }
    return true;
}

// Of one person's games, or with NO_NAME of all.
static void print_summary(const Standings *standings, int person) {
    Buffer summary = {0};
    if (person == NO_NAME) {
        report_summary(&summary, standings);
    } else {
        report_summary_of(&summary, standings, person);
    }
    buffer_add_char(&summary, '\n');
    output_flush(&summary);
    buffer_free(&summary);
}

static Status print_player(const Call *call, const Standings *standings) {
    Error error;
    int name = club_find_name(standings->club, call_value(call, "player"), &error);
    if (name == NO_NAME) {
        return output_error(call, NULL, &error);
    }
    int person = people_person(&standings->club->book.people, name);
    print_summary(standings, person);
    GridSink grid = grid_sink();
    for (int i = 0; i < standings->player_count; i++) {
        if (standings->players[i].person == person) {
            Standings alone = *standings;
            alone.players += i;
            alone.player_count = 1;
            report_players(&grid.sink, &alone);
            report_roles(&grid.sink, alone.players->by_role, call->lang);
            report_games_of(&grid.sink, standings, person);
        }
    }
    return STATUS_DONE;
}

static Status print_tables(const ClubCall *open, const Standings *standings) {
    const Club *club = &open->club;
    if (club->game_count == 0 && !club->unfinished && !club->unreadable) {
        output_note(open->call, "games.none", NULL);
        return STATUS_DONE;
    }
    print_summary(standings, NO_NAME);
    GridSink grid = grid_sink();
    if (standings->player_count > 0) {
        report_players(&grid.sink, standings);
        output_line(open->call, "stats.legend", NULL);
    }
    if (standings->counted > 0) {
        report_roles(&grid.sink, standings->by_role, club->lang);
        report_boards(&grid.sink, standings);
    }
    club_call_note_doubts(open);
    return STATUS_DONE;
}

static void write_object(Buffer *out, const Standings *standings) {
    write_json(out, "{");
    report_json(out, standings);
    write_json(out, "}");
    buffer_add_char(out, '\n');
}

static Status write_report(const Call *call, const Standings *standings, const char *path,
                           void (*write)(Buffer *, const Standings *)) {
    path = *path ? path : "-";
    FILE *file = output_open(call, path);
    if (!file) {
        return STATUS_FAILED;
    }
    Buffer text = {0};
    write(&text, standings);
    fwrite(text.data, 1, text.length, file);
    buffer_free(&text);
    return output_close(call, path, file) ? STATUS_DONE : STATUS_FAILED;
}

static Status report(const ClubCall *open, const Standings *standings) {
    const Call *call = open->call;
    if (call_has(call, "json")) {
        return write_report(call, standings, "", write_object);
    }
    if (call_has(call, "csv")) {
        return write_report(call, standings, "", report_csv);
    }
    if (call_has(call, "html")) {
        return write_report(call, standings, call_value(call, "html"), report_html);
    }
    return call_has(call, "player") ? print_player(call, standings) : print_tables(open, standings);
}

static Status run_stats(const Call *call) {
    int order = ORDER_POINTS;
    if (!call_choice(call, "by", &order) || !asks_for_one_form(call)) {
        return STATUS_FAILED;
    }
    StandingsQuery query = {call_value(call, "season"), call_value(call, "from"),
                            call_value(call, "to"), (StandingsOrder)order};
    ClubCall open;
    Standings standings = {0};
    Status status = STATUS_FAILED;
    Error error;
    if (club_call_open(&open, call, (GameChoice){0})) {
        status = standings_count(&standings, &open.club, &query, &error)
                     ? report(&open, &standings)
                     : output_error(call, NULL, &error);
    }
    if (open.club.unreadable) {
        status = output_error(call, NULL, &open.club.trouble);
    }
    standings_free(&standings);
    club_call_close(&open);
    return status;
}

static const CommandOption OPTIONS[] = {
    {.name = "season", .value = "NAME"},
    {.name = "from", .value = "DATE"},
    {.name = "to", .value = "DATE"},
    {.name = "by", .value = "points|wins|rating"},
    {.name = "player", .value = "NAME"},
    {.name = "json"},
    {.name = "csv"},
    {.name = "html", .value = "[FILE]"},
    {0},
};

const Command STATS_COMMAND = {.name = "stats", .options = OPTIONS, .run = run_stats};
