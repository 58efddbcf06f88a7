// The season of the games on the shelf. Whoever holds the page is the club's host.
#include "base/memory.h"
#include "browser/call.h"
#include "room/fields.h"
#include "season/export.h"
#include "season/import.h"
#include "season/report.h"
#include "json/writer.h"

#include <limits.h>
#include <stdlib.h>

enum {
    FORM_SCREEN,
    FORM_HTML,
    FORM_CSV,
};

static Store *store_of(const PageCall *call) {
    return call->hall->services.table.store;
}

static void write_standings(Buffer *out, const Standings *standings, int form, int most) {
    write_json(out, "{");
    if (form == FORM_SCREEN) {
        report_json(out, standings);
        report_json_games(out, standings, most);
        report_json_doubts(out, standings->club);
        report_json_book(out, standings->club);
    } else {
        Buffer text = {0};
        (form == FORM_HTML ? report_html : report_csv)(&text, standings);
        write_json(out, "'text':%t", &text);
    }
    write_json(out, "}");
}

bool call_standings(PageCall *call) {
    static const char *const FORMS[] = {
        [FORM_SCREEN] = "screen", [FORM_HTML] = "html", [FORM_CSV] = "csv"};
    StandingsQuery query = {0};
    int order = 0;
    int form = 0;
    int most = 0;
    if (!optional_text(call->fields, "season", &query.season, &call->denial) ||
        !optional_text(call->fields, "from", &query.from, &call->denial) ||
        !optional_text(call->fields, "to", &query.to, &call->denial) ||
        !field_choice(call->fields, "by", ORDER_KEYS, ORDER_COUNT, &order, &call->denial) ||
        !field_choice(call->fields, "form", FORMS, COUNT_OF(FORMS), &form, &call->denial) ||
        !field_number(call->fields, "most", 0, INT_MAX, &most, &call->denial)) {
        return false;
    }
    query.order = (StandingsOrder)order;
    Club club;
    Standings standings = {0};
    Error error;
    bool counted = club_load(&club, store_of(call), (GameChoice){0}, call->petition.lang, &error) &&
                   standings_count(&standings, &club, &query, &error);
    if (counted) {
        write_standings(call->answer, &standings, form, most);
    }
    standings_free(&standings);
    club_free(&club);
    return counted || call_fail(call, &error);
}

static bool answer_if(PageCall *call, bool done, const Error *error) {
    if (done) {
        write_json(call->answer, "{}");
    }
    return done || call_fail(call, error);
}

bool call_amend(PageCall *call) {
    Amendment amendment;
    Club club = {0};
    Error error;
    bool done = amendment_read(&amendment, call->petition.body, &error) &&
                club_load(&club, store_of(call), amendment.game ? NO_GAMES : (GameChoice){0},
                          call->petition.lang, &error) &&
                club_allows(&club, &amendment, &error) &&
                book_amend(&club.book, store_of(call), &amendment, &error);
    club_free(&club);
    return answer_if(call, done, &error);
}

bool call_delete(PageCall *call) {
    int id = 0;
    Error error;
    return field_number(call->fields, "id", 1, INT_MAX, &id, &call->denial) &&
           answer_if(call, saved_delete(store_of(call), &(GameId){id}, 1, &error), &error);
}

static void import_all(PageCall *call, Importer *importer, RecordReader *reader) {
    enum {
        MOST_FAULTS_TOLD = 5
    };
    int added = 0;
    int known = 0;
    int refused = 0;
    int declined = 0;
    const Record *record = NULL;
    Error fault;
    write_json(call->answer, "{'faults':[");
    for (RecordStatus status; (status = record_read(reader, &record, &fault)) != RECORD_END;) {
        ImportNews news = {0};
        ImportResult result = status == RECORD_AGREES
                                  ? importer_add(importer, record, &news, &fault)
                                  : IMPORT_REFUSED;
        added += result == IMPORT_ADDED;
        declined += news.declined;
        known += result == IMPORT_KNOWN;
        if (result == IMPORT_REFUSED && refused++ < MOST_FAULTS_TOLD) {
            call_write_fault(call, &fault);
        }
    }
    write_json(call->answer, "],'added':%d,'known':%d,'refused':%d,'declined':%d}", added, known,
               refused, declined);
}

bool call_import(PageCall *call) {
    Source *source = call_open_records(call);
    if (!source) {
        return false;
    }
    Importer importer;
    Error error;
    bool opened =
        importer_open(&importer, store_of(call), call->hall->services.table.date(), &error);
    if (opened) {
        importer_watch(&importer, source);
        RecordReader *reader = record_reader_new(source);
        import_all(call, &importer, reader);
        record_reader_free(reader);
    }
    importer_free(&importer);
    source_free(source);
    return opened || call_fail(call, &error);
}

// Every finished game, as one file of records.
bool call_export(PageCall *call) {
    GameId *ids = NULL;
    size_t count = 0;
    Error error;
    if (!store_game_ids(store_of(call), false, &ids, &count, &error)) {
        return call_fail(call, &error);
    }
    ClubBook book;
    book_load(&book, store_of(call), &error); // a damaged book must not hold the games back
    Buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        SavedGame game;
        if (saved_load(store_of(call), ids[i], &game, &error)) {
            if (game.over) {
                buffer_add(&text, text.length ? "\n" : "");
                export_record(&text, &game, &book);
            }
            saved_free(&game);
        }
    }
    write_json(call->answer, "{'text':%t}", &text);
    book_free(&book);
    free(ids);
    return true;
}
