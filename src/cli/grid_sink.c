#include "cli/grid_sink.h"

#include <stdio.h>

static void begin_grid(TableSink *sink, const char *layout) {
    ((GridSink *)sink)->grid = (Grid){.layout = layout};
}

static void add_to_grid(TableSink *sink, const char *text) {
    grid_add(&((GridSink *)sink)->grid, text);
}

static void print_grid(TableSink *sink) {
    putchar('\n');
    grid_print(&((GridSink *)sink)->grid);
}

GridSink grid_sink(void) {
    return (GridSink){.sink = {begin_grid, add_to_grid, print_grid}};
}
