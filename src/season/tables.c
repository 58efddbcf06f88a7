#include "narration/narrator.h"
#include "season/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void add_clause(Buffer *out, Lang lang, const char *key, int count) {
    if (count > 0) {
        catalog_format(out, lang, key, ARGS(NUMBER_ARG("count", count)));
    }
}

void report_summary(Buffer *out, const Standings *standings) {
    Lang lang = standings->club->lang;
    Period period = standings->period;
    const char *days = !period.to.day    ? "stats.from"
                       : period.from.day ? "stats.between"
                                         : "stats.to";
    DateText from = date_text(period.from);
    DateText to = date_text(period.to);
    const Arg *args = ARGS(TEXT_ARG("season", standings->season), TEXT_ARG("from", from.text),
                           TEXT_ARG("to", to.text), NUMBER_ARG("count", standings->counted));
    if (*standings->season) {
        catalog_format(out, lang, "stats.season", args);
    }
    if (period.from.day || period.to.day) {
        catalog_format(out, lang, days, args);
    }
    catalog_format(out, lang, "stats.total", args);
    add_clause(out, lang, "stats.unfinished", standings->club->unfinished);
    add_clause(out, lang, "stats.voided", standings->voided);
    add_clause(out, lang, "stats.without_people", standings->without_people);
    add_clause(out, lang, "stats.unreadable", standings->club->unreadable);
    buffer_add(out, catalog_text(lang, "stats.full_stop"));
}

static int seat_in_period(const Standings *standings, const ClubGame *game, int person) {
    return period_has(standings->period, game->date) ? club_seat_of(standings->club, game, person)
                                                     : NO_SEAT;
}

void report_summary_of(Buffer *out, const Standings *standings, int person) {
    const Club *club = standings->club;
    Standings his = {.club = &(Club){.lang = club->lang},
                     .season = standings->season,
                     .period = standings->period};
    for (size_t i = 0; i < club->game_count; i++) {
        if (seat_in_period(standings, &club->games[i], person) != NO_SEAT) {
            (*(club->games[i].ruling.is_void ? &his.voided : &his.counted))++;
        }
    }
    report_summary(out, &his);
}

static void add_headings(TableSink *sink, Lang lang, const char *const *names) {
    for (; *names; names++) {
        sink->cell(sink, catalog_text(lang, key_of("stats.heading", *names, NULL).text));
    }
}

#define HEADINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

PRINTF_LIKE(2) static void add_figure(TableSink *sink, const char *format, ...) {
    char text[48];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    sink->cell(sink, text);
}

static void add_fraction(TableSink *sink, int part, int whole) {
    add_figure(sink, whole ? "%d/%d" : "-", part, whole);
}

static void add_share(TableSink *sink, long long part, long long whole) {
    add_figure(sink, whole ? "%lld%%" : "-", whole ? (part * 100 + whole / 2) / whole : 0);
}

static void add_wins(TableSink *sink, WinCount count) {
    add_figure(sink, "%d", count.games);
    add_figure(sink, "%d", count.wins);
    add_share(sink, count.wins, count.games);
}

void report_players(TableSink *sink, const Standings *standings) {
    sink->begin(sink, "rlrrrrrrrrr");
    add_headings(sink, standings->club->lang,
                 HEADINGS("rank", "player", "points", "played", "won", "rate", "good", "wolf",
                          "votes", "mvp", "rating"));
    for (int i = 0; i < standings->player_count; i++) {
        const Standing *player = &standings->players[i];
        add_figure(sink, "%d", player->rank);
        sink->cell(sink, player->name);
        sink->cell(sink, points_text(player->points).text);
        add_wins(sink, player->all);
        add_fraction(sink, player->as_good.wins, player->as_good.games);
        add_fraction(sink, player->as_wolf.wins, player->as_wolf.games);
        add_share(sink, player->right_ballots, player->ballots);
        add_figure(sink, "%d", player->awards[AWARD_MVP]);
        add_figure(sink, "%d±%d", skill_rating(player->skill), skill_margin(player->skill));
    }
    sink->end(sink);
}

void report_roles(TableSink *sink, const WinCount by_role[static ROLE_COUNT], Lang lang) {
    sink->begin(sink, "lrrr");
    add_headings(sink, lang, HEADINGS("role", "played", "won", "rate"));
    FOR_EACH_ROLE (role) {
        if (by_role[role].games) {
            sink->cell(sink, narrate_role_name(lang, role));
            add_wins(sink, by_role[role]);
        }
    }
    sink->end(sink);
}

// The results that get a column: the two usual ones, and any other that has happened.
static int list_results(const Standings *standings, Result results[static RESULT_COUNT]) {
    int count = 0;
    for (Result result = RESULT_NONE + 1; result < RESULT_COUNT; result++) {
        bool is_shown = result == RESULT_VILLAGE || result == RESULT_WOLVES;
        for (int board = 0; board < standings->club->boards.count; board++) {
            is_shown |= standings->boards[board].results[result] > 0;
        }
        results[count] = result;
        count += is_shown;
    }
    return count;
}

void report_boards(TableSink *sink, const Standings *standings) {
    const Club *club = standings->club;
    Result results[RESULT_COUNT];
    int count = list_results(standings, results);
    char layout[RESULT_COUNT + 2] = "l";
    memset(layout + 1, 'r', (size_t)count + 1);
    sink->begin(sink, layout);
    add_headings(sink, club->lang, HEADINGS("board", "played"));
    for (int i = 0; i < count; i++) {
        Key key = key_of("stats.heading", RESULT_KEYS[results[i]], NULL);
        sink->cell(sink, catalog_text(club->lang, key.text));
    }
    for (int board = 0; board < club->boards.count; board++) {
        const BoardResults *row = &standings->boards[board];
        if (row->games == 0) {
            continue;
        }
        sink->cell(sink, club->boards.texts[board]);
        add_figure(sink, "%d", row->games);
        for (int i = 0; i < count; i++) {
            add_figure(sink, "%d", row->results[results[i]]);
        }
    }
    sink->end(sink);
}

const char *report_seat_name(const Club *club, const ClubGame *game, int seat) {
    if (game->name[seat] != NO_NAME) {
        return people_name(&club->book.people, game->name[seat]);
    }
    return catalog_text(club->lang, seats_has(game->people, seat) ? "stats.unnamed" : "stats.bot");
}

static void add_notes(TableSink *sink, const HostRuling *ruling, int seat, Lang lang) {
    Buffer notes = {0};
    for (Award award = 0; award < AWARD_COUNT; award++) {
        if (ruling->holder[award] == seat) {
            Key name = key_of("web.standings.award", AWARD_KEYS[award], NULL);
            buffer_add(&notes, notes.length ? catalog_text(lang, "games.separator") : "");
            catalog_format(&notes, lang, ruling->decided[award] ? name.text : "score.proposed",
                           ARGS(KEY_ARG("award", name.text)));
        }
    }
    if (ruling->adjustment[seat]) {
        PointsText points = points_text(ruling->adjustment[seat]);
        buffer_add(&notes, notes.length ? catalog_text(lang, "games.separator") : "");
        catalog_format(&notes, lang, "score.adjusted", ARGS(TEXT_ARG("points", points.text)));
    }
    sink->cell(sink, buffer_text(&notes));
    buffer_free(&notes);
}

void report_games_of(TableSink *sink, const Standings *standings, int person) {
    const Club *club = standings->club;
    sink->begin(sink, "rlllrl");
    add_headings(sink, club->lang, HEADINGS("game", "date", "role", "result", "points", "awards"));
    for (size_t i = 0; i < club->game_count; i++) {
        const ClubGame *game = &club->games[i];
        int seat = seat_in_period(standings, game, person);
        if (seat == NO_SEAT) {
            continue;
        }
        add_figure(sink, "%lld", (long long)game->id);
        sink->cell(sink, date_text(game->date).text);
        sink->cell(sink, narrate_role_name(club->lang, game->role[seat]));
        sink->cell(sink, seats_has(game->card.winners, seat) ? catalog_text(club->lang, "score.won")
                                                             : "");
        if (game->ruling.is_void) {
            sink->cell(sink, "-");
            sink->cell(sink, catalog_text(club->lang, "web.standings.is_void"));
        } else {
            sink->cell(sink, points_text(game->card.of[seat].points).text);
            add_notes(sink, &game->ruling, seat, club->lang);
        }
    }
    sink->end(sink);
}

void report_scorecard(TableSink *sink, const Club *club, const ClubGame *game) {
    sink->begin(sink, "rlllrrrl");
    add_headings(
        sink, club->lang,
        HEADINGS("seat", "player", "role", "result", "votes", "lives", "points", "awards"));
    FOR_EACH_SEAT (seat, game->card.seats) {
        const SeatScore *score = &game->card.of[seat];
        bool won = seats_has(game->card.winners, seat);
        add_figure(sink, "%d", seat);
        sink->cell(sink, report_seat_name(club, game, seat));
        sink->cell(sink, narrate_role_name(club->lang, game->role[seat]));
        sink->cell(sink, won ? catalog_text(club->lang, "score.won") : "");
        add_fraction(sink, score->right_ballots, score->right_ballots + score->wrong_ballots);
        sink->cell(sink, points_text(score->lives).text);
        sink->cell(sink, points_text(score->points).text);
        add_notes(sink, &game->ruling, seat, club->lang);
    }
    sink->end(sink);
}
