// gavel score: one game's points, and the host's say over them.
#include "cli/club_call.h"
#include "cli/grid_sink.h"
#include "cli/output.h"
#include "cli/saved_games.h"
#include "narration/narrator.h"
#include "text/typed.h"

#include <string.h>

static const char *const AWARD_OPTIONS[AWARD_COUNT] = {
    [AWARD_MVP] = "mvp", [AWARD_BEST_LOSER] = "best-loser", [AWARD_BLAME] = "blame"};

// By its number, by any name of its player, or as at the table; "none" gives NO_SEAT.
static bool find_seat(const Club *club, const char *text, int *seat, Error *error) {
    const ClubGame *game = club->games;
    const People *people = &club->book.people;
    const char *names[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (each, game->people) {
        names[each] = game->name[each] == NO_NAME ? "" : people_name(people, game->name[each]);
    }
    int known = people_find(people, text);
    Buffer words = {0};
    typed_fold(&words, known == NO_NAME ? text : people_name(people, known));
    bool found = typed_seat(words.data, &(Roll){seats_count(game->card.seats), names}, seat, error);
    buffer_free(&words);
    return found;
}

static bool read_adjustment(const Club *club, const char *text, Amendment *amendment,
                            Error *error) {
    const char *sign = strrchr(text, '=');
    Buffer who = {0};
    buffer_add_bytes(&who, text, sign ? (size_t)(sign - text) : 0);
    bool read = !sign || (find_seat(club, buffer_text(&who), &amendment->seat, error) &&
                          points_parse(sign + 1, &amendment->points, error));
    buffer_free(&who);
    return read && (amendment->seat != NO_SEAT ||
                    error_set(error, 0, "score.bad_adjustment", ARGS(TEXT_ARG("text", text))));
}

static bool amend_if_read(ClubCall *open, bool read, const Amendment *amendment,
                          const Error *error) {
    return output_unless(open->call, NULL, read, error) && club_call_amend(open, amendment);
}

static bool amend_if_asked(ClubCall *open, const char *option, AmendmentKind kind) {
    return !call_has(open->call, option) ||
           club_call_amend(open, &(Amendment){.kind = kind, .game = open->club.games->id});
}

static bool amend(ClubCall *open) {
    const Club *club = &open->club;
    Error error;
    bool ok = amend_if_asked(open, "reset", AMEND_RESET) &&
              amend_if_asked(open, "void", AMEND_VOID) &&
              amend_if_asked(open, "restore", AMEND_RESTORE);
    for (Award award = 0; ok && award < AWARD_COUNT; award++) {
        const char *who = call_value(open->call, AWARD_OPTIONS[award]);
        Amendment given = {.kind = AMEND_AWARD, .game = club->games->id, .award = award};
        ok = !who || amend_if_read(open, find_seat(club, who, &given.seat, &error), &given, &error);
    }
    const char *text = NULL;
    for (int i = 0; ok && (text = call_value_at(open->call, "adjust", i)); i++) {
        Amendment fine = {.kind = AMEND_ADJUST, .game = club->games->id};
        ok = amend_if_read(open, read_adjustment(club, text, &fine, &error), &fine, &error);
    }
    return ok && club_call_save(open);
}

static bool has_game(const ClubCall *open, GameId id) {
    if (open->club.unreadable) {
        output_error(open->call, NULL, &open->club.trouble);
    } else if (open->club.game_count == 0) {
        output_fail(open->call, open->club.unfinished ? "season.unfinished" : "store.no_game",
                    ARGS(NUMBER_ARG("game", id)));
    }
    return open->club.game_count > 0;
}

static void print_game(const Call *call, const Club *club) {
    const ClubGame *game = club->games;
    DateText date = date_text(game->date);
    Key result = key_of("games.result", RESULT_KEYS[game->card.result], NULL);
    output_line(
        call, "score.title",
        ARGS(NUMBER_ARG("game", game->id), TEXT_ARG("date", date.text),
             TEXT_ARG("title", *game->title ? game->title : club->boards.texts[game->board]),
             KEY_ARG("result", result.text)));
    if (!club_game_counts(game)) {
        output_line(call, game->ruling.is_void ? "score.is_void" : "score.no_people", NULL);
    }
    GridSink grid = grid_sink();
    report_scorecard(&grid.sink, club, game);
}

static Status run(const Call *call) {
    GameId id = 0;
    if (!saved_games_ids(call, &id) || !call_excludes(call, "void", "restore")) {
        return STATUS_FAILED;
    }
    ClubCall open;
    bool done = club_call_open(&open, call, (GameChoice){&id, 1}) && has_game(&open, id) &&
                amend(&open) && has_game(&open, id);
    if (done) {
        print_game(call, &open.club);
    }
    club_call_close(&open);
    return done ? STATUS_DONE : STATUS_FAILED;
}

static const CommandOption OPTIONS[] = {
    {.name = "mvp", .value = "WHO|none"},
    {.name = "best-loser", .value = "WHO|none"},
    {.name = "blame", .value = "WHO|none"},
    {.name = "adjust", .value = "WHO=POINTS", .repeats = true},
    {.name = "reset"},
    {.name = "void"},
    {.name = "restore"},
    {0},
};

const Command SCORE_COMMAND = {
    .name = "score",
    .operands = "ID",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS,
    .run = run,
};
