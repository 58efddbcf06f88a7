// The latest few analyses, since a whole table opens one game's review at once.
#pragma once

#include "review/analysis.h"

enum {
    RECENT_ANALYSES = 8
};

// Zeroed, it is empty. It is for one thread.
typedef struct {
    uint64_t keys[RECENT_ANALYSES];
    Analysis *each[RECENT_ANALYSES];
    int oldest;
} RecentAnalyses;

// The analysis of a whole log, until the next call. NULL if the game is not over.
const Analysis *recent_analysis(RecentAnalyses *recent, const Deal *deal, const Log *log);

void recent_free(RecentAnalyses *recent);
