// The page's two cards with a row for each seat: who looked like a wolf, and every ballot.
#include "review/markup.h"

#include <stdio.h>

#define GRID_START \
    "<div class=\"scroll\" tabindex=\"0\"><table class=\"grid\">\n<thead><tr><td></td>"
#define GRID_END "</tbody></table></div>\n"

static void open_row(Markup *markup, int seat) {
    buffer_add(markup->out, "<tr><th scope=\"row\">");
    markup_player(markup, seat);
    buffer_add(markup->out, "</th>");
}

static void write_key(Markup *markup) {
    static const char *const SIDES[] = {
        [SIDE_UNKNOWN] = "unknown", [SIDE_GOOD] = "good", [SIDE_WOLF] = "wolf"};
    const View *end = &markup->review->end;
    unsigned present = 0;
    for (int seat = 1; seat <= end->seat_count; seat++) {
        present |= 1U << end->side[seat];
    }
    buffer_add(markup->out, "<p class=\"key\">");
    for (int side = SIDE_WOLF; side >= SIDE_UNKNOWN; side--) {
        if ((present >> side) & 1U) {
            char attributes[32];
            snprintf(attributes, sizeof attributes, " class=\"%s\"", SIDES[side]);
            markup_sentence(markup, "span", attributes,
                            key_of("review.key", SIDES[side], NULL).text, NULL);
        }
    }
    buffer_add(markup->out, "</p>\n");
}

static void write_grid_row(Markup *markup, int seat) {
    const Review *review = markup->review;
    open_row(markup, seat);
    for (int i = 0; i < review->day_count; i++) {
        const ReviewDay *day = &review->days[i];
        if (day->voted && seats_has(day->alive, seat)) {
            int percent = review_percent(day->wolf[seat]);
            buffer_printf(markup->out, "<td class=\"heat%d%s\">%d%%</td>", (percent + 10) / 20,
                          seat == day->voted_out ? " out" : "", percent);
        } else if (day->voted) {
            buffer_add(markup->out, "<td class=\"gone\">–</td>");
        }
    }
    buffer_add(markup->out, "</tr>\n");
}

static void write_grid(Markup *markup) {
    const Review *review = markup->review;
    buffer_add(markup->out, GRID_START);
    for (int i = 0; i < review->day_count; i++) {
        if (review->days[i].voted) {
            markup_sentence(markup, "th", " scope=\"col\"", "review.day",
                            ARGS(NUMBER_ARG("day", review->days[i].day)));
        }
    }
    buffer_add(markup->out, "</tr></thead>\n<tbody>\n");
    for (int seat = 1; seat <= review->end.seat_count; seat++) {
        write_grid_row(markup, seat);
    }
    buffer_add(markup->out, GRID_END);
}

void markup_suspicion(Markup *markup) {
    bool voted = markup->review->vote_count > 0;
    buffer_add(markup->out, "<section>\n");
    markup_sentence(markup, "h2", "", "review.chart", NULL);
    review_word_viewer(&markup->words, markup->review, markup->lang);
    markup_words(markup, "p", " class=\"note\"");
    if (voted) {
        markup_chart(markup);
        write_key(markup);
    }
    write_grid(markup);
    markup_sentence(markup, "p", " class=\"note\"", voted ? "review.grid_about" : "review.no_vote",
                    NULL);
    buffer_add(markup->out, "</section>\n");
}

static void write_ballot_row(Markup *markup, int seat) {
    const Review *review = markup->review;
    open_row(markup, seat);
    for (const ReviewVote *round = review->rounds; round < review->rounds + review->round_count;
         round++) {
        buffer_add(markup->out, "<td>");
        if (round->ballot[seat] != NO_SEAT) {
            markup_seat(markup, round->ballot[seat]);
        } else if (seats_has(round->voters, seat)) {
            buffer_add(markup->out, "–");
        }
        buffer_add(markup->out, "</td>");
    }
    buffer_add(markup->out, "</tr>\n");
}

void markup_ballot_grid(Markup *markup) {
    const Review *review = markup->review;
    if (review->round_count == 0) {
        return;
    }
    buffer_add(markup->out, "<section class=\"votes\">\n");
    markup_sentence(markup, "h2", "", "review.votes", NULL);
    buffer_add(markup->out, GRID_START);
    for (size_t i = 0; i < review->round_count; i++) {
        review_word_round(&markup->words, markup->lang, &review->rounds[i]);
        markup_words(markup, "th", " scope=\"col\"");
    }
    buffer_add(markup->out, "</tr></thead>\n<tbody>\n");
    for (int seat = 1; seat <= review->end.seat_count; seat++) {
        write_ballot_row(markup, seat);
    }
    buffer_add(markup->out, GRID_END);
    markup_sentence(markup, "p", " class=\"note\"", "review.votes.about", NULL);
    buffer_add(markup->out, "</section>\n");
}
