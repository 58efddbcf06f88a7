// Prints the season's tables, each after an empty line.
#pragma once

#include "cli/grid.h"
#include "season/report.h"

typedef struct {
    TableSink sink;
    Grid grid;
} GridSink;

GridSink grid_sink(void);
