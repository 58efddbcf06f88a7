// The page's chart: a line for each seat from the deal to its last vote, ending in its number.
#include "review/markup.h"

#include <math.h>
#include <stdio.h>

enum {
    WIDTH = 360,
    HEIGHT = 270,
    LEFT = 40,
    RIGHT = WIDTH - 24,
    TOP = 14,
    BOTTOM = HEIGHT - 34,
    RADIUS = 9,
    MAX_DAY_LABELS = 6,
};

typedef struct {
    double x;
    double y;
} Point;

static Point point_at(const Review *review, int vote, double chance) {
    return (Point){LEFT + (double)(RIGHT - LEFT) * vote / review->vote_count,
                   BOTTOM - (BOTTOM - TOP) * chance};
}

static void draw_axes(Markup *markup) {
    const Review *review = markup->review;
    for (int percent = 0; percent <= 100; percent += 25) {
        double y = point_at(review, 0, percent / 100.0).y;
        buffer_printf(markup->out,
                      "<path class=\"rule\" d=\"M%d %.1fH%d\"/>"
                      "<text class=\"scale\" x=\"%d\" y=\"%.1f\">%d%%</text>\n",
                      LEFT, y, RIGHT, LEFT - 6, y + 3, percent);
    }
    char place[64];
    snprintf(place, sizeof place, " class=\"when\" x=\"%d\" y=\"%d\"", LEFT, HEIGHT - 8);
    markup_sentence(markup, "text", place, "review.deal", NULL);
    int every = (review->vote_count + MAX_DAY_LABELS - 1) / MAX_DAY_LABELS;
    for (int i = 0, vote = 0; i < review->day_count; i++) {
        if (review->days[i].voted && ++vote % every == 0) {
            double x = point_at(review, vote, 0).x;
            buffer_printf(markup->out, "<path class=\"rule\" d=\"M%.1f %dV%d\"/>", x, TOP, BOTTOM);
            snprintf(place, sizeof place, " class=\"when\" x=\"%.1f\" y=\"%d\"", x, HEIGHT - 8);
            markup_sentence(markup, "text", place, "review.day",
                            ARGS(NUMBER_ARG("day", review->days[i].day)));
        }
    }
}

// Returns false, drawing nothing, for a seat that died before the first vote.
static bool draw_line(Markup *markup, int seat, Point *end) {
    const Review *review = markup->review;
    *end = point_at(review, 0, review->at_deal[seat]);
    int vote = 0;
    for (int i = 0; i < review->day_count; i++) {
        const ReviewDay *day = &review->days[i];
        if (day->voted && seats_has(day->alive, seat)) {
            if (vote == 0) {
                buffer_printf(markup->out, "<path class=\"line %s\" d=\"M%.1f %.1f",
                              markup_side(markup, seat), end->x, end->y);
            }
            *end = point_at(review, ++vote, day->wolf[seat]);
            buffer_printf(markup->out, "L%.1f %.1f", end->x, end->y);
        }
    }
    buffer_add(markup->out, vote > 0 ? "\"/>\n" : "");
    return vote > 0;
}

static bool is_free(Point place, const Point *taken, int count) {
    bool free = place.x >= LEFT + RADIUS && place.x <= WIDTH - RADIUS && place.y >= RADIUS &&
                place.y <= BOTTOM + RADIUS;
    for (int i = 0; i < count && free; i++) {
        free = hypot(place.x - taken[i].x, place.y - taken[i].y) >= 2 * RADIUS;
    }
    return free;
}

// The nearest place that covers no other number. Sideways comes first, as it keeps the chance true.
static Point find_room(Point wish, const Point *taken, int count) {
    static const int SIDEWAYS[] = {0, -1, 1, -2, -3};
    const double step = 2 * RADIUS + 1;
    for (int row = 0; row < MAX_SEATS; row++) {
        int rise = row % 2 ? (row + 1) / 2 : -row / 2;
        for (size_t i = 0; i < sizeof SIDEWAYS / sizeof *SIDEWAYS; i++) {
            Point place = {wish.x + SIDEWAYS[i] * step, wish.y + rise * step};
            if (is_free(place, taken, count)) {
                return place;
            }
        }
    }
    return wish;
}

void markup_chart(Markup *markup) {
    const View *end = &markup->review->end;
    buffer_printf(markup->out, "<svg class=\"chart\" viewBox=\"0 0 %d %d\" role=\"img\">\n", WIDTH,
                  HEIGHT);
    markup_sentence(markup, "title", "", "review.chart_about", NULL);
    draw_axes(markup);
    Point ends[SEAT_SLOTS];
    Seats drawn = 0;
    for (int seat = 1; seat <= end->seat_count; seat++) {
        drawn |= draw_line(markup, seat, &ends[seat]) ? seat_bit(seat) : 0;
    }
    Point taken[MAX_SEATS];
    int count = 0;
    FOR_EACH_SEAT (seat, drawn) {
        Point place = find_room(ends[seat], taken, count);
        taken[count++] = place;
        buffer_printf(markup->out,
                      "<g class=\"end %s\"><circle cx=\"%.1f\" cy=\"%.1f\" r=\"%d\"/>"
                      "<text x=\"%.1f\" y=\"%.1f\">%d</text></g>\n",
                      markup_side(markup, seat), place.x, place.y, RADIUS, place.x, place.y + 3.5,
                      seat);
    }
    buffer_add(markup->out, "</svg>\n");
}
