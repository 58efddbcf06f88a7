#include "review/page.h"

#include "base/embedded.h"
#include "narration/setup.h"
#include "review/explaining.h"
#include "review/markup.h"
#include "text/escape.h"

#include <stdio.h>

void review_page_open(Buffer *out, const ReviewPage *page) {
    buffer_printf(
        out,
        "<!doctype html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>",
        page->lang == LANG_ZH ? "zh-Hans" : lang_code(page->lang));
    escape_html(out, catalog_text(page->lang, "review.page_title"));
    buffer_add(out, "</title>\n");
    if (page->style_url) {
        buffer_add(out, "<link rel=\"stylesheet\" href=\"");
        escape_html(out, page->style_url);
        buffer_add(out, "\">\n");
    } else {
        buffer_printf(out, "<style>\n%s</style>\n", embedded_find("web/review.css")->data);
    }
    buffer_add(out,
               page->room_code ? "<script type=\"module\" src=\"/js/review.js\"></script>\n" : "");
    buffer_add(out, "</head>\n<body>\n<main>\n");
}

void review_page_close(Buffer *out, const ReviewPage *page) {
    buffer_add(out, "</main>\n<footer>");
    escape_html(out, catalog_text(page->lang, "review.footer"));
    buffer_add(out, "</footer>\n</body>\n</html>\n");
}

static void write_viewer_links(Markup *markup, const char *url) {
    const View *end = &markup->review->end;
    buffer_add(markup->out, "<nav>\n");
    markup_sentence(markup, "p", "", "review.other_viewers", NULL);
    for (int viewer = VIEWER_PUBLIC; viewer <= end->seat_count; viewer++) {
        buffer_printf(markup->out, "<a%s href=\"",
                      viewer == end->viewer ? " aria-current=\"page\"" : "");
        escape_html(markup->out, url);
        if (viewer == VIEWER_PUBLIC) {
            buffer_add(markup->out, "public\">");
            escape_html(markup->out, catalog_text(markup->lang, "review.public"));
        } else {
            buffer_printf(markup->out, "%d\">%d", viewer, viewer);
        }
        buffer_add(markup->out, "</a>\n");
    }
    buffer_add(markup->out, "</nav>\n");
}

static void write_header(Markup *markup, const ReviewPage *page) {
    const Review *review = markup->review;
    buffer_add(markup->out, "<header>\n");
    if (page->room_code) {
        buffer_add(markup->out, "<a class=\"back\" href=\"/?room=");
        escape_html(markup->out, page->room_code);
        buffer_add(markup->out, "\">");
        escape_html(markup->out, catalog_text(markup->lang, "review.back"));
        buffer_add(markup->out, "</a>\n");
    }
    review_word_title(&markup->words, markup->review, markup->lang);
    markup_words(markup, "h1", "");
    if (review->analysis) {
        explain_ending(&markup->words, review, markup->lang);
        markup_words(markup, "p", " class=\"why\"");
    }
    if (review_word_occasion(&markup->words, review)) {
        markup_words(markup, "p", "");
    }
    narrate_deck(&markup->words, markup->lang, &review->end.setup);
    markup_words(markup, "p", "");
    if (review->end.viewer != VIEWER_PUBLIC) {
        markup_sentence(markup, "p", "", "review.as_seat",
                        ARGS(NUMBER_ARG("seat", review->end.viewer)));
    }
    if (!review->is_spoken) {
        markup_sentence(markup, "p", " class=\"thin\"", "review.little_talk", NULL);
    }
    buffer_add(markup->out, "</header>\n");
}

static void write_story(Markup *markup, const ReviewPage *page) {
    if (page->viewer_url) {
        write_viewer_links(markup, page->viewer_url);
    }
    for (int i = 0; i < markup->review->day_count; i++) {
        markup_day(markup, &markup->review->days[i]);
    }
    markup_ballot_grid(markup);
    markup_suspicion(markup);
}

static void open_choice(Markup *markup, const char *name, const char *key) {
    buffer_add(markup->out, "<label>");
    markup_sentence(markup, "span", "", key, NULL);
    buffer_printf(markup->out, "<select name=\"%s\">\n", name);
}

// The front door takes the form, since it keeps this browser's passes to rooms.
static void write_play_on(Markup *markup, const ReviewPage *page) {
    const Review *review = markup->review;
    const Analysis *analysis = review->analysis;
    buffer_add(markup->out, "<section>\n");
    markup_sentence(markup, "h2", "", "web.play_on", NULL);
    markup_sentence(markup, "p", " class=\"note\"", "web.play_on.about", NULL);
    buffer_add(markup->out, "<form action=\"/\"><input type=\"hidden\" name=\"play_on\" value=\"");
    escape_html(markup->out, page->room_code);
    buffer_printf(markup->out, "\"><input type=\"hidden\" name=\"game\" value=\"%d\">\n",
                  page->game_number);
    open_choice(markup, "after", "web.play_on.from");
    for (int i = 0; i < analysis->beats.count; i++) {
        const Beat *beat = beats_start(&analysis->beats, i);
        if (beats_offer_start(&analysis->beats, i)) {
            char attributes[80];
            snprintf(attributes, sizeof attributes, " value=\"%zu\" data-alive=\"%lu\"%s",
                     beat->act_count, (unsigned long)beat->alive,
                     beat == beats_start(&analysis->beats, analysis->points[0].beat) ? " selected"
                                                                                     : "");
            explain_start(&markup->words, review, markup->lang, i);
            markup_words(markup, "option", attributes);
        }
    }
    buffer_add(markup->out, "</select></label>\n");
    open_choice(markup, "seat", "web.play_on.seat");
    Narrator judge = review_judge(review, markup->lang);
    for (int seat = 1; seat <= review->end.seat_count; seat++) {
        char attributes[40];
        snprintf(attributes, sizeof attributes, " value=\"%d\"%s", seat,
                 seat == analysis_hero(analysis, &analysis->points[0]) ? " selected" : "");
        narrate_player(&markup->words, &judge, seat);
        markup_words(markup, "option", attributes);
    }
    buffer_add(markup->out, "</select></label>\n");
    markup_sentence(markup, "button", "", "web.play_on.go", NULL);
    buffer_add(markup->out, "</form>\n</section>\n");
}

static void write_picture(Markup *markup, const ReviewPage *page) {
    buffer_add(markup->out, "<section>\n");
    markup_sentence(markup, "h2", "", "review.picture", NULL);
    markup_picture(markup);
    if (page->room_code) {
        markup_sentence(markup, "a", " class=\"save\" download=\"gavel.png\" hidden", "web.picture",
                        NULL);
    }
    buffer_add(markup->out, "</section>\n");
}

// Whoever asks for one seat's view wants that first.
void review_page_add(Buffer *out, const ReviewPage *page, const Review *review) {
    Markup markup = {.out = out, .review = review, .lang = page->lang};
    buffer_add(out, "<article>\n");
    write_header(&markup, page);
    if (!review->tells_all) {
        write_story(&markup, page);
    }
    if (review->analysis) {
        markup_turning_points(&markup);
        if (page->room_code) {
            write_play_on(&markup, page);
        }
        markup_players(&markup);
        if (review->tells_all) {
            write_story(&markup, page);
        }
        write_picture(&markup, page);
    }
    buffer_add(out, "</article>\n");
    buffer_free(&markup.words);
}

void review_page(Buffer *out, const ReviewPage *page, const Review *review) {
    review_page_open(out, page);
    review_page_add(out, page, review);
    review_page_close(out, page);
}
