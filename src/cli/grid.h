// Rows of text in columns that line up, whatever the script.
#pragma once

#include "base/buffer.h"

enum {
    GRID_MAX_COLUMNS = 12
};

// `Grid grid = {.layout = "lrr"};` is ready. Its first row is the heading.
typedef struct {
    const char *layout; // a letter for each column: aligned left or right
    Buffer cells;       // each ended by a NUL
    int count;
    int widths[GRID_MAX_COLUMNS];
} Grid;

// Adds the next cell, row by row. Control codes are replaced.
void grid_add(Grid *grid, const char *text);
void grid_add_number(Grid *grid, long long number);

// Writes it to standard output, cut to the width of a terminal, and frees it.
void grid_print(Grid *grid);
