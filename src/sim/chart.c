#include "sim/chart.h"

#include "base/memory.h"
#include "text/width.h"

#include <stdlib.h>

ChartRow *chart_add(Chart *chart, RowKind kind) {
    chart->rows = memory_grow(chart->rows, &chart->capacity, chart->count + 1, sizeof(ChartRow));
    ChartRow *row = &chart->rows[chart->count++];
    *row = (ChartRow){.kind = kind};
    return row;
}

void chart_free(Chart *chart) {
    for (size_t i = 0; i < chart->count; i++) {
        buffer_free(&chart->rows[i].text);
    }
    free(chart->rows);
    *chart = (Chart){0};
}

int chart_label_width(const Chart *chart) {
    int widest = 0;
    for (size_t i = 0; i < chart->count; i++) {
        int width = width_of(buffer_text(&chart->rows[i].text));
        if (chart->rows[i].kind == ROW_BAR && width > widest) {
            widest = width;
        }
    }
    return widest;
}

static int decimals(const ChartRow *bar) {
    return bar->is_win_rate && bar->rate.high - bar->rate.low < 0.003 ? 2 : 1;
}

void chart_format_rate(Buffer *out, const ChartRow *bar) {
    buffer_printf(out, "%.*f%%", decimals(bar), 100 * bar->rate.value);
}

void chart_format_interval(Buffer *out, const ChartRow *bar) {
    buffer_printf(out, "%.*f–%.*f%%", decimals(bar), 100 * bar->rate.low, decimals(bar),
                  100 * bar->rate.high);
}
