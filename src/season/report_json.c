// docs/season.md is the reference: fields may be added, but those that exist keep their meaning.
#include "season/doubts.h"
#include "season/report.h"
#include "json/writer.h"

static void write_points(Buffer *out, const char *name, Tenths points) {
    buffer_printf(out, ",\"%s\":%s", name, points_text(points).text);
}

static void write_wins(Buffer *out, const char *name, WinCount count) {
    write_json(out, "%s:{'games':%d,'wins':%d}", name, count.games, count.wins);
}

static void write_roles(Buffer *out, const WinCount by_role[static ROLE_COUNT]) {
    write_json(out, "'roles':{");
    FOR_EACH_ROLE (role) {
        if (by_role[role].games) {
            write_wins(out, ROLES[role].key, by_role[role]);
        }
    }
    write_json(out, "}");
}

static void write_period(Buffer *out, Period period) {
    write_json(out, "'from':%s,'to':%s", date_text(period.from).text, date_text(period.to).text);
}

static void write_player(Buffer *out, const Standing *player) {
    write_json(out, "{'name':%s,'games':%d,'wins':%d,'rank':%d", player->name, player->all.games,
               player->all.wins, player->rank);
    write_points(out, "points", player->points);
    write_wins(out, "good", player->as_good);
    write_wins(out, "wolf", player->as_wolf);
    write_json(out, "'ballots':%d,'right_ballots':%d", player->ballots, player->right_ballots);
    buffer_printf(out, ",\"rating\":%d", skill_rating(player->skill));
    write_json(out, "'rating_margin':%d,'awards':{", skill_margin(player->skill));
    for (Award award = 0; award < AWARD_COUNT; award++) {
        write_json(out, "%s:%d", AWARD_KEYS[award], player->awards[award]);
    }
    write_json(out, "}");
    write_roles(out, player->by_role);
    write_json(out, "}");
}

static void write_board(Buffer *out, const char *title, const BoardResults *board) {
    write_json(out, "{'title':%s,'games':%d,'wins':{", title, board->games);
    for (Result result = RESULT_NONE + 1; result < RESULT_COUNT; result++) {
        write_json(out, "%s:%d", RESULT_KEYS[result], board->results[result]);
    }
    write_json(out, "}}");
}

void report_json(Buffer *out, const Standings *standings) {
    const Club *club = standings->club;
    Buffer summary = {0};
    report_summary(&summary, standings);
    write_json(out, "'games':%d,'summary':%t,'season':%s,'by':%s", standings->counted, &summary,
               standings->season, ORDER_KEYS[standings->order]);
    write_period(out, standings->period);
    write_json(out, "'players':[");
    for (int i = 0; i < standings->player_count; i++) {
        write_player(out, &standings->players[i]);
    }
    write_json(out, "]");
    write_roles(out, standings->by_role);
    write_json(out, "'boards':[");
    for (int board = 0; board < club->boards.count; board++) {
        if (standings->boards[board].games) {
            write_board(out, club->boards.texts[board], &standings->boards[board]);
        }
    }
    write_json(out, "]");
}

static void write_scorecard(Buffer *out, const Club *club, const ClubGame *game) {
    const HostRuling *ruling = &game->ruling;
    write_json(out, "{'id':%l,'date':%s,'title':%s,'board':%s,'result':%s,'void':%b,'awards':{",
               game->id, date_text(game->date).text, game->title, club->boards.texts[game->board],
               RESULT_KEYS[game->card.result], ruling->is_void);
    for (Award award = 0; award < AWARD_COUNT; award++) {
        write_json(out, "%s:{'seat':%d,'decided':%b}", AWARD_KEYS[award], ruling->holder[award],
                   ruling->decided[award]);
    }
    write_json(out, "},'seats':[");
    FOR_EACH_SEAT (seat, game->card.seats) {
        write_json(out, "{'seat':%d,'name':%s,'role':%s,'won':%b", seat,
                   report_seat_name(club, game, seat), ROLES[game->role[seat]].key,
                   seats_has(game->card.winners, seat));
        write_points(out, "lives", game->card.of[seat].lives);
        write_points(out, "adjustment", ruling->adjustment[seat]);
        write_points(out, "points", game->card.of[seat].points);
        write_json(out, "}");
    }
    write_json(out, "]}");
}

void report_json_games(Buffer *out, const Standings *standings, int most) {
    const Club *club = standings->club;
    int found = 0;
    write_json(out, "'latest':[");
    for (size_t i = club->game_count; i-- > 0;) {
        if (period_has(standings->period, club->games[i].date) && found++ < most) {
            write_scorecard(out, club, &club->games[i]);
        }
    }
    write_json(out, "],'has_earlier':%b", found > most);
}

void report_json_doubts(Buffer *out, const Club *club) {
    write_json(out, "'doubts':[");
    NameDoubt doubts[MAX_DOUBTS];
    for (int i = 0, count = doubts_find(club, doubts); i < count; i++) {
        write_json(out, "{'name':%s,'other':%s}", doubts[i].name, doubts[i].known);
    }
    write_json(out, "]");
}

void report_json_book(Buffer *out, const Club *club) {
    const People *people = &club->book.people;
    write_json(out, "'aliases':[");
    for (int name = 0; name < people->keys.count; name++) {
        if (people_person(people, name) != name) {
            write_json(out, "{'name':%s,'other':%s}", people->names[name].spelling,
                       people_name(people, name));
        }
    }
    write_json(out, "],'seasons':[");
    for (size_t i = 0; i < club->book.season_count; i++) {
        write_json(out, "{'name':%s", club->book.seasons[i].name);
        write_period(out, club->book.seasons[i].period);
        write_json(out, "}");
    }
    write_json(out, "]");
}
