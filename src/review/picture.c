// The result as one picture for a group chat. It needs no style sheet, so a canvas can draw it.
#include "review/explaining.h"
#include "review/odds_chart.h"
#include "text/escape.h"
#include "text/width.h"

#include <string.h>

enum {
    WIDTH = ODDS_CHART_WIDTH + 30,
    MARGIN = 18,
    ROW = 36,
    LINE = 19,
    LINE_COLUMNS = 52, // that fit at 13 pixels
    NAME_COLUMNS = 17,
};

#define INK "#f3ecdb"
#define FAINT "#a9aecb"
#define GOLD "#e8c36a"

// Writes the words, a line every LINE pixels below `y`, and empties them. Returns the last line's.
static int draw_paragraph(Markup *markup, int y, const char *colour) {
    Buffer wrapped = {0};
    width_wrap(&wrapped, buffer_text(&markup->words), LINE_COLUMNS, 0);
    for (const char *line = buffer_text(&wrapped); *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        buffer_truncate(&markup->words, 0);
        buffer_add_bytes(&markup->words, line, length);
        line += length;
        y += LINE;
        buffer_printf(markup->out, "<text x=\"%d\" y=\"%d\" fill=\"%s\">", MARGIN, y, colour);
        escape_html(markup->out, markup->words.data);
        buffer_add(markup->out, "</text>\n");
    }
    buffer_truncate(&markup->words, 0);
    buffer_free(&wrapped);
    return y;
}

static void draw_player(Markup *markup, int seat, int x, int y) {
    const Review *review = markup->review;
    const char *identity = review_identity(review, markup->lang, seat);
    bool is_wolf = review->end.side[seat] == SIDE_WOLF;
    buffer_printf(
        markup->out,
        "<g transform=\"translate(%d %d)\"><rect width=\"28\" height=\"28\" rx=\"%d\" fill=\"%s\"/>"
        "<text x=\"14\" y=\"19\" fill=\"#141830\" font-weight=\"700\" "
        "text-anchor=\"middle\">%d</text>",
        x, y, is_wolf ? 6 : 14, is_wolf ? "#ff8f7a" : "#8fc1e8", seat);
    width_cut(&markup->words, review->names[seat] ? review->names[seat] : identity, NAME_COLUMNS);
    markup_words(markup, "text",
                 seats_has(review->end.winners, seat) ? " x=\"35\" y=\"12\" fill=\"" GOLD
                                                        "\" font-weight=\"700\""
                                                      : " x=\"35\" y=\"12\" fill=\"" INK "\"");
    buffer_printf(&markup->words, "%s%s", review->names[seat] ? identity : "",
                  review->names[seat] ? " · " : "");
    buffer_add(&markup->words,
               catalog_text(markup->lang,
                            seats_has(review->end.alive, seat) ? "review.lived" : "review.died"));
    markup_words(markup, "text", " x=\"35\" y=\"27\" font-size=\"11\" fill=\"" FAINT "\"");
    buffer_add(markup->out, "</g>\n");
}

// Returns the height.
static int draw(Markup *markup) {
    const Review *review = markup->review;
    const Analysis *analysis = review->analysis;
    review_word_title(&markup->words, review, markup->lang);
    markup_words(markup, "text",
                 " x=\"18\" y=\"40\" font-size=\"22\" font-weight=\"700\" fill=\"" GOLD "\"");
    review_word_occasion(&markup->words, review);
    int y = draw_paragraph(markup, 46, INK);
    explain_ending(&markup->words, review, markup->lang);
    y = draw_paragraph(markup, y, FAINT) + LINE;
    int rows = (review->end.seat_count + 1) / 2;
    for (int i = 0; i < review->end.seat_count; i++) {
        draw_player(markup, i + 1, MARGIN + i / rows * (WIDTH / 2 - 6), y + i % rows * ROW);
    }
    y += rows * ROW;
    if (analysis->playouts > 0) {
        buffer_printf(markup->out, "<g transform=\"translate(%d %d)\">",
                      (WIDTH - ODDS_CHART_WIDTH) / 2, y + 4);
        odds_chart_draw(markup);
        buffer_add(markup->out, "</g>\n");
        y += ODDS_CHART_HEIGHT + 4;
    }
    for (int i = 0; i < analysis->point_count; i++) {
        buffer_printf(&markup->words, "%d. ", i + 1);
        explain_beat(&markup->words, review, markup->lang, analysis->points[i].beat);
        y = draw_paragraph(markup, y + 6, INK);
        explain_swing(&markup->words, review, markup->lang, &analysis->points[i]);
        y = draw_paragraph(markup, y, FAINT);
    }
    buffer_add(&markup->words, catalog_text(markup->lang, "review.picture.footer"));
    return draw_paragraph(markup, y + 10, FAINT) + MARGIN;
}

void markup_picture(Markup *markup) {
    Buffer *out = markup->out;
    Buffer shapes = {0};
    markup->out = &shapes;
    markup_sentence(markup, "title", "", "review.picture", NULL);
    int height = draw(markup);
    markup->out = out;
    buffer_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"picture\" role=\"img\" viewBox=\"0 0 %d "
        "%d\" "
        "font-family=\"system-ui, PingFang SC, Microsoft YaHei, sans-serif\" font-size=\"13\">\n"
        "<rect width=\"%d\" height=\"%d\" fill=\"#141830\"/>\n%s</svg>\n",
        WIDTH, height, WIDTH, height, shapes.data);
    buffer_free(&shapes);
}
