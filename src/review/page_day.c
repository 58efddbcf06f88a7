// The page's card for one day.
#include "narration/events.h"
#include "review/markup.h"

static void write_suspects(Markup *markup, const ReviewDay *day) {
    markup_sentence(markup, "h3", "", "review.suspects", NULL);
    int seats[MAX_SEATS];
    int count = review_suspects(markup->review, day, seats);
    buffer_add(markup->out, "<ol class=\"suspects\">\n");
    for (int i = 0; i < count && i < TOP_SUSPECTS; i++) {
        int percent = review_percent(day->wolf[seats[i]]);
        buffer_add(markup->out, "<li><span class=\"who\">");
        markup_seat(markup, seats[i]);
        markup_name(markup, seats[i]);
        buffer_printf(markup->out,
                      "</span><svg class=\"bar %s\" aria-hidden=\"true\">"
                      "<rect width=\"%d%%\" height=\"100%%\" rx=\"5\"/></svg><b>%d%%</b></li>\n",
                      markup_side(markup, seats[i]), percent, percent);
    }
    buffer_add(markup->out, "</ol>\n");
}

static void write_ballot_row(Markup *markup, const Event *ballots) {
    buffer_add(markup->out, "<tr><th scope=\"row\"><span class=\"who\">");
    if (ballots->target == NO_SEAT) {
        markup_sentence(markup, "span", "", "review.abstained", NULL);
        buffer_add(markup->out, "</span></th><td class=\"total\"></td><td>");
    } else {
        markup_seat(markup, ballots->target);
        markup_name(markup, ballots->target);
        buffer_printf(markup->out, "</span></th><td class=\"total\">%d%s</td><td>",
                      ballots->value / 2, ballots->value % 2 ? ".5" : "");
    }
    FOR_EACH_SEAT (voter, ballots->seats) {
        markup_seat(markup, voter);
    }
    buffer_add(markup->out, "</td></tr>\n");
}

// One round of voting, most votes first.
static void write_ballots(Markup *markup, const Event *round, size_t count) {
    buffer_add(markup->out, "<table class=\"ballots\">\n<thead><tr>");
    markup_sentence(markup, "th", " scope=\"col\"", "review.ballots.target", NULL);
    markup_sentence(markup, "th", " scope=\"col\"", "review.ballots.total", NULL);
    markup_sentence(markup, "th", " scope=\"col\"", "review.ballots.voters", NULL);
    buffer_add(markup->out, "</tr></thead>\n<tbody>\n");
    for (int total = UINT8_MAX; total >= 0; total--) {
        for (size_t i = 0; i < count; i++) {
            if ((round[i].target == NO_SEAT ? 0 : round[i].value) == total) {
                write_ballot_row(markup, &round[i]);
            }
        }
    }
    buffer_add(markup->out, "</tbody></table>\n");
}

static void write_story(Markup *markup, size_t first, size_t end) {
    const Event *story = markup->review->story;
    Narrator narrator = review_narrator(markup->review, markup->lang);
    for (size_t i = first; i < end;) {
        size_t ballots = 0;
        while (i + ballots < end && story[i + ballots].kind == EVENT_BALLOTS) {
            ballots++;
        }
        if (ballots > 0) {
            write_ballots(markup, &story[i], ballots);
            i += ballots;
            continue;
        }
        if (narrate_event(&markup->words, &narrator, &story[i])) {
            markup_words(markup, "p", story[i].kind == EVENT_TALK ? " class=\"talk\"" : "");
        }
        i++;
    }
}

void markup_day(Markup *markup, const ReviewDay *day) {
    buffer_add(markup->out, "<section>\n");
    markup_sentence(markup, "h2", "", "review.day", ARGS(NUMBER_ARG("day", day->day)));
    write_story(markup, day->first_event, day->voted ? day->vote_event : day->end_event);
    if (day->voted) {
        write_suspects(markup, day);
        write_story(markup, day->vote_event, day->end_event);
    }
    buffer_add(markup->out, "</section>\n");
}
