// The games on the shelf, and the story and review of any record.
#include "browser/call.h"
#include "narration/setup.h"
#include "review/explaining.h"
#include "review/page.h"
#include "review/recent.h"
#include "review/retelling.h"
#include "room/fields.h"
#include "room/play_on.h"
#include "season/export.h"
#include "json/writer.h"

#include <limits.h>
#include <stdlib.h>

enum {
    GAMES_PER_PAGE = 20,
};

static void write_listing(Buffer *out, const SavedGame *game, Lang lang) {
    Buffer deck = {0};
    narrate_deck(&deck, lang, &game->board.setup);
    write_json(out, "{'id':%l,'date':%s,'title':%s,'deck':%t,'result':%s}", game->id,
               date_text(saved_date(game)).text,
               *game->title ? game->title : game->board.title[lang], &deck,
               RESULT_KEYS[game->view.result]);
}

// The finished games below the id `before`, the latest first. `next` is the id to go on from.
bool call_games(PageCall *call) {
    Store *store = call->hall->services.table.store;
    GameId *ids = NULL;
    size_t count = 0;
    int before = 0;
    if (!field_number(call->fields, "before", 1, INT_MAX, &before, &call->denial) ||
        !store_game_ids(store, false, &ids, &count, &call->denial.error)) {
        return false;
    }
    write_json(call->answer, "{'games':[");
    for (int listed = 0; count > 0 && listed < GAMES_PER_PAGE; count--) {
        SavedGame game;
        Error damaged;
        if (ids[count - 1] < before && saved_load(store, ids[count - 1], &game, &damaged)) {
            if (game.over) {
                write_listing(call->answer, &game, call->petition.lang);
                listed++;
            }
            saved_free(&game);
        }
    }
    write_json(call->answer, "],'next':%l}", count > 0 ? ids[count] : 0);
    free(ids);
    return true;
}

// A room's game by its `number`, or any by its `id`. Only a finished one is to be had.
static bool load_game(PageCall *call, SavedGame *game) {
    int number = 0;
    if (*call->petition.room) {
        return field_number(call->fields, "number", 1, INT_MAX, &number, &call->denial) &&
               reception_game(call->hall, &call->petition, number, game, &call->denial);
    }
    Error error;
    if (!field_number(call->fields, "id", 1, INT_MAX, &number, &call->denial)) {
        return false;
    }
    if (!saved_load(call->hall->services.table.store, number, game, &error)) {
        return call_fail(call, &error);
    }
    if (!game->over) {
        saved_free(game);
        return refuse(&call->denial, "server.no_game");
    }
    return true;
}

bool call_record(PageCall *call) {
    SavedGame game;
    if (!load_game(call, &game)) {
        return false;
    }
    Buffer text = {0};
    ClubBook book;
    book_load(&book, call->hall->services.table.store, &(Error){0}); // as far as it is whole
    export_record(&text, &game, &book);
    book_free(&book);
    write_json(call->answer, "{'id':%l,'text':%t}", game.id, &text);
    saved_free(&game);
    return true;
}

typedef void RecordWriter(PageCall *call, const Record *record, int viewer);

static void write_game(PageCall *call, const Record *record, const Error *fault, int seat,
                       RecordWriter *write) {
    if (fault) {
        write_json(call->answer, "'fault':");
        call_write_fault(call, fault);
    }
    if (record->started) {
        write_json(call->answer, "'seats':%d", record->deal.seat_count);
        write(call, record, seat <= record->deal.seat_count ? seat : VIEWER_PUBLIC);
    }
}

// Referees every game of the file, and writes the one that `game` numbers as `seat` saw it.
static bool read_file(PageCall *call, RecordWriter *write) {
    int wanted = 0;
    int seat = 0;
    if (!field_number(call->fields, "game", 1, INT_MAX, &wanted, &call->denial) ||
        !field_number(call->fields, "seat", VIEWER_PUBLIC, MAX_SEATS, &seat, &call->denial)) {
        return false;
    }
    Source *source = call_open_records(call);
    if (!source) {
        return false;
    }
    RecordReader *reader = record_reader_new(source);
    const Record *record = NULL;
    Error fault;
    size_t start = call->answer->length;
    int games = 0;
    int agree = 0;
    write_json(call->answer, "{");
    for (RecordStatus status; (status = record_read(reader, &record, &fault)) != RECORD_END;) {
        agree += status == RECORD_AGREES;
        if (++games == wanted) {
            write_game(call, record, status == RECORD_AGREES ? NULL : &fault, seat, write);
        }
    }
    write_json(call->answer, "'games':%d,'agree':%d}", games, agree);
    record_reader_free(reader);
    source_free(source);
    buffer_truncate(call->answer, games > 0 ? call->answer->length : start);
    return games > 0 || refuse(&call->denial, "replay.no_games");
}

static void write_story(PageCall *call, const Record *record, int viewer) {
    Lang lang = call->petition.lang;
    Setup setup = deal_setup(&record->deal);
    Buffer story = {0};
    narrate_deck(&story, lang, &setup);
    buffer_add(&story, "\n  ");
    narrate_rules(&story, lang, &setup);
    buffer_add_char(&story, '\n');
    retell_record(&story, &(Retelling){lang, viewer ? viewer : VIEWER_JUDGE, "", ""}, record);
    write_json(call->answer, "'story':%t", &story);
}

// Where play can be taken up, and by whom.
static void write_starts(Buffer *out, const Review *review, Lang lang) {
    const Analysis *analysis = review->analysis;
    write_json(out, "'starts':[");
    for (int i = 0; i < analysis->beats.count; i++) {
        const Beat *beat = beats_start(&analysis->beats, i);
        if (beats_offer_start(&analysis->beats, i)) {
            Buffer label = {0};
            explain_start(&label, review, lang, i);
            write_json(out, "{'after':%d,'label':%t,'alive':%S}", (int)beat->act_count, &label,
                       beat->alive);
            buffer_free(&label);
        }
    }
    write_json(out, "],'players':[");
    Narrator judge = review_judge(review, lang);
    for (int seat = 1; seat <= review->end.seat_count; seat++) {
        Buffer label = {0};
        narrate_player(&label, &judge, seat);
        write_json(out, "%t", &label);
        buffer_free(&label);
    }
    size_t after = analysis->beats.count > 0
                       ? beats_start(&analysis->beats, analysis->points[0].beat)->act_count
                       : 0;
    write_json(out, "],'offer':{'after':%d,'seat':%d}", (int)after,
               analysis_hero(analysis, &analysis->points[0]));
}

static void write_review(PageCall *call, const Record *record, int viewer) {
    static RecentAnalyses analyses;
    const char *names[SEAT_SLOTS];
    names_list(names, record->names);
    ReviewSource source = {deal_setup(&record->deal),
                           names,
                           &record->log,
                           recent_analysis(&analyses, &record->deal, &record->log),
                           record->label.date,
                           record->label.title};
    Review *review = review_new(&source, viewer);
    Buffer html = {0};
    review_page(&html, &(ReviewPage){.lang = call->petition.lang}, review);
    write_json(call->answer, "'html':%t", &html);
    if (review->analysis) {
        write_starts(call->answer, review, call->petition.lang);
    }
    review_free(review);
}

bool call_replay(PageCall *call) {
    return read_file(call, write_story);
}

bool call_review(PageCall *call) {
    return read_file(call, write_review);
}

static void start_in_room(PageCall *call, const Record *record, int viewer) {
    (void)viewer;
    PlayedGame played = {.deal = &record->deal, .names = record->names, .log = &record->log};
    TableConfig config;
    Member *member = NULL;
    Denial *denial = &call->denial;
    Room *room = reception_find(call->hall, &call->petition, &member, denial);
    if (!room || !play_on_read(&config, &played, call->fields, denial) ||
        !play_on_start(room, member, &config, call->petition.lang, denial)) {
        write_json(call->answer, "'refusal':%j", denial_to_json(denial, call->petition.lang));
    }
}

bool call_play_on(PageCall *call) {
    return read_file(call, start_in_room);
}
