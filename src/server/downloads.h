// A room's finished games, by their number in it. An unfinished game is not to be had.
#pragma once

#include "server/request.h"
#include "server/room.h"

bool download_record(const Room *room, int number, const Request *request, Fault *fault);
bool download_review(const Room *room, int number, const Request *request, Fault *fault);
