// A chart in a terminal's columns.
#include "sim/chart.h"

#include "text/width.h"

#include <math.h>

enum {
    INDENT = 2,
    RATE_COLUMNS = 8,
    INTERVAL_COLUMNS = 14,
    MAX_CELLS = 30,
};

#define BOLD "\x1B[1m"
#define DIM "\x1B[2m"
#define PLAIN "\x1B[0m"

static const char *const INK_CODES[INK_COUNT] = {
    [INK_NEUTRAL] = "",
    [INK_VILLAGE] = "\x1B[36m",
    [INK_WOLVES] = "\x1B[31m",
    [INK_LOVERS] = "\x1B[35m",
};

typedef struct {
    Buffer *out;
    int columns;
    bool colour;
    int label_columns;
    int cells;
} ChartPage;

static void style(const ChartPage *page, const char *code) {
    buffer_add(page->out, page->colour ? code : "");
}

static void draw_words(const ChartPage *page, const ChartRow *row, const char *code, int indent) {
    buffer_printf(page->out, "%*s", indent, "");
    style(page, code);
    width_wrap(page->out, buffer_text(&row->text), page->columns, indent);
    style(page, PLAIN);
}

static void draw_bar(const ChartPage *page, const ChartRow *bar) {
    buffer_printf(page->out, "%*s", INDENT, "");
    width_pad(page->out, buffer_text(&bar->text), page->label_columns);
    Buffer rate = {0};
    chart_format_rate(&rate, bar);
    width_pad_left(page->out, buffer_text(&rate), RATE_COLUMNS);
    buffer_free(&rate);

    buffer_add(page->out, page->cells > 0 ? "  " : "");
    style(page, INK_CODES[bar->ink]);
    long filled = lround(bar->rate.value * page->cells);
    for (int cell = 0; cell < page->cells; cell++) {
        if (cell == filled) {
            style(page, PLAIN DIM);
        }
        buffer_add(page->out, cell < filled ? "█" : "·");
    }
    style(page, PLAIN);
    if (bar->is_win_rate) {
        buffer_add(page->out, "  ");
        chart_format_interval(page->out, bar);
    }
}

void chart_draw_text(Buffer *out, const Chart *chart, int columns, bool colour) {
    ChartPage page = {out, columns, colour, chart_label_width(chart), 0};
    int room = columns - INDENT - page.label_columns - RATE_COLUMNS - INTERVAL_COLUMNS - 3;
    page.cells = room < MAX_CELLS ? room : MAX_CELLS;
    for (size_t i = 0; i < chart->count; i++) {
        const ChartRow *row = &chart->rows[i];
        bool follows_bar = i > 0 && chart->rows[i - 1].kind == ROW_BAR;
        if (row->kind == ROW_HEADING || (follows_bar && row->kind != ROW_BAR)) {
            buffer_add_char(out, '\n');
        }
        if (row->kind == ROW_BAR) {
            draw_bar(&page, row);
        } else if (row->kind == ROW_CAPTION) {
            draw_words(&page, row, "", INDENT);
        } else {
            draw_words(&page, row, row->kind == ROW_NOTE ? "" : BOLD, 0);
        }
        buffer_add_char(out, '\n');
    }
}
