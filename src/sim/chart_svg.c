// A chart as an SVG image. It uses attributes alone, so it looks the same in any viewer.
#include "sim/chart.h"

#include "text/escape.h"
#include "text/width.h"

#include <string.h>

enum {
    WIDTH = 720,
    MARGIN = 28,
    COLUMN = 8, // a terminal column of the body text is no wider than this
    BODY_SIZE = 14,
    BAR_HEIGHT = 16,
    BAR_PITCH = 24,
    RATE_WIDTH = 64,
    INTERVAL_WIDTH = 104,
};

#define TEXT_COLOUR "#1f2430"
#define FAINT_COLOUR "#5d6575"

static const char *const INK_COLOURS[INK_COUNT] = {
    [INK_NEUTRAL] = "#8b93a5",
    [INK_VILLAGE] = "#3d8fc4",
    [INK_WOLVES] = "#d4574e",
    [INK_LOVERS] = "#c873b8",
};

typedef struct {
    int size;
    int weight;
    const char *colour;
    int space_above;
} Type;

static const Type TYPES[] = {
    [ROW_TITLE] = {20, 700, TEXT_COLOUR, 0},
    [ROW_NOTE] = {13, 400, FAINT_COLOUR, 2},
    [ROW_HEADING] = {15, 700, TEXT_COLOUR, 20},
    [ROW_CAPTION] = {BODY_SIZE, 600, TEXT_COLOUR, 4},
};

typedef struct {
    Buffer body;
    int y;
    int bar_left;
    int bar_width;
} Canvas;

static void draw_words(Canvas *canvas, const ChartRow *row) {
    const Type *type = &TYPES[row->kind];
    Buffer lines = {0};
    width_wrap(&lines, buffer_text(&row->text),
               (WIDTH - 2 * MARGIN) * BODY_SIZE / (COLUMN * type->size), 0);
    canvas->y += type->space_above;
    for (char *line = lines.data; line;) {
        char *end = strchr(line, '\n');
        if (end) {
            *end = '\0';
        }
        buffer_printf(&canvas->body,
                      "<text x=\"%d\" y=\"%d\" font-size=\"%d\" font-weight=\"%d\" fill=\"%s\">",
                      MARGIN, canvas->y + type->size, type->size, type->weight, type->colour);
        escape_html(&canvas->body, line);
        buffer_add(&canvas->body, "</text>\n");
        canvas->y += type->size * 3 / 2;
        line = end ? end + 1 : NULL;
    }
    buffer_free(&lines);
}

static double x_of(const Canvas *canvas, double rate) {
    return canvas->bar_left + rate * canvas->bar_width;
}

static void draw_interval(Canvas *canvas, const ChartRow *bar, int top) {
    double low = x_of(canvas, bar->rate.low);
    double high = x_of(canvas, bar->rate.high);
    buffer_printf(&canvas->body,
                  "<path d=\"M%.1f %dv%d\" stroke=\"" FAINT_COLOUR
                  "\" stroke-dasharray=\"2 2\"/>\n",
                  x_of(canvas, 0.5), top - 4, BAR_PITCH);
    buffer_printf(&canvas->body,
                  "<path d=\"M%.1f %dv8m0 -4H%.1fm0 -4v8\" fill=\"none\" stroke=\"" TEXT_COLOUR
                  "\" stroke-width=\"1.5\"/>\n",
                  low, top + BAR_HEIGHT / 2 - 4, high);
    buffer_printf(
        &canvas->body,
        "<text x=\"%d\" y=\"%d\" text-anchor=\"end\" font-size=\"13\" fill=\"" FAINT_COLOUR "\">",
        WIDTH - MARGIN, top + BAR_HEIGHT - 3);
    chart_format_interval(&canvas->body, bar);
    buffer_add(&canvas->body, "</text>\n");
}

static void draw_block(Canvas *canvas, int top, double rate, const char *colour) {
    buffer_printf(&canvas->body,
                  "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"%d\" rx=\"3\" fill=\"%s\"/>\n",
                  canvas->bar_left, top, rate * canvas->bar_width, BAR_HEIGHT, colour);
}

static void draw_bar(Canvas *canvas, const ChartRow *bar) {
    Buffer *body = &canvas->body;
    int top = canvas->y + (BAR_PITCH - BAR_HEIGHT) / 2;
    int baseline = top + BAR_HEIGHT - 3;
    buffer_printf(body, "<text x=\"%d\" y=\"%d\">", MARGIN, baseline);
    escape_html(body, buffer_text(&bar->text));
    buffer_printf(body, "</text>\n<text x=\"%d\" y=\"%d\" text-anchor=\"end\" font-weight=\"600\">",
                  canvas->bar_left - 10, baseline);
    chart_format_rate(body, bar);
    buffer_add(body, "</text>\n");
    draw_block(canvas, top, 1, "#eef0f4");
    draw_block(canvas, top, bar->rate.value, INK_COLOURS[bar->ink]);
    if (bar->is_win_rate) {
        draw_interval(canvas, bar, top);
    }
    canvas->y += BAR_PITCH;
}

void chart_draw_svg(Buffer *out, const Chart *chart) {
    Canvas canvas = {.y = MARGIN};
    canvas.bar_left = MARGIN + chart_label_width(chart) * COLUMN + RATE_WIDTH + COLUMN;
    canvas.bar_width = WIDTH - MARGIN - INTERVAL_WIDTH - canvas.bar_left;
    for (size_t i = 0; i < chart->count; i++) {
        const ChartRow *row = &chart->rows[i];
        if (row->kind == ROW_BAR) {
            draw_bar(&canvas, row);
        } else {
            bool follows_bar = i > 0 && chart->rows[i - 1].kind == ROW_BAR;
            canvas.y += follows_bar && row->kind != ROW_HEADING ? 12 : 0;
            draw_words(&canvas, row);
        }
    }
    int height = canvas.y + MARGIN;
    buffer_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
        "viewBox=\"0 0 %d %d\" font-size=\"%d\" fill=\"" TEXT_COLOUR "\" "
        "font-family=\"system-ui, Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', "
        "sans-serif\">\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n%s</svg>\n",
        WIDTH, height, WIDTH, height, BODY_SIZE, buffer_text(&canvas.body));
    buffer_free(&canvas.body);
}
