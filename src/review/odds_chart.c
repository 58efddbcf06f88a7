#include "review/odds_chart.h"

#include <math.h>
#include <stdio.h>

enum {
    LEFT = 34,
    RIGHT = ODDS_CHART_WIDTH - 10,
    TOP = 10,
    BOTTOM = ODDS_CHART_HEIGHT - 24,
    RADIUS = 8,
    MOST_LABELS = 12,
};

static int phase_count(const Beats *beats) {
    return beat_phase(&beats->each[beats->count - 1]) + 1;
}

static double x_of_phase(const Beats *beats, double phase) {
    return LEFT + (RIGHT - LEFT) * phase / phase_count(beats);
}

// Each night and day is as wide as the next, and its beats share that evenly.
static double x_of(const Beats *beats, int index) {
    if (index == beats->count) {
        return RIGHT;
    }
    int phase = beat_phase(&beats->each[index]);
    int before = 0;
    int all = 0;
    for (int i = 0; i < beats->count; i++) {
        all += beat_phase(&beats->each[i]) == phase;
        before += beat_phase(&beats->each[i]) == phase && i < index;
    }
    return x_of_phase(beats, phase + (double)before / all);
}

static double y_of(double chance) {
    return BOTTOM - (BOTTOM - TOP) * chance;
}

// The village's share lies at the bottom, the wolves' at the top, and all others between.
static double edge(const Analysis *analysis, int index, bool upper) {
    return upper ? 1 - analysis_chance(analysis, index, RESULT_WOLVES)
                 : analysis_chance(analysis, index, RESULT_VILLAGE);
}

static void draw_area(Markup *markup, const char *colour, bool upper) {
    const Analysis *analysis = markup->review->analysis;
    buffer_printf(markup->out, "<path fill=\"%s\" d=\"M%d %d", colour, LEFT, BOTTOM);
    for (int i = 0; i <= analysis->beats.count; i++) {
        buffer_printf(markup->out, "L%.1f %.1f", x_of(&analysis->beats, i),
                      y_of(edge(analysis, i, upper)));
    }
    buffer_printf(markup->out, "V%dZ\"/>\n", BOTTOM);
}

static void draw_scales(Markup *markup) {
    const Beats *beats = &markup->review->analysis->beats;
    int phases = phase_count(beats);
    int every = (phases + MOST_LABELS - 1) / MOST_LABELS;
    for (int phase = 0; phase < phases; phase++) {
        if (phase % 2 == 0) {
            buffer_printf(markup->out,
                          "<path fill=\"#000\" opacity=\".16\" d=\"M%.1f %dH%.1fV%dH%.1fZ\"/>",
                          x_of_phase(beats, phase), TOP, x_of_phase(beats, phase + 1), BOTTOM,
                          x_of_phase(beats, phase));
        }
        if (phase % every == 0) {
            char place[48];
            snprintf(place, sizeof place, " x=\"%.1f\" y=\"%d\"", x_of_phase(beats, phase + 0.5),
                     ODDS_CHART_HEIGHT - 4);
            markup_sentence(markup, "text", place,
                            phase % 2 ? "review.day.short" : "review.night.short",
                            ARGS(NUMBER_ARG("day", phase / 2 + 1)));
        }
    }
    for (int percent = 0; percent <= 100; percent += 50) {
        buffer_printf(markup->out, "<text x=\"%d\" y=\"%.1f\">%d%%</text>\n", LEFT / 2 - 1,
                      y_of(percent / 100.0) + 4, percent);
    }
    buffer_printf(
        markup->out,
        "<path stroke=\"#fff\" stroke-dasharray=\"3 4\" opacity=\".6\" d=\"M%d %.1fH%d\"/>\n", LEFT,
        y_of(0.5), RIGHT);
}

// A number beside the swing, moved aside if it would cover an earlier one.
static void draw_turning_points(Markup *markup) {
    const Analysis *analysis = markup->review->analysis;
    double xs[MAX_TURNING_POINTS];
    double ys[MAX_TURNING_POINTS];
    for (int i = 0; i < analysis->point_count; i++) {
        int beat = analysis->points[i].beat;
        Result side = analysis->points[i].side;
        bool upper = side == RESULT_WOLVES;
        // A third party's chance is the width of a band, which no one line can show.
        int opening =
            upper || side == RESULT_VILLAGE ? beats_opening(&analysis->beats, beat) : beat + 1;
        double from = y_of(edge(analysis, opening, upper));
        double to = y_of(edge(analysis, beat + 1, upper));
        xs[i] = x_of(&analysis->beats, beat + 1);
        ys[i] = to;
        for (int j = 0; j < i; j++) {
            if (hypot(xs[i] - xs[j], ys[i] - ys[j]) < 2 * RADIUS) {
                ys[i] = ys[j] + (to < y_of(0.5) ? 2 : -2) * (RADIUS + 1);
            }
        }
        buffer_printf(
            markup->out,
            "<g class=\"mark mark%d\"><path stroke=\"#fff\" stroke-width=\"2.5\" d=\"M%.1f "
            "%.1fL%.1f %.1f\"/>"
            "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%d\" fill=\"#fff\" stroke=\"#141830\"/>"
            "<text x=\"%.1f\" y=\"%.1f\" fill=\"#141830\" font-weight=\"700\">%d</text></g>\n",
            i + 1, x_of(&analysis->beats, opening), from, xs[i], to, xs[i], ys[i], RADIUS, xs[i],
            ys[i] + 4, i + 1);
    }
}

void odds_chart_draw(Markup *markup) {
    buffer_printf(markup->out,
                  "<g class=\"scales\" fill=\"#a9aecb\" font-size=\"11\" text-anchor=\"middle\">\n"
                  "<path fill=\"#c4503a\" d=\"M%d %dH%dV%dH%dZ\"/>\n",
                  LEFT, TOP, RIGHT, BOTTOM, LEFT);
    draw_area(markup, "#b08a2e", true);
    draw_area(markup, "#3f7fb3", false);
    draw_scales(markup);
    draw_turning_points(markup);
    buffer_add(markup->out, "</g>\n");
}
