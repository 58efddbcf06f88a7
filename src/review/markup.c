#include "review/markup.h"

#include "text/escape.h"

void markup_words(Markup *markup, const char *tag, const char *attributes) {
    buffer_printf(markup->out, "<%s%s>", tag, attributes);
    escape_html(markup->out, buffer_text(&markup->words));
    buffer_printf(markup->out, "</%s>\n", tag);
    buffer_truncate(&markup->words, 0);
}

void markup_sentence(Markup *markup, const char *tag, const char *attributes, const char *key,
                     const Arg *args) {
    catalog_format(&markup->words, markup->lang, key, args);
    markup_words(markup, tag, attributes);
}

const char *markup_side(const Markup *markup, int seat) {
    Side side = (Side)markup->review->end.side[seat];
    return side == SIDE_UNKNOWN ? "unknown" : side_key(side);
}

void markup_seat(Markup *markup, int seat) {
    buffer_printf(markup->out, "<span class=\"seat %s\">%d</span> ", markup_side(markup, seat),
                  seat);
}

void markup_name(Markup *markup, int seat) {
    if (markup->review->names[seat]) {
        buffer_add(&markup->words, markup->review->names[seat]);
        markup_words(markup, "bdi", " class=\"name\"");
    }
}

void markup_player(Markup *markup, int seat) {
    buffer_add(markup->out, "<span class=\"who\">");
    markup_seat(markup, seat);
    buffer_add(markup->out, "<span class=\"label\">");
    markup_name(markup, seat);
    buffer_add(&markup->words, review_identity(markup->review, markup->lang, seat));
    markup_words(markup, "small", "");
    buffer_add(markup->out, "</span></span>");
}

void markup_bar(Markup *markup, const char *side, int percent) {
    buffer_printf(markup->out,
                  "<svg class=\"bar %s\" aria-hidden=\"true\">"
                  "<rect width=\"%d%%\" height=\"100%%\" rx=\"5\"/></svg><b>%d%%</b>",
                  side, percent, percent);
}
