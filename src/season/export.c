#include "season/export.h"

#include <stdio.h>

static void add_comment(Buffer *out, const Amendment *amendment) {
    Buffer json = {0};
    amendment_write(&json, amendment);
    buffer_printf(out, HOST_COMMENT "%s\n", buffer_text(&json));
    buffer_free(&json);
}

static void add_rulings(Buffer *out, GameId game, const HostRuling *ruling) {
    size_t start = out->length;
    for (Award award = 0; award < AWARD_COUNT; award++) {
        if (ruling->decided[award]) {
            add_comment(out, &(Amendment){.kind = AMEND_AWARD,
                                          .game = game,
                                          .award = award,
                                          .seat = ruling->holder[award]});
        }
    }
    for (int seat = 1; seat < SEAT_SLOTS; seat++) {
        if (ruling->adjustment[seat]) {
            add_comment(out, &(Amendment){.kind = AMEND_ADJUST,
                                          .game = game,
                                          .seat = seat,
                                          .points = ruling->adjustment[seat]});
        }
    }
    // That all was taken back is news too, to a device that has the earlier rulings.
    if (ruling->is_void || out->length == start) {
        add_comment(
            out, &(Amendment){.kind = ruling->is_void ? AMEND_VOID : AMEND_RESTORE, .game = game});
    }
}

void export_record(Buffer *out, const SavedGame *game, const ClubBook *book) {
    saved_record(out, game);
    if (book_has_ruled(book, game->id)) {
        HostRuling ruling = book_ruling(book, game->id);
        add_rulings(out, game->id, &ruling);
    }
    FOR_EACH_SEAT (seat, game->people) {
        int name = people_find(&book->people, game->names[seat]);
        if (name != NOT_INDEXED && people_person(&book->people, name) != name) {
            Amendment merge = {.kind = AMEND_MERGE};
            snprintf(merge.name, NAME_SIZE, "%s", game->names[seat]);
            snprintf(merge.other, NAME_SIZE, "%s", people_name(&book->people, name));
            add_comment(out, &merge);
        }
    }
}
