// A progress bar on standard error. It shows only on a terminal, and only for work that takes time.
#pragma once

#include "system/progress.h"

#include <stdbool.h>

typedef struct {
    Progress progress;
    const char *label; // may be changed as the work goes on
    int64_t started_ms;
    int64_t next_draw_ms;
    bool drawn;
} ProgressBar;

// Returns what to hand to the work. The bar must stay where it is until it is cleared.
const Progress *progress_bar_start(ProgressBar *bar, const char *label);

// Wipes the bar: call it before printing. A later report draws it again.
void progress_bar_clear(ProgressBar *bar);
