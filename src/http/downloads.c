#include "http/downloads.h"

#include "base/memory.h"
#include "review/page.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Errand errand;
    HttpRequest request;
    SavedGame game;
    RecentAnalyses *analyses;
    char room_code[ROOM_CODE_SIZE];
    int number;
    int viewer;
    Buffer html;
} ReviewErrand;

void download_record(SavedGame *game, const HttpRequest *request) {
    char file_name[32];
    snprintf(file_name, sizeof file_name, "gavel-%lld.ww", (long long)game->id);
    Buffer text = {0};
    saved_record(&text, game);
    reply_download(request, file_name, &text);
    buffer_free(&text);
    saved_free(game);
}

static void write_review(Errand *errand) {
    ReviewErrand *order = (ReviewErrand *)errand;
    const SavedGame *game = &order->game;
    const char *names[SEAT_SLOTS];
    names_list(names, game->names);
    Lang lang = order->request.lang;
    char viewer_url[32];
    snprintf(viewer_url, sizeof viewer_url, "?lang=%s&seat=", lang_code(lang));
    ReviewSource source = {
        game->board.setup, names,
        &game->log,        recent_analysis(order->analyses, &game->deal, &game->log),
        game->date,        game->title};
    Review *review = review_new(&source, order->viewer);
    review_page(&order->html,
                &(ReviewPage){lang, "/review.css", viewer_url, order->room_code, order->number},
                review);
    review_free(review);
}

static void send_review(Errand *errand) {
    ReviewErrand *order = (ReviewErrand *)errand;
    request_end_hold(&order->request);
    reply_bytes(&order->request, "text/html; charset=utf-8", buffer_text(&order->html),
                order->html.length);
    buffer_free(&order->html);
    saved_free(&order->game);
    free(order);
}

void download_review(SavedGame *game, const char *room_code, int number, const HttpRequest *request,
                     Workers *workers) {
    ReviewErrand *order = memory_new(1, sizeof *order);
    int viewer = (int)request_query_number(request, "seat", game->deal.seat_count);
    *order = (ReviewErrand){{write_review, send_review, NULL},
                            *request,
                            *game,
                            &workers->analyses,
                            .number = number,
                            .viewer = viewer};
    snprintf(order->room_code, ROOM_CODE_SIZE, "%s", room_code);
    request_hold(request);
    errands_add(workers->reviews, &order->errand);
}
