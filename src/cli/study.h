// What `sim` and `balance` share: their bots, seed and threads, and where their results go.
// Under gavel-mpi the call's context is a Cluster, and only rank 0 writes files.
#pragma once

#include "cli/call.h"
#include "sim/chart.h"
#include "sim/simulator.h"

#define STUDY_MAX_GAMES 1000000000000LL

// The options that study_read reads.
#define STUDY_OPTIONS                                                                              \
    {.name = "games", .value = "N"}, {.name = "village", .value = "BOT", .words = study_bot_word}, \
        {.name = "wolves", .value = "BOT", .words = study_bot_word},                               \
        {.name = "seed", .value = "N"}, {.name = "threads", .value = "N"},                         \
        {.name = "agent-timeout", .value = "SECONDS"}, {.name = "json"}, {.name = "csv"}, {        \
        .name = "svg", .value = "FILE"                                                             \
    }

typedef enum {
    FORM_NONE, // a file has taken standard output
    FORM_TEXT,
    FORM_JSON,
    FORM_CSV,
} ReportForm;

typedef struct {
    const Call *call;
    SimPlan plan;
    AgentTrouble trouble;
    uint64_t games; // 0 if the user did not say
    ReportForm form;
    FILE *svg;
    FILE *records;
} Study;

const char *study_bot_word(int index);

// These tell the user when they fail.
bool study_read(Study *study, const Call *call);

// Every rank calls it, saying whether all has gone well so far. Opens the files, agrees on the
// seed, and starts to catch Ctrl-C. If it is true, end with study_finish.
bool study_start(Study *study, bool ready);

// Prints `data` if JSON or CSV was asked for, else the chart. Draws the SVG and closes the files.
Status study_finish(Study *study, const Chart *chart, Buffer *data);
