// A report as groups of labelled bars, drawn for a terminal or as an SVG image.
#pragma once

#include "base/buffer.h"
#include "base/rate.h"

#include <stdbool.h>

typedef enum {
    INK_NEUTRAL,
    INK_VILLAGE,
    INK_WOLVES,
    INK_LOVERS,
    INK_COUNT,
} ChartInk;

typedef enum {
    ROW_TITLE,
    ROW_NOTE,
    ROW_HEADING,
    ROW_CAPTION, // a whole line that belongs to the bar below it
    ROW_BAR,
} RowKind;

typedef struct {
    RowKind kind;
    Buffer text;
    // The rest is for a bar.
    ChartInk ink;
    Rate rate;
    bool is_win_rate; // so its interval is shown, and the mark of an even game
} ChartRow;

// `Chart chart = {0};` is empty and ready.
typedef struct {
    ChartRow *rows;
    size_t count;
    size_t capacity;
} Chart;

// A new row for the caller to fill. The pointer lasts until the next is added.
ChartRow *chart_add(Chart *chart, RowKind kind);
void chart_free(Chart *chart);

// The columns that the widest bar's label takes.
int chart_label_width(const Chart *chart);

// Append "47.3%" and "46.3–48.3%", with more digits for a narrow interval.
void chart_format_rate(Buffer *out, const ChartRow *bar);
void chart_format_interval(Buffer *out, const ChartRow *bar);

void chart_draw_text(Buffer *out, const Chart *chart, int columns, bool colour);
void chart_draw_svg(Buffer *out, const Chart *chart);
