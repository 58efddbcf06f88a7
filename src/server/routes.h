// The API's routes: who is asking, whether they may, and what they get.
#pragma once

#include "server/action.h"
#include "server/hall.h"
#include "server/links.h"

typedef struct {
    Hall hall;
    Listening listening;
    const char *const *allowed_hosts;
    bool limit_local; // this machine's own address is held to the limits of any other
    Rig *rig;
    Buffer catalogs[LANG_COUNT]; // each made when it is first asked for
} Site;

// Answers the request, at once or when the hall next flushes.
void routes_answer(Site *site, const Request *request);
