// The page's card for one night and day.
#include "narration/talk.h"
#include "review/markup.h"
#include "review/retelling.h"

static void write_suspects(Markup *markup, const ReviewDay *day) {
    markup_sentence(markup, "h3", "", "review.suspects", NULL);
    int seats[MAX_SEATS];
    int count = review_suspects(markup->review, day, seats);
    buffer_add(markup->out, "<ol class=\"bars\">\n");
    for (int i = 0; i < count && i < TOP_SUSPECTS; i++) {
        int percent = review_percent(day->wolf[seats[i]]);
        buffer_add(markup->out, "<li><span class=\"who\">");
        markup_seat(markup, seats[i]);
        markup_name(markup, seats[i]);
        buffer_add(markup->out, "</span>");
        markup_bar(markup, markup_side(markup, seats[i]), percent);
        buffer_add(markup->out, "</li>\n");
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
static void write_ballots(Markup *markup, const Retold *round, size_t count) {
    buffer_add(markup->out, "<table class=\"ballots\">\n<thead><tr>");
    markup_sentence(markup, "th", " scope=\"col\"", "review.ballots.target", NULL);
    markup_sentence(markup, "th", " scope=\"col\"", "review.ballots.total", NULL);
    markup_sentence(markup, "th", " scope=\"col\"", "review.ballots.voters", NULL);
    buffer_add(markup->out, "</tr></thead>\n<tbody>\n");
    for (int total = UINT8_MAX; total >= 0; total--) {
        for (size_t i = 0; i < count; i++) {
            if ((round[i].event.target == NO_SEAT ? 0 : round[i].event.value) == total) {
                write_ballot_row(markup, &round[i].event);
            }
        }
    }
    buffer_add(markup->out, "</tbody></table>\n");
}

static void write_story(Markup *markup, size_t first, size_t end) {
    const Retold *story = markup->review->story;
    for (size_t i = first; i < end;) {
        size_t ballots = 0;
        while (i + ballots < end && story[i + ballots].event.kind == EVENT_BALLOTS) {
            ballots++;
        }
        if (ballots > 0) {
            write_ballots(markup, &story[i], ballots);
            i += ballots;
            continue;
        }
        const Event *event = &story[i].event;
        if (!story[i].is_aside &&
            review_word_event(&markup->words, markup->review, markup->lang, event)) {
            markup_words(markup, event->kind == EVENT_STEP ? "h3" : "p",
                         event->kind == EVENT_TALK ? " class=\"talk\"" : "");
        }
        i++;
    }
}

// Every speech, a paragraph each, folded away. Nothing, if the story has told them all.
static void write_talk(Markup *markup, size_t first, size_t end, const char *heading) {
    const Retold *story = markup->review->story;
    bool has_more = false;
    for (size_t i = first; i < end; i++) {
        has_more |= story[i].is_aside;
    }
    if (!has_more) {
        return;
    }
    Narrator narrator = review_narrator(markup->review, markup->lang);
    narrator.orators = retelling_orators(markup->review->log);
    buffer_add(markup->out, "<details class=\"said\">");
    markup_sentence(markup, "summary", "", heading, NULL);
    for (size_t i = first; i < end; i++) {
        const Event *event = &story[i].event;
        if (event->kind == EVENT_TALK) {
            (markup->words.length ? narrate_more_talk : narrate_talk)(&markup->words, &narrator,
                                                                      event);
            if (i + 1 == end || !story[i + 1].event.delivery.goes_on) {
                markup_words(markup, "p", " class=\"talk\"");
            }
        }
    }
    buffer_add(markup->out, "</details>\n");
}

static void write_camps(Markup *markup, const ReviewDay *day) {
    bool is_first = true;
    for (int claimant = 1; claimant <= markup->review->end.seat_count; claimant++) {
        Seats backers = review_backers(day, claimant);
        if (!backers) {
            continue;
        }
        if (is_first) {
            markup_sentence(markup, "h3", "", "review.camps", NULL);
            is_first = false;
        }
        buffer_add(markup->out, "<p class=\"camp\">");
        markup_player(markup, claimant);
        buffer_add(markup->out, "<span>← ");
        FOR_EACH_SEAT (seat, backers) {
            markup_seat(markup, seat);
        }
        buffer_add(markup->out, "</span></p>\n");
    }
}

void markup_day(Markup *markup, const ReviewDay *day) {
    if (review_night_is_told(markup->review, day)) {
        buffer_add(markup->out, "<section class=\"night\">\n");
        review_word_time(&markup->words, markup->lang, day->day, true);
        markup_words(markup, "h2", "");
        write_story(markup, day->first_event, day->dawn_event);
        write_talk(markup, day->first_event, day->dawn_event, "review.said.night");
        buffer_add(markup->out, "</section>\n");
    }
    if (!day->has_dawned) {
        return;
    }
    buffer_add(markup->out, "<section>\n");
    review_word_time(&markup->words, markup->lang, day->day, false);
    markup_words(markup, "h2", "");
    write_story(markup, day->dawn_event, day->voted ? day->vote_event : day->end_event);
    write_talk(markup, day->dawn_event, day->end_event, "review.said");
    write_camps(markup, day);
    if (day->voted) {
        write_suspects(markup, day);
        write_story(markup, day->vote_event, day->end_event);
    }
    review_word_left(&markup->words, markup->review, markup->lang, day);
    markup_words(markup, "p", " class=\"left\"");
    buffer_add(markup->out, "</section>\n");
}
