#include "cli/grid.h"

#include "cli/output.h"
#include "system/console.h"
#include "text/escape.h"
#include "text/width.h"

#include <string.h>

void grid_add(Grid *grid, const char *text) {
    size_t start = grid->cells.length;
    escape_terminal(&grid->cells, text);
    buffer_add_char(&grid->cells, '\0');
    int width = width_of(grid->cells.data + start);
    int *widest = &grid->widths[(size_t)grid->count++ % strlen(grid->layout)];
    *widest = width > *widest ? width : *widest;
}

void grid_add_number(Grid *grid, long long number) {
    char text[24];
    snprintf(text, sizeof text, "%lld", number);
    grid_add(grid, text);
}

static const char *add_row(Buffer *line, const Grid *grid, const char *cell) {
    for (int column = 0; grid->layout[column]; column++, cell += strlen(cell) + 1) {
        (grid->layout[column] == 'r' ? width_pad_left : width_pad)(line, cell,
                                                                   grid->widths[column]);
        buffer_add(line, "  ");
    }
    while (line->length > 0 && line->data[line->length - 1] == ' ') {
        buffer_truncate(line, line->length - 1);
    }
    return cell;
}

void grid_print(Grid *grid) {
    int columns = console_is_terminal(stdout) ? console_size(stdout).columns : INT_MAX;
    Buffer line = {0};
    Buffer out = {0};
    const char *cell = grid->cells.data;
    for (int row = 0; row < grid->count / (int)strlen(grid->layout); row++) {
        buffer_truncate(&line, 0);
        cell = add_row(&line, grid, cell);
        buffer_add(&out, row == 0 ? output_style(stdout, STYLE_BOLD) : "");
        width_cut(&out, buffer_text(&line), columns);
        buffer_printf(&out, "%s\n", row == 0 ? output_style(stdout, STYLE_PLAIN) : "");
        output_flush(&out);
    }
    buffer_free(&line);
    buffer_free(&out);
    buffer_free(&grid->cells);
}
