// Games on this terminal, one after another, from the lobby or from the store to the last reveal.
#pragma once

#include "terminal/plan.h"

typedef struct {
    Store *store; // NULL saves nothing
    Lang lang;
    Plan plan;
    bool asks_names;
    Error remark; // on the options, for the first page; it may have no key

    bool resumes;
    GameId resume_id;
    bool is_branch;      // that game has just been made from a point of another
    bool changes_nights; // on resuming, to the plan's; a judge in the plan always takes over
} Evening;

typedef struct {
    GameId id; // of the last game played, or 0
    bool finished;
} Farewell;

// False, with the cause, if a game cannot be dealt, resumed or saved.
bool evening_play(Evening *evening, Farewell *farewell, Error *error);

// The latest unfinished game of a terminal, or 0 if there is none. `description` may be NULL.
bool evening_find_unfinished(Store *store, Lang lang, GameId *id, Buffer *description,
                             Error *error);
