#include "server/downloads.h"

#include "review/page.h"
#include "table/saved.h"

#include <stdio.h>
#include <stdlib.h>

static bool load_finished(const Room *room, int number, SavedGame *game, Fault *fault) {
    if (number < 1 || number > room->state.game_count) {
        return fault_set(fault, FAULT_NOT_FOUND, "server.no_game", NULL);
    }
    if (!saved_load(room->store, room->state.games[number - 1], game, &fault->error)) {
        return fault_is(fault, FAULT_NOT_FOUND);
    }
    if (!game->over) {
        saved_free(game);
        return fault_set(fault, FAULT_NOT_FOUND, "server.no_game", NULL);
    }
    return true;
}

bool download_record(const Room *room, int number, const Request *request, Fault *fault) {
    SavedGame game;
    if (!load_finished(room, number, &game, fault)) {
        return false;
    }
    char file_name[32];
    snprintf(file_name, sizeof file_name, "gavel-%lld.ww", (long long)game.id);
    Buffer text = {0};
    saved_record(&text, &game);
    reply_download(request, file_name, &text);
    buffer_free(&text);
    saved_free(&game);
    return true;
}

bool download_review(const Room *room, int number, const Request *request, Fault *fault) {
    SavedGame game;
    if (!load_finished(room, number, &game, fault)) {
        return false;
    }
    const char *names[SEAT_SLOTS];
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        names[seat] = game.names[seat];
    }
    int seat = request_query_number(request, "seat");
    int viewer = seat <= game.deal.seat_count ? seat : VIEWER_PUBLIC;
    char viewer_url[32];
    snprintf(viewer_url, sizeof viewer_url, "?lang=%s&seat=", lang_code(request->lang));

    Review *review = review_new(&game.board.setup, names, &game.log, viewer);
    Buffer html = {0};
    review_page(&html, &(ReviewPage){request->lang, "/review.css", viewer_url}, review);
    reply_bytes(request, "text/html; charset=utf-8", buffer_text(&html), html.length);
    buffer_free(&html);
    free(review);
    saved_free(&game);
    return true;
}
