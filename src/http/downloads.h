// A finished game as a file or a page. Each function answers the request and frees the game.
#pragma once

#include "http/request.h"
#include "http/workers.h"
#include "table/saved.h"

void download_record(SavedGame *game, const HttpRequest *request);
void download_review(SavedGame *game, const char *room_code, int number, const HttpRequest *request,
                     Workers *workers);
