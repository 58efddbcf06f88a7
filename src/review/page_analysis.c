// The page's cards for a finished game: its turning points and its players.
#include "review/explaining.h"
#include "review/odds_chart.h"

static void write_branches(Markup *markup, const TurningPoint *point) {
    Branch branches[MAX_BRANCHES];
    int count = explain_branches(branches, markup->review, markup->lang, point);
    narrate_sentence(&markup->words, &(Narrator){.lang = markup->lang}, "review.branches",
                     ARGS(TEXT_ARG("side", explain_side(markup->lang, point->side))));
    markup_words(markup, "h3", "");
    buffer_add(markup->out, "<ol class=\"bars\">\n");
    for (int i = 0; i < count; i++) {
        buffer_add(markup->out, "<li>");
        buffer_add(&markup->words, branches[i].label.data);
        markup_words(markup, branches[i].was_played ? "strong" : "span", "");
        markup_bar(markup,
                   point->side == RESULT_WOLVES    ? "wolf"
                   : point->side == RESULT_VILLAGE ? "good"
                                                   : "third",
                   branches[i].percent);
        buffer_add(markup->out, "</li>\n");
        buffer_free(&branches[i].label);
    }
    buffer_add(markup->out, "</ol>\n");
}

static void write_point(Markup *markup, int index) {
    const Review *review = markup->review;
    const TurningPoint *point = &review->analysis->points[index];
    buffer_printf(markup->out,
                  "<details class=\"point point%d\" name=\"point%ld\" data-after=\"%zu\" "
                  "data-seat=\"%d\"><summary><i>%d</i>",
                  index + 1, review->number,
                  beats_start(&review->analysis->beats, point->beat)->act_count,
                  analysis_hero(review->analysis, point), index + 1);
    explain_beat(&markup->words, review, markup->lang, point->beat);
    markup_words(markup, "strong", "");
    explain_swing(&markup->words, review, markup->lang, point);
    markup_words(markup, "span", "");
    bool is_judged = explain_verdict(&markup->words, review, markup->lang, point);
    if (is_judged) {
        markup_words(markup, "span", point->blamed ? " class=\"blame\"" : "");
    }
    markup_sentence(markup, "small", "", "review.what_if", NULL);
    buffer_add(markup->out, "</summary>\n");
    if (is_judged) {
        explain_grounds(&markup->words, review, markup->lang, point);
        markup_words(markup, "p", "");
    }
    write_branches(markup, point);
    buffer_add(markup->out, "</details>\n");
}

static void write_odds(Markup *markup) {
    const Analysis *analysis = markup->review->analysis;
    markup_sentence(markup, "h3", "", "review.odds", NULL);
    buffer_printf(markup->out, "<svg class=\"odds\" viewBox=\"0 0 %d %d\" role=\"img\">\n",
                  ODDS_CHART_WIDTH, ODDS_CHART_HEIGHT);
    markup_sentence(markup, "title", "", "review.odds", NULL);
    odds_chart_draw(markup);
    buffer_add(markup->out, "</svg>\n<p class=\"key\">");
    markup_sentence(markup, "span", " class=\"good\"", "review.odds.village", NULL);
    markup_sentence(markup, "span", " class=\"wolf\"", "review.odds.wolves", NULL);
    for (Result side = RESULT_NONE + 1; side < RESULT_COUNT; side++) {
        bool may_win = false;
        for (int i = 0; i <= analysis->beats.count; i++) {
            may_win |= analysis->findings[i].odds.wins[side] > 0;
        }
        if (may_win && side != RESULT_VILLAGE && side != RESULT_WOLVES) {
            narrate_sentence(&markup->words, &(Narrator){.lang = markup->lang},
                             "review.odds.others",
                             ARGS(TEXT_ARG("side", explain_side(markup->lang, side))));
            markup_words(markup, "span", " class=\"third\"");
        }
    }
    buffer_add(markup->out, "</p>\n");
}

void markup_turning_points(Markup *markup) {
    const Analysis *analysis = markup->review->analysis;
    buffer_add(markup->out, "<section>\n");
    markup_sentence(markup, "h2", "", "review.points", NULL);
    for (int i = 0; i < analysis->point_count; i++) {
        write_point(markup, i);
    }
    if (analysis->playouts > 0) {
        if (analysis->point_count == 0) {
            markup_sentence(markup, "p", "", "review.points.none", NULL);
        }
        write_odds(markup);
    }
    explain_method(&markup->words, markup->review, markup->lang);
    markup_words(markup, "p", " class=\"note\"");
    buffer_add(markup->out, "</section>\n");
}

static void write_deed(Markup *markup, int seat, int sign) {
    if (explain_deed(&markup->words, markup->review, markup->lang, seat, sign)) {
        markup_words(markup, "p", sign > 0 ? " class=\"deed good\"" : " class=\"deed wolf\"");
    }
}

void markup_players(Markup *markup) {
    const Review *review = markup->review;
    buffer_add(markup->out, "<section>\n");
    markup_sentence(markup, "h2", "", "review.players", NULL);
    buffer_add(markup->out, "<ul class=\"players\">\n");
    for (int seat = 1; seat <= review->end.seat_count; seat++) {
        buffer_add(markup->out, "<li><div>");
        markup_player(markup, seat);
        explain_ballots(&markup->words, review, markup->lang, seat);
        markup_words(markup, "small", "");
        buffer_add(markup->out, "</div>\n");
        write_deed(markup, seat, 1);
        write_deed(markup, seat, -1);
        buffer_add(markup->out, "</li>\n");
    }
    buffer_add(markup->out, "</ul>\n");
    markup_sentence(markup, "p", " class=\"note\"", "review.players.about", NULL);
    buffer_add(markup->out, "</section>\n");
}
