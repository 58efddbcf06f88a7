// All that rooms have of the world outside. Whoever runs them hands this to their hall: a server, a
// test, or a web page.
#pragma once

#include "rules/event.h"
#include "store/store.h"
#include "table/config.h"

enum {
    ESTIMATE_TEXT_SIZE = 400
};

// How a deck fares among bots.
typedef struct {
    uint64_t games;
    uint64_t wins[RESULT_COUNT];
    char text[LANG_COUNT][ESTIMATE_TEXT_SIZE];
} Estimate;

typedef struct {
    Store *store;                     // opaque, so any store/store.h may stand behind it
    Millis (*now)(void);              // never goes back
    int64_t (*date)(void);            // in seconds since 1970
    uint32_t (*draw)(uint32_t bound); // a number below it that nobody can foresee

    // Returns at once. False until the work has been done elsewhere: it will be asked again.
    bool (*estimate)(void *estimator, const Setup *setup, Estimate *estimate);
    void *estimator;

    // `line` is what the device was opened with. A delivery may close that device.
    void (*deliver)(void *line, const Buffer *message);
    void (*hang_up)(void *line); // the room has closed the device

    void (*rig)(TableConfig *config); // changes each game before its deal; may be NULL
} RoomServices;
