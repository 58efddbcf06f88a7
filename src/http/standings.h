// A room's standings, counted off the loop on a connection of their own.
#pragma once

#include "http/errands.h"
#include "http/request.h"
#include "room/room.h"

// Answers the request later, unless it returns false.
bool standings_serve(const Room *room, const Member *member, const HttpRequest *request,
                     Errands *errands, Denial *denial);
