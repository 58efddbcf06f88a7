#include "review/page.h"

#include "base/embedded.h"
#include "narration/setup.h"
#include "review/markup.h"
#include "text/escape.h"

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
    buffer_add(markup->out, "<header>\n");
    review_word_title(&markup->words, markup->review, markup->lang);
    markup_words(markup, "h1", "");
    narrate_deck(&markup->words, markup->lang, &markup->review->end.setup);
    markup_words(markup, "p", "");
    review_word_viewer(&markup->words, markup->review, markup->lang);
    markup_words(markup, "p", "");
    if (page->viewer_url) {
        write_viewer_links(markup, page->viewer_url);
    }
    buffer_add(markup->out, "</header>\n");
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
            buffer_printf(markup->out, "<i class=\"%s\"></i>", SIDES[side]);
            markup_sentence(markup, "span", "", key_of("review.key", SIDES[side], NULL).text, NULL);
        }
    }
    buffer_add(markup->out, "</p>\n");
}

static void write_grid_row(Markup *markup, int seat) {
    const Review *review = markup->review;
    buffer_add(markup->out, "<tr><th scope=\"row\"><span class=\"who\">");
    markup_seat(markup, seat);
    buffer_add(markup->out, "<span class=\"label\">");
    markup_name(markup, seat);
    buffer_add(&markup->words, review_identity(review, markup->lang, seat));
    markup_words(markup, "small", "");
    buffer_add(markup->out, "</span></span></th>");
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
    buffer_add(markup->out,
               "<div class=\"scroll\" tabindex=\"0\"><table class=\"grid\">\n<thead><tr><td></td>");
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
    buffer_add(markup->out, "</tbody></table></div>\n");
}

static void write_overview(Markup *markup) {
    bool voted = markup->review->vote_count > 0;
    buffer_add(markup->out, "<section>\n");
    markup_sentence(markup, "h2", "", "review.chart", NULL);
    if (voted) {
        markup_chart(markup);
        write_key(markup);
    }
    write_grid(markup);
    markup_sentence(markup, "p", " class=\"note\"", voted ? "review.grid_about" : "review.no_vote",
                    NULL);
    buffer_add(markup->out, "</section>\n");
}

void review_page_add(Buffer *out, const ReviewPage *page, const Review *review) {
    Markup markup = {.out = out, .review = review, .lang = page->lang};
    buffer_add(out, "<article>\n");
    write_header(&markup, page);
    write_overview(&markup);
    for (int i = 0; i < review->day_count; i++) {
        if (review_day_is_told(&review->days[i])) {
            markup_day(&markup, &review->days[i]);
        }
    }
    buffer_add(out, "</article>\n");
    buffer_free(&markup.words);
}

void review_page(Buffer *out, const ReviewPage *page, const Review *review) {
    review_page_open(out, page);
    review_page_add(out, page, review);
    review_page_close(out, page);
}
