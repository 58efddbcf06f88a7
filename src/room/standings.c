#include "room/standings.h"

#include "base/memory.h"
#include "room/fields.h"
#include "season/doubts.h"
#include "season/report.h"
#include "json/writer.h"

static bool offers_club(const Room *room, Denial *denial) {
    return room->services->club_season ||
           deny(denial, DENIED_FORBIDDEN, "server.standings.no_club", NULL);
}

Sharing room_sharing(const Room *room) {
    Sharing shared = room->state.shared;
    return shared == SHARE_CLUB && !room->services->club_season ? SHARE_NOTHING : shared;
}

bool standings_permit(StandingsPermit *permit, const Room *room, const Member *member,
                      bool wants_club, Denial *denial) {
    permit->for_host = room_is_run_by(room, member);
    permit->scope = !permit->for_host ? room_sharing(room) : wants_club ? SHARE_CLUB : SHARE_ROOM;
    if (permit->scope == SHARE_NOTHING) {
        return deny(denial, DENIED_FORBIDDEN, "server.standings.not_shared", NULL);
    }
    if (permit->scope == SHARE_CLUB && !offers_club(room, denial)) {
        return false;
    }
    permit->club_season = room->services->club_season;
    permit->game_count = (size_t)room->state.game_count;
    permit->games = memory_new(permit->game_count + 1, sizeof(GameId));
    for (size_t i = 0; i < permit->game_count; i++) {
        permit->games[i] = room->state.games[i];
    }
    return true;
}

static void write_answer(Buffer *out, const StandingsPermit *permit, const Standings *standings) {
    write_json(out, "{'scope':%s", SHARING_KEYS[permit->scope]);
    report_json(out, standings);
    if (permit->for_host) {
        write_json(out, "'offers_club':%b", permit->club_season != NULL);
        if (permit->scope == SHARE_ROOM) {
            report_json_games(out, standings, permit->most);
        } else {
            report_json_doubts(out, standings->club);
        }
    }
    write_json(out, "}");
}

bool standings_answer(Buffer *out, const StandingsPermit *permit, Store *store, Error *error) {
    GameChoice games = {0};
    StandingsQuery query = {.order = permit->order};
    if (permit->scope == SHARE_CLUB) {
        query.season = permit->club_season;
    } else {
        games = (GameChoice){permit->games, permit->game_count};
    }
    Club club;
    Standings standings = {0};
    bool counted = club_load(&club, store, games, permit->lang, error) &&
                   standings_count(&standings, &club, &query, error);
    if (counted) {
        write_answer(out, permit, &standings);
    }
    standings_free(&standings);
    club_free(&club);
    return counted;
}

bool act_share(const Action *action) {
    int shared = SHARE_NOTHING;
    if (!field_choice(action->body, "standings", SHARING_KEYS, SHARING_COUNT, &shared,
                      action->denial) ||
        (shared == SHARE_CLUB && !offers_club(action->room, action->denial))) {
        return false;
    }
    action->room->state.shared = (Sharing)shared;
    return true;
}

// A host rules on his own room's games, and answers the club's questions about close names.
static bool may_amend(const Room *room, ClubBook *book, const Amendment *amendment) {
    for (int i = 0; i < room->state.game_count; i++) {
        if (room->state.games[i] == amendment->game) {
            return true;
        }
    }
    return (amendment->kind == AMEND_MERGE || amendment->kind == AMEND_APART) &&
           room->services->club_season &&
           doubt_is_fair(&book->people, amendment->name, amendment->other);
}

bool act_amend(const Action *action) {
    Denial *denial = action->denial;
    Amendment amendment;
    if (!amendment_read(&amendment, action->body, &denial->error)) {
        return deny_as(denial, DENIED_BAD_REQUEST);
    }
    Store *store = action->room->services->table.store;
    ClubBook book;
    denial->kind = DENIED_REFUSED;
    bool done = book_load(&book, store, &denial->error) &&
                (may_amend(action->room, &book, &amendment) ||
                 deny(denial, DENIED_FORBIDDEN, "server.standings.not_yours", NULL)) &&
                book_amend(&book, store, &amendment, &denial->error);
    book_free(&book);
    return done;
}
